"""What an instructor should know of a command that went through. `str` gives a notice's sentence."""

import re
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from slopewise.languages.language import language

_Value = TypeVar("_Value")


def _kind(class_name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", class_name).lower()


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_written, value))
    return f"{value:g}" if isinstance(value, float) else str(value)


class Notice(Struct, frozen=True, tag_field="kind", tag=_kind):
    @property
    def kind(self) -> str:
        return _kind(type(self).__name__)

    def __str__(self) -> str:
        return language().say(f"notices.{self.kind}", **{name: _written(each) for name, each in asdict(self).items()})


class Noticed:
    """A result that comes with notices."""

    notices: tuple[Notice, ...]

    @property
    def notes(self) -> tuple[str, ...]:
        """The notices as sentences."""
        return tuple(map(str, self.notices))


def apart(mixed: Iterable[_Value | Notice]) -> tuple[list[_Value], list[Notice]]:
    """What a reader found, and what it had to say on the way."""
    found = list(mixed)
    return [each for each in found if not isinstance(each, Notice)], [
        each for each in found if isinstance(each, Notice)
    ]


# Tables


class SheetNotRead(Notice, frozen=True):
    file: str
    sheet: str
    read: str


class RowsLeftOut(Notice, frozen=True):
    file: str
    count: int
    lines: tuple[int | str, ...]


# Building


class StudentsLeft(Notice, frozen=True):
    students: tuple[str, ...]


class MorePapersKept(Notice, frozen=True):
    count: int


class PointsDiffer(Notice, frozen=True):
    pass


class DataRepeats(Notice, frozen=True):
    problem: str
    count: int


class Renumbered(Notice, frozen=True):
    pass


class AcceptedAnswersChanged(Notice, frozen=True):
    problem: str
    part: str
    count: int


class OldKeyKept(Notice, frozen=True):
    folder: str


class BandsCorrected(Notice, frozen=True):
    problem: str
    part: str
    count: int


class KeyUpgraded(Notice, frozen=True):
    pass


class OnePaperInLms(Notice, frozen=True):
    pass


class LeftOffPractice(Notice, frozen=True):
    problem: str


class AllOrNothingInBlackboard(Notice, frozen=True):
    pass


class PickBecomesAll(Notice, frozen=True):
    problems: tuple[str, ...]


class EssaysApartInMoodle(Notice, frozen=True):
    number: int


# Validating


class Clash(Notice, frozen=True):
    """Something that keeps a part from being marked sharply."""

    part: str


class WideBand(Clash, frozen=True):
    pass


class Unmarkable(Clash, frozen=True):
    pass


class TooFewDecimals(Clash, frozen=True):
    pass


class LazyIsRight(Clash, frozen=True):
    pass


class NarrowTolerance(Clash, frozen=True):
    pass


class MistakeIsRight(Clash, frozen=True):
    mistake: str


class CloseCall(Clash, frozen=True):
    pass


class SameChoices(Clash, frozen=True):
    pass


class LongestIsRight(Clash, frozen=True):
    pass


class OnSomePapers(Notice, frozen=True):
    clash: Clash
    percent: int


# Grading


class NotMarked(Notice, frozen=True):
    """Something that was handed in and has no mark. `place` is its file and line."""

    place: str


class DamagedAnswers(NotMarked, frozen=True):
    pass


class NewerAnswers(NotMarked, frozen=True):
    pass


class UnreadFile(NotMarked, frozen=True):
    reason: str


class TwoStudents(NotMarked, frozen=True):
    first: str
    second: str


class NoStudentNamed(NotMarked, frozen=True):
    pass


class NothingNamed(NotMarked, frozen=True):
    pass


class UnknownStudent(NotMarked, frozen=True):
    student: str


class UnknownPaper(NotMarked, frozen=True):
    code: str


class UnknownPaperAndStudent(NotMarked, frozen=True):
    code: str
    student: str


class PaperReplaced(NotMarked, frozen=True):
    code: str


class AnswersToReplacedPaper(NotMarked, frozen=True):
    code: str


class SomeoneElsesPaper(NotMarked, frozen=True):
    code: str
    owner: str
    student: str


class OtherQuiz(NotMarked, frozen=True):
    pass


class OldNumbering(NotMarked, frozen=True):
    folder: str


class UnknownMoodleQuestion(NotMarked, frozen=True):
    question: str


class MorePartsInMoodle(NotMarked, frozen=True):
    question: str


class UnknownParts(Notice, frozen=True):
    file: str
    parts: tuple[str, ...]


class NoColumn(Notice, frozen=True):
    file: str
    parts: tuple[str, ...]


class NotOnRoster(Notice, frozen=True):
    place: str
    student: str


class CodeCorrected(Notice, frozen=True):
    place: str
    typed: str
    student: str
    code: str


class NoAnswers(Notice, frozen=True):
    count: int
    students: tuple[str, ...]


class Repeated(Notice, frozen=True):
    who: str
    count: int
    place: str  # Of the submission that counts.


class LatestCounts(Repeated, frozen=True):
    pass


class FirstCounts(Repeated, frozen=True):
    pass


class OverrideUnused(Notice, frozen=True):
    place: str


class Unreadable(Notice, frozen=True):
    place: str
    who: str
    part: str
    typed: str


class PartChanged(Notice, frozen=True):
    part: str
    before: float
    after: float


class TotalChanged(Notice, frozen=True):
    who: str
    before: float
    out_of_before: float
    after: float
    out_of: float


class MarksChanged(TotalChanged, frozen=True):
    parts: tuple[PartChanged, ...]
