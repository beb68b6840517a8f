"""Trying a spec on hundreds of variants."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from slopewise.commands.proofread import proofread
from slopewise.errors import count
from slopewise.issue.drawing import Drawing
from slopewise.issue.papers import compile_quiz
from slopewise.issue.standards import standards
from slopewise.key import ChoiceKey, PartKey, boxes_of
from slopewise.questions.problem import Problem
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.solver.records import with_parts
from slopewise.spec.load import Loaded, load


@dataclass(frozen=True)
class AnswerRange:
    """What one box, or one choice, came to over all the variants."""

    part: str
    ask: str
    lowest: float | None = None
    highest: float | None = None
    decimals: tuple[int, ...] = ()
    band: float | None = None  # The median half-width, as a share of the answer.
    right_options: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Validation:
    problem: str
    variants: int
    working_decimals: int
    redraw_rate: float
    answers: tuple[AnswerRange, ...]
    clashes: tuple[str, ...]


def validate(spec: str | Path, *, variants: int = 300, allow: Sequence[str | Path] = ()) -> list[Validation]:
    """Draw, solve and word `variants` of each problem, and report on them. Raises SlopewiseError for a faulty spec."""
    loaded = load(spec, allow)
    return [
        _validate(loaded, problem, variants) for problem in compile_quiz(loaded.quiz, loaded.problem_sources).values()
    ]


def _validate(loaded: Loaded, problem: Problem, size: int) -> Validation:
    streams = [f"validate/{index}" for index in range(size)]
    drawing = Drawing(problem, standards(problem))
    drawn = with_parts(problem, drawing.draw(streams), streams, [1] * size)
    proofread(loaded, problem, drawn[0])
    found = exercises(loaded.quiz, problem, drawn)
    clashes = [
        f"{check} on {share:.0%} of papers{'; there it is not named' * ('the mistake' in check)}."
        for check, share in drawing.standards.dropped.items()
    ]
    clashes += [f"{count(drawing.shared, 'paper')} had to repeat another's data."] * bool(drawing.shared)
    clashes += _choice_faults(found)
    clashes += [note for note in loaded.notes if Path(problem.spec.data.file or "\0").name in note]
    answers = [each for keys in zip(*(variant.parts for variant in drawn), strict=True) for each in _ranges(keys)]
    return Validation(
        problem.id,
        size,
        drawing.standards.working_decimals,
        1 - size / drawing.attempts,
        tuple(answers),
        tuple(clashes),
    )


def _ranges(keys: Sequence[PartKey]) -> Iterator[AnswerRange]:
    letter, ask = keys[0].id[-1], keys[0].ask
    for boxes in zip(*map(boxes_of, keys), strict=True):
        answers = [box.answer for box in boxes]
        bands = sorted((box.accept[1] - box.accept[0]) / 2 / abs(box.answer) for box in boxes if box.answer)
        places = tuple(sorted({box.decimals for box in boxes}))
        yield AnswerRange(letter, ask, min(answers), max(answers), places, bands[len(bands) // 2] if bands else None)
    if not boxes_of(keys[0]):
        right = Counter(
            key.options[ord(each) - ord("A")][0] for key in keys if isinstance(key, ChoiceKey) for each in key.answer
        )
        yield AnswerRange(letter, ask, right_options=tuple(right.most_common()))


def _choice_faults(found: Sequence[Exercise]) -> Iterator[str]:
    for index, part in enumerate(found[0].problem.parts):
        options = [dict(exercise.solution.parts[index].item.options) for exercise in found]
        if any(len(set(each.values())) < len(each) for each in options):
            yield f"{part.name}: two choices read the same."
        if part.layout == "choice" and part.own:
            right = len(options[0].pop(found[0].solution.parts[index].answer))
            if right > 1.5 * max(map(len, options[0].values())):
                yield f"{part.name}: the right choice is much the longest, which gives it away."
