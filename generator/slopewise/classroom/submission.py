"""What one student handed in, before it is matched to a paper."""

from datetime import datetime

from msgspec import Struct

from slopewise.notices import NotMarked
from slopewise.record.key import Student


class MoodleAnswer(Struct, frozen=True):
    """Moodle draws each question from another paper."""

    code: str
    number: int
    letter: str  # Of a written part; empty for a cloze question.
    response: str


class Submission(Struct, frozen=True):
    place: str  # File and line.
    code: str
    student: Student
    time: datetime | None
    answers: dict[str, str] = {}
    seals: dict[str, str] = {}
    moodle: tuple[MoodleAnswer, ...] = ()


class Unmatched(Exception):
    def __init__(self, reason: NotMarked) -> None:
        self.reason = reason
