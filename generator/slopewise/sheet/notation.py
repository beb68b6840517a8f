"""How a textbook writes the line."""

import re

from slopewise.rounding import Number
from slopewise.spec.model import Notation

# The intercept's symbol, the slope's, and whether the slope is written first.
_STYLES: dict[Notation, tuple[str, str, bool]] = {
    "a + bx": ("a", "b", False),
    "b0 + b1x": ("b_0", "b_1", False),
    "mx + b": ("b", "m", True),
    "ax + b": ("b", "a", True),
}


class LineNotation:
    def __init__(self, notation: Notation | None) -> None:
        intercept, slope, self.slope_first = _STYLES[notation or "a + bx"]
        line = f"{slope} x + {intercept}" if self.slope_first else f"{intercept} + {slope} x"
        self._symbols = {"a": intercept, "b": slope, "line": rf"\hat{{y}} = {line}"}

    def apply(self, text: str) -> str:
        """Built-in text writes @a, @b and @line."""
        return re.sub("@(line|a|b)", lambda found: self._symbols[found[1]], text)

    def equation(self, intercept: Number, slope: Number) -> str:
        if self.slope_first:
            return rf"\hat{{y}} = {slope}x {'-' if intercept < 0 else '+'} {abs(intercept)}"
        return rf"\hat{{y}} = {intercept} {'-' if slope < 0 else '+'} {abs(slope)}x"
