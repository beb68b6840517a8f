"""Marked papers, as the API returns them and `grade --json` prints them."""

from collections.abc import Sequence

from msgspec import Struct

from slopewise.key import Student
from slopewise.mark.marker import Verdict

PENDING = ("needs_review", "unreadable")


class PartResult(Struct, frozen=True, omit_defaults=True):
    id: str
    verdict: Verdict
    score: float
    out_of: float
    problem: str
    ask: str
    typed: str
    read: str = ""  # How the answer was understood, where that differs from what was typed.
    mistakes: tuple[str, ...] = ()
    feedback: tuple[str, ...] = ()
    overridden: bool = False
    comment: str = ""

    @property
    def pending(self) -> bool:
        return self.verdict in PENDING and not self.overridden


class Result(Struct, frozen=True):
    paper: str
    student: Student | None
    score: float
    out_of: float
    parts: tuple[PartResult, ...]

    @property
    def who(self) -> str:
        return self.student.label if self.student else self.paper

    @property
    def pending(self) -> int:
        return sum(part.pending for part in self.parts)


def part_ids(results: Sequence[Result]) -> list[str]:
    """In the order of a paper: 2a comes before 10a."""
    return sorted({part.id for result in results for part in result.parts}, key=lambda id_: (len(id_), id_))


def changes(before: Sequence[Result], after: Sequence[Result]) -> list[str]:
    """Whose marks differ from those of the last grading."""
    earlier = {result.who: result for result in before}
    found = []
    for result in after:
        old = earlier.get(result.who)
        if old is None:
            continue
        scores = {part.id: part.score for part in old.parts}
        moved = [
            f"{part.id} {scores.get(part.id, 0):g} to {part.score:g}"
            for part in result.parts
            if scores.get(part.id, 0) != part.score
        ]
        if moved or old.out_of != result.out_of:
            detail = f" ({', '.join(moved)})" if moved else ""
            found.append(
                f"{result.who}: {old.score:g}/{old.out_of:g} is now {result.score:g}/{result.out_of:g}{detail}"
            )
    return found
