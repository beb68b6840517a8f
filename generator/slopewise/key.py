"""key.json: the record of what was issued. Marking and reprinting read it, and never draw again."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from slopewise import limits
from slopewise.errors import SlopewiseError
from slopewise.spec.load import Quiz

FORMAT = 1
KEY = "instructor/key.json"
Band = tuple[float, float]


class Student(Struct, frozen=True, omit_defaults=True):
    id: str = ""
    name: str = ""
    email: str = ""
    login: str = ""
    lms_id: str = ""
    section: str = ""

    @property
    def identity(self) -> str:
        return self.id or (self.email or self.login).casefold() or self.lms_id or self.name

    @property
    def label(self) -> str:
        return f"{self.name} ({self.identity})" if self.name and self.name != self.identity else self.identity


class BoxKey(Struct, frozen=True, omit_defaults=True):
    decimals: int
    answer: float
    accept: Band
    mistakes: dict[str, Band] = {}


class _PartKey(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    id: str
    ask: str
    name: str
    points: float
    at: float | None = None
    observed: float | None = None


class NumberKey(_PartKey, frozen=True, kw_only=True, tag="number"):
    decimals: int
    answer: float
    accept: Band
    mistakes: dict[str, Band] = {}


class BoxesKey(_PartKey, frozen=True, kw_only=True, tag="numbers"):
    layout: Literal["interval", "equation", "table"]
    boxes: tuple[BoxKey, ...]


class ChoiceKey(_PartKey, frozen=True, kw_only=True, tag="choice"):
    options: tuple[tuple[str, int], ...]  # In the paper's order: each option's key, and which phrasing it has.
    answer: str  # The right letters.


class WrittenKey(_PartKey, frozen=True, kw_only=True, tag="written"):
    pass


PartKey = NumberKey | BoxesKey | ChoiceKey | WrittenKey


def boxes_of(key: PartKey) -> tuple[BoxKey, ...]:
    if isinstance(key, NumberKey):
        return (BoxKey(key.decimals, key.answer, key.accept, key.mistakes),)
    return key.boxes if isinstance(key, BoxesKey) else ()


class Variant(Struct, frozen=True):
    """One problem on one paper."""

    id: str
    x: list[float]
    y: list[float]
    numbers: dict[str, float]  # Summary statistics, parameters, and the values that parts ask about.
    working_decimals: int
    parts: tuple[PartKey, ...]


class Paper(Struct, frozen=True):
    code: str
    student: Student | None
    stream: str  # Names its random numbers.
    problems: tuple[Variant, ...]

    @property
    def out_of(self) -> float:
        return sum(part.points for variant in self.problems for part in variant.parts)


class Key(Struct, frozen=True):
    format: int
    seed: int
    quiz: Quiz
    papers: tuple[Paper, ...]
    retired: tuple[str, ...] = ()  # The codes of papers that were redrawn or reissued.

    @property
    def out_of(self) -> float:
        return max((paper.out_of for paper in self.papers), default=0)


class _Version(Struct):
    format: int


def encode_key(key: Key) -> bytes:
    """One paper to a line, so that the file can be searched and compared."""
    return msgspec.json.encode(key).replace(b'{"code":', b'\n{"code":') + b"\n"


def read_key(path: Path) -> Key:
    content = limits.read_within(path, limits.KEY_BYTES)
    try:
        version = msgspec.json.decode(content, type=_Version).format
        if version > FORMAT:
            message = (
                f"a newer Slopewise wrote this key (format {version}; this one reads {FORMAT}). Upgrade to open it."
            )
            raise SlopewiseError(message, path)
        return msgspec.json.decode(content, type=Key)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damaged(path, str(error)) from None


def damaged(path: Path, reason: str) -> SlopewiseError:
    return SlopewiseError(f"the key is damaged ({reason}). Restore it from a backup.", path)
