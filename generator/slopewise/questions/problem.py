"""A problem ready to be drawn: its parts as nodes of its own formula graph."""

from dataclasses import dataclass
from typing import NamedTuple

from slopewise.draw.data import DataSource
from slopewise.draw.pickers import Picker
from slopewise.formula.tree import Formula
from slopewise.graph.quantity import Quantity
from slopewise.graph.routes import Graph
from slopewise.questions.kinds import Question, layout_of
from slopewise.spec.model import PartSpec, ProblemSpec, Tolerance
from slopewise.spec.source import KeyPath, Source


class Wording(NamedTuple):
    text: str
    path: KeyPath | None = None  # Where the author wrote it; None for built-in text.


@dataclass(frozen=True)
class WrongWay:
    """A named mistake, written out as a formula for one box."""

    formula: Formula
    feedback: Wording
    upstream: bool = False  # Made in an earlier step.


@dataclass(frozen=True)
class Box:
    """One number to be typed."""

    quantity: Quantity
    mistakes: dict[str, WrongWay]
    earlier: tuple[str, ...]  # The answers before it that it can be worked out from.

    @property
    def node(self) -> str:
        return self.quantity.name


@dataclass(frozen=True)
class PickerUse:
    picker: Picker
    tag: str
    part: PartSpec
    rows: tuple[dict[str, str], ...]  # For each row, the picker's names as nodes.


@dataclass(frozen=True, eq=False)
class Part:
    name: str  # Stays the same when parts are reworded or reordered.
    path: KeyPath
    spec: PartSpec
    question: Question
    text: Wording
    explanation: Wording
    scopes: tuple[dict[str, str], ...]  # Names as this part's nodes; a table has one scope for each row.
    boxes: tuple[Box, ...]
    tolerance: Tolerance | None
    own: bool

    @property
    def points(self) -> float:
        """By default one for each number asked."""
        return float(max(len(self.boxes), 1)) if self.spec.points is None else self.spec.points

    @property
    def points_per_box(self) -> float:
        return self.points / max(len(self.boxes), 1)

    @property
    def layout(self) -> str:
        return layout_of(self.question)

    def node(self, name: str) -> str:
        return self.scopes[0].get(name, name)


@dataclass(frozen=True, eq=False)
class Problem:
    id: str
    spec: ProblemSpec
    source: Source
    data: DataSource
    displays: tuple[str, ...]
    given: frozenset[str]
    graph: Graph  # From what the student sees.
    full_graph: Graph  # From the data itself.
    picker_uses: tuple[PickerUse, ...]
    parts: tuple[Part, ...]

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)

    @property
    def auto_marked(self) -> list[Part]:
        return [part for part in self.parts if part.layout != "written"]

    def typed_unit(self, part: Part) -> str:
        """The unit that a student may write after a number; for an equation, the words that name only y."""
        if part.layout == "equation":
            x_words = ["x", *self.spec.x.name.lower().split(), *self.spec.x.unit.lower().split()]
            return " ".join(word for word in self.spec.y.name.lower().split() if word not in x_words)
        return part.spec.unit or (self.spec.x if part.question.ask.endswith("_x") else self.spec.y).unit


def base_name(node: str) -> str:
    """`prediction@14` is the quantity `prediction` at one value of x."""
    return node.partition("@")[0]
