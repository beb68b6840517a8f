"""The three kinds of question. Their wording is Jinja over the story's variables and the graph's quantities."""

from typing import Literal

from msgspec import Struct

from slopewise.draw.features import Zone
from slopewise.draw.pickers import Picker

Layout = Literal["number", "interval", "equation", "table"]


class Question(Struct, frozen=True, kw_only=True):
    ask: str
    text: str
    explanation: str = ""
    pickers: tuple[Picker, ...] = ()
    # What a student must be able to see or work out. Each entry lists alternatives: "scatterplot|r".
    needs: tuple[str, ...] = ()


class Numeric(Question, frozen=True, kw_only=True):
    layout: Layout = "number"
    quantities: tuple[str, ...] = ()  # One for each box; by default the one named like the question.


class Option(Struct, frozen=True):
    key: str
    phrasings: tuple[str, ...]  # Of different lengths, so that length says nothing about which option is right.
    feedback: str
    when: tuple[Zone, ...] | None = None  # Right for data inside these zones; () is always, None never.


class Choice(Question, frozen=True, kw_only=True):
    options: tuple[Option, ...]
    several: bool = False
    shuffle: bool = True
    offered: int = 4  # How many options a paper shows.
    working: tuple[str, ...] = ()  # Quantities whose steps the solution shows.
    about: str | None = None  # A quantity that the options quote, if `told` says that this gives nothing away.
    close_call: tuple[Zone, ...] = ()  # Data to avoid, where there is other data to draw.


class Written(Question, frozen=True, kw_only=True):
    """Its explanation is the model answer."""


def layout_of(question: Question) -> str:
    if isinstance(question, Choice):
        return "choices" if question.several else "choice"
    return question.layout if isinstance(question, Numeric) else "written"


def right(key: str, *phrasings: str, when: tuple[Zone, ...] = (), feedback: str = "") -> Option:
    return Option(key, phrasings, feedback, when)


def wrong(key: str, *phrasings: str, feedback: str) -> Option:
    return Option(key, phrasings, feedback)


def fact(key: str, text: str, feedback: str, *, true: bool) -> Option:
    return Option(key, (text,), feedback, () if true else None)
