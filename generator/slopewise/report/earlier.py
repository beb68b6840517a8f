"""What earlier gradings and earlier keys recorded."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from slopewise.handin.submission import Submission
from slopewise.key import NumberKey, Paper, Student, read_key
from slopewise.mark.follow import within
from slopewise.mark.matching import Attempt
from slopewise.mark.results import Result
from slopewise.typed_numbers import DecimalMark, read_number


def last_results(path: Path) -> list[Result]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=list[Result])
    except (FileNotFoundError, msgspec.DecodeError):
        return []


def without_superseded(attempts: list[Attempt], archive: Path, notes: list[str]) -> list[Attempt]:
    """A row with no code is not for the new paper if its very answers were graded on the one that it replaced."""

    def given(student: Student | None, answers: Mapping[str, str]) -> tuple[str, frozenset[tuple[str, str]]]:
        return student.identity if student else "", frozenset(item for item in answers.items() if item[1])

    graded = (result for path in archive.glob("*/graded.json") for result in last_results(path))
    old = {given(result.student, {part.id: part.typed for part in result.parts}): result.paper for result in graded}
    kept = []
    for attempt in attempts:
        paper, submission = attempt.paper, attempt.submission
        if submission.code or (code := old.get(given(paper.student, submission.answers), paper.code)) == paper.code:
            kept.append(attempt)
        else:
            notes.append(
                f"{submission.place}: these are the answers to paper {code}, which has been replaced; not marked."
            )
    return kept


def without_old_numbering(attempts: list[Attempt], archive: Path, mark: DecimalMark, notes: list[str]) -> list[Attempt]:
    """A table row that fits a paper's earlier question numbers better than today's would be marked wrongly."""
    earlier = [
        (path.parent, {paper.code: paper for paper in read_key(path).papers}) for path in archive.glob("*/key.json")
    ]
    kept = []
    for attempt in attempts:
        paper, submission = attempt.paper, attempt.submission
        by_number = not (submission.seals or submission.moodle)
        rivals = [(folder, papers[paper.code]) for folder, papers in earlier if by_number and paper.code in papers]
        better = [folder for folder, old in rivals if _hits(old, submission, mark) > _hits(paper, submission, mark) + 1]
        if better:
            notes.append(
                f"{submission.place}: these answers fit the old question numbers; not marked. Grade them in "
                f"{better[0]}."
            )
        else:
            kept.append(attempt)
    return kept


def _hits(paper: Paper, submission: Submission, mark: DecimalMark) -> int:
    numbers = (part for variant in paper.problems for part in variant.parts if isinstance(part, NumberKey))
    readings = ((read_number(submission.answers.get(part.id, ""), mark), part) for part in numbers)
    return sum(bool(reading and within(reading.value, part.accept)) for reading, part in readings)
