"""Rounding and printing numbers as a person would."""

from decimal import Decimal
from typing import Literal, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
_Value = TypeVar("_Value", float, Array)
DecimalMark = Literal[".", ","]
_MOST_PLACES = 60


def round_half_up(value: _Value, decimals: int | _Value) -> _Value:
    """Ties go away from zero, even those that binary floats hold a hair too low, such as 419.5675."""
    scale = 10.0**decimals
    size = (abs(value) * scale * (1 + 1e-15) + 0.5 + 1e-7) // 1
    rounded: _Value = size / scale * ((value >= 0) * 2.0 - 1) + 0.0
    return rounded


def places_for(value: Array, digits: Array | int) -> Array:
    """The decimal place of each value's last significant digit: -2 for hundreds. Zero counts as a whole number."""
    size = np.where((value == 0) | ~np.isfinite(value), 10.0 ** (digits - 1), abs(value))
    return np.asarray(np.minimum(digits - 1 - np.floor(np.log10(size) + 1e-12), _MOST_PLACES))


def decimals_for(value: Array, digits: int) -> Array:
    """The decimal places at which each value shows `digits` significant digits or more."""
    return np.maximum(places_for(value, digits), 0)


class Precision(NamedTuple):
    """A step keeps this many decimal places or significant digits, whichever is more."""

    decimals: int
    digits: int = 0

    @property
    def unrounded(self) -> bool:
        """So many digits are asked for as "do not round"."""
        return self.digits >= 12

    def places(self, value: Array) -> Array | int:
        return np.maximum(self.decimals, places_for(value, self.digits)) if self.digits else self.decimals


def decimals_in(value: float) -> int:
    """The decimal places of a number as someone wrote it."""
    return max(0, -int(Decimal(f"{value:.15g}").normalize().as_tuple().exponent))


def fixed(value: float, decimals: int) -> str:
    rounded = round_half_up(float(value), decimals)
    return plain(rounded) if decimals < 0 else f"{rounded:.{decimals}f}"


def plain(value: float) -> str:
    """As many digits as the value has: no exponent, no trailing zeros."""
    text = f"{value + 0.0:.15g}"
    return f"{Decimal(text):f}" if "e" in text else text


def written(value: float, mark: DecimalMark, decimals: int | None = None) -> str:
    """A number as a table's cell or a form's box holds it."""
    return (plain(value) if decimals is None else f"{value + 0.0:.{max(decimals, 0)}f}").replace(".", mark)


def as_typed(value: object, mark: DecimalMark) -> str:
    """What a program holds, as a person would type it. None and NaN are empty."""
    if isinstance(value, float):
        return "" if np.isnan(value) else written(value, mark)
    return "" if value is None else str(value).strip()


class Number(float):
    """A value that prints to its own decimal places, or with all its digits if it has none."""

    __slots__ = ("decimals",)
    decimals: int | None

    def __new__(cls, value: float, decimals: int | None = None) -> Self:
        number = super().__new__(cls, value)
        number.decimals = decimals
        return number

    def __abs__(self) -> "Number":
        return Number(abs(float(self)), self.decimals)

    def __str__(self) -> str:
        return plain(self) if self.decimals is None else fixed(self, self.decimals)


Phrase = tuple[str | Number, ...]  # Words with numbers among them, which each output prints in its own way.
