"""What earlier gradings recorded."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from slopewise.key import Student
from slopewise.mark.matching import Attempt
from slopewise.mark.results import Result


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
