"""A node of the formula graph."""

from math import inf
from typing import Literal

from msgspec import Struct

from slopewise.formula.tree import Formula, parse

# How an answer is typed and judged: `73.4%` is 0.734 as a proportion, counts are exact, a tiny p is `< 0.001`.
Form = Literal["plain", "proportion", "percent", "count", "p_value"]

POSITIVE = (0.0, inf)


class Mistake(Struct, frozen=True):
    """A wrong formula that students use in place of a quantity's own. It may mention that quantity."""

    name: str
    formula: Formula
    feedback: str
    spreads: bool = False  # Also looked for in later results that are worked out from this one.


class Quantity(Struct, frozen=True):
    name: str
    symbol: str  # LaTeX; @a and @b stand for the intercept and slope in the quiz's notation.
    label: str
    routes: tuple[Formula, ...] = ()  # The textbook ways to work it out, the usual one first.
    mistakes: tuple[Mistake, ...] = ()
    unit: str = ""  # Wording, such as "{{ y.unit }}".
    form: Form = "plain"
    possible: tuple[float, float] = (-inf, inf)
    least_decimals: int = 2
    table_decimals: int | None = None  # Printed tables give no more, whatever the working decimals.
    groundwork: bool = False  # Worked out ahead of the parts.


def routes(*formulas: str) -> tuple[Formula, ...]:
    return tuple(map(parse, formulas))


def mistake(name: str, formula: str, feedback: str, *, spreads: bool = False) -> Mistake:
    return Mistake(name, parse(formula), feedback, spreads)
