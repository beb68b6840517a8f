"""A stored key with its problems, checked against each other."""

from pathlib import Path

from slopewise.issue.issued import Issued, Progress
from slopewise.issue.papers import compile_quiz
from slopewise.key import ChoiceKey, PartKey, Variant, boxes_of, damaged, read_key
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Part, Problem


def reopen(path: Path, progress: Progress | None = None) -> Issued:
    key = read_key(path)
    problems = compile_quiz(key.quiz)
    for paper in key.papers:
        for variant in paper.problems:
            if variant.id not in problems or not _fits(variant, problems[variant.id]):
                raise damaged(path, f"paper {paper.code} does not fit the recorded spec")
    return Issued(key, problems, progress)


def _fits(variant: Variant, problem: Problem) -> bool:
    return (
        len(variant.x) == len(variant.y) == (0 if problem.spec.data.summary else variant.numbers.get("n"))
        and variant.numbers.keys() == problem.full_graph.known - {"x", "y"}
        and len(variant.parts) == len(problem.parts)
        and all(map(_part_fits, variant.parts, problem.parts))
    )


def _part_fits(key: PartKey, part: Part) -> bool:
    if isinstance(key, ChoiceKey) and isinstance(part.question, Choice):
        phrasings = {option.key: len(option.phrasings) for option in part.question.options}
        if not key.answer or not all(0 <= index < phrasings.get(name, 0) for name, index in key.options):
            return False
    return key.name == part.name and len(boxes_of(key)) == len(part.boxes)
