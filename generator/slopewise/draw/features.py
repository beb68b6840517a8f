"""What the eye sees in a plot, as numbers.

A mark that depends on a pattern is decided by these measures of the data itself. The zones leave wide gaps, and data
that falls in a gap is never issued with such a question.
"""

from collections.abc import Callable
from math import inf

import numpy as np
from msgspec import Struct

from slopewise.formula.evaluate import Lookup, evaluate
from slopewise.formula.tree import Formula, parse
from slopewise.rounding import Array, Mask


class Zone(Struct, frozen=True):
    formula: Formula
    low: float
    high: float


def zone(formula: str, low: float = -inf, high: float = inf) -> Zone:
    return Zone(parse(formula), low, high)


def inside(zones: tuple[Zone, ...], lookup: Lookup) -> Mask:
    holds = np.ones((1, 1), bool)
    for each in zones:
        value = evaluate(each.formula, lookup)
        holds = holds & (each.low <= value) & (value <= each.high)
    return holds


def total(values: Array) -> Array:
    return np.asarray(values.sum(-1, keepdims=True))


def off_the_line(values: Array, dev_x: Array) -> Array:
    """What is left of each row after its own least-squares line on x is taken away."""
    return np.asarray(values - total(values) / values.shape[-1] - dev_x * total(values * dev_x) / total(dev_x**2))


def _curvature(value: Lookup) -> Array:
    """The share of the residual variation that a parabola would explain."""
    bend = off_the_line(value("dev_xx"), value("dev_x"))
    return total(bend * value("residuals")) ** 2 / total(bend**2) / value("ss_residual")


def _fan(value: Lookup) -> Array:
    """The residual spread in one outer third of x over that in the other, whichever is larger."""
    squares = np.take_along_axis(value("squared_residuals"), np.argsort(value("x"), kind="stable"), -1)
    third = max(1, squares.shape[-1] // 3)
    ratio = np.sqrt(total(squares[:, -third:]) / total(squares[:, :third]))
    return np.asarray(np.maximum(ratio, 1 / ratio))


def _leverages(value: Lookup) -> Array:
    return 1 / value("n") + value("dev_xx") / value("s_xx")


def _outlyingness(value: Lookup) -> Array:
    """Each point's distance from the line through the others, in that line's standard errors."""
    spare = 1 - _leverages(value)
    others = np.maximum(value("ss_residual") - value("squared_residuals") / spare, 0) / (value("n") - 3)
    return np.nan_to_num(abs(value("residuals")) / np.sqrt(others * spare), posinf=1e9)


def _remoteness(value: Lookup) -> Array:
    """Each point's distance in x from the others, in their standard deviations."""
    stretch = value("n") / (value("n") - 1)
    others = np.maximum(value("s_xx") - value("dev_xx") * stretch, 0) / (value("n") - 2)
    return np.nan_to_num(abs(value("dev_x")) * stretch / np.sqrt(others), posinf=1e9)


_OUTLYING, _REMOTE = 5.5, 4.5


def unusualness(value: Lookup) -> Array:
    """For each point; 1 or more where it stands out in either way."""
    with np.errstate(all="ignore"):
        return np.asarray(np.maximum(_outlyingness(value) / _OUTLYING, _remoteness(value) / _REMOTE))


def _influence(value: Lookup) -> Array:
    """The relative change in the slope when the most unusual point is dropped."""
    changes = value("dev_x") * value("residuals") / (1 - _leverages(value)) / value("s_xx") / value("slope")
    return abs(np.take_along_axis(changes, unusualness(value).argmax(-1, keepdims=True), -1))


def _largest(measure: Callable[[Lookup], Array]) -> Callable[[Lookup], Array]:
    return lambda value: np.asarray(measure(value).max(-1, keepdims=True))


def _far_r(value: Lookup) -> Array:
    """A correlation of the same sign that no one would take for the true one."""
    size = abs(value("r"))
    return np.asarray(np.sign(value("r")) * np.where(size > 0.72, 0.4 + (size - 0.72) * 0.6, 0.97 - (0.72 - size) / 4))


FEATURES: dict[str, Callable[[Lookup], Array]] = {
    "min_x": lambda value: np.asarray(value("x").min(-1, keepdims=True)),
    "max_x": _largest(lambda value: value("x")),
    "curvature": _curvature,
    "fan": _fan,
    "outlyingness": _largest(_outlyingness),
    "remoteness": _largest(_remoteness),
    "unusualness": _largest(unusualness),
    "influence": _influence,
    "far_r": _far_r,
}

_NOT_OUTLYING, _NOT_REMOTE = zone("outlyingness", high=2.8), zone("remoteness", high=3.2)
SMALL_INFLUENCE, LARGE_INFLUENCE = zone("influence", high=0.08), zone("influence", 0.3)
STRAIGHT = zone("curvature", high=0.5)
NO_PATTERN = (zone("curvature", high=0.1), zone("fan", high=1.5), _NOT_OUTLYING)
NOTHING_UNUSUAL = (_NOT_OUTLYING, _NOT_REMOTE)
LOOKS: dict[str, tuple[Zone, ...]] = {
    "none": (zone("abs(r)", high=0.15),),
    "exact": (zone("abs(r)", 1 - 1e-12),),
    "curved": (zone("curvature", 0.8), _NOT_REMOTE),
    "fanning": (zone("fan", 3.2), zone("curvature", high=0.2), zone("outlyingness", high=4)),
    "outlier": (zone("outlyingness", _OUTLYING), _NOT_REMOTE, SMALL_INFLUENCE),
    "leverage": (zone("remoteness", _REMOTE), _NOT_OUTLYING, SMALL_INFLUENCE),
    "influential": (zone("remoteness", _REMOTE), zone("outlyingness", _OUTLYING), LARGE_INFLUENCE),
}
