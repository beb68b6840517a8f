"""Checking the model: residual plots and unusual points.

A mark that depends on a pattern is decided by measures of the data itself. Their zones leave wide gaps, and data that
falls in a gap is never issued with such a question.
"""

import numpy as np

from slopewise.formula.evaluate import Lookup
from slopewise.regression.kinds import Choice, Measure, Numeric, Zones, mistake, never, quantity, zone
from slopewise.regression.pickers import Picker
from slopewise.regression.random_points import off_the_line, total
from slopewise.rounding import Array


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


def _unusualness(value: Lookup) -> Array:
    """For each point; 1 or more where it stands out in either way."""
    with np.errstate(all="ignore"):
        return np.asarray(np.maximum(_outlyingness(value) / _OUTLYING, _remoteness(value) / _REMOTE))


def _influence(value: Lookup) -> Array:
    """The relative change in the slope when the most unusual point is dropped."""
    changes = value("dev_x") * value("residuals") / (1 - _leverages(value)) / value("s_xx") / value("slope")
    return abs(np.take_along_axis(changes, _unusualness(value).argmax(-1, keepdims=True), -1))


def _largest(measure: Measure) -> Measure:
    return lambda value: np.asarray(measure(value).max(-1, keepdims=True))


MEASURES: dict[str, Measure] = {
    "curvature": _curvature,
    "fan": _fan,
    "outlyingness": _largest(_outlyingness),
    "remoteness": _largest(_remoteness),
    "unusualness": _largest(_unusualness),
    "influence": _influence,
}

_IS_OUTLYING, _NOT_OUTLYING = zone("outlyingness", _OUTLYING), zone("outlyingness", high=2.8)
_IS_REMOTE, _NOT_REMOTE = zone("remoteness", _REMOTE), zone("remoteness", high=3.2)
_SMALL_INFLUENCE, _LARGE_INFLUENCE = zone("influence", high=0.08), zone("influence", 0.3)
_STANDS_OUT = zone("unusualness", 1)

# The patterns that a spec can ask its data to have.
LOOKS: dict[str, Zones] = {
    "curved": (zone("curvature", 0.8), _NOT_REMOTE),
    "fanning": (zone("fan", 3.2), zone("curvature", high=0.2), zone("outlyingness", high=4)),
    "outlier": (_IS_OUTLYING, _NOT_REMOTE, _SMALL_INFLUENCE),
    "leverage": (_IS_REMOTE, _NOT_OUTLYING, _SMALL_INFLUENCE),
    "influential": (_IS_REMOTE, _IS_OUTLYING, _LARGE_INFLUENCE),
}

QUANTITIES = (
    quantity(
        "leverage",
        "1 / n + (at - mean_x) ^ 2 / s_xx",
        wrong=(mistake("one_over_n_left_out", "(at - mean_x) ^ 2 / s_xx"),),
        possible=(0.0, 1.0),
    ),
    quantity("dropped_x", "at"),
    quantity("dropped_y", "observed"),
    quantity(
        "s_xx_without",
        "sum_xx - dropped_x ^ 2 - (sum_x - dropped_x) ^ 2 / (n - 1)",
        "sum_xx - dropped_x ^ 2 - (n - 1) * ((sum_x - dropped_x) / (n - 1)) ^ 2",
    ),
    quantity(
        "s_xy_without",
        "sum_xy - dropped_x * dropped_y - (sum_x - dropped_x) * (sum_y - dropped_y) / (n - 1)",
        "sum_xy - dropped_x * dropped_y - (n - 1) * ((sum_x - dropped_x) / (n - 1)) * ((sum_y - dropped_y) / (n - 1))",
    ),
    quantity("s_yy_without", "sum_yy - dropped_y ^ 2 - (sum_y - dropped_y) ^ 2 / (n - 1)"),
    quantity(
        "slope_without_point",
        "s_xy_without / s_xx_without",
        "s_xy_without / sqrt(s_xx_without * s_yy_without)"
        " * (sqrt(s_yy_without / (n - 2)) / sqrt(s_xx_without / (n - 2)))",
        wrong=(mistake("point_kept", "slope"),),
    ),
)

_UNUSUAL = Picker(
    "unusual", ("at", "observed"), (), lambda p: p.points_at(_unusualness(p.value).argmax(1, keepdims=True))
)

QUESTIONS = (
    Choice(
        ask="residual_pattern",
        needs=("residual_plot",),
        options={
            "fine": (zone("curvature", high=0.1), zone("fan", high=1.5), _NOT_OUTLYING),
            "curved": LOOKS["curved"],
            "fanning": LOOKS["fanning"],
            **never("flat_means_unrelated"),
        },
    ),
    Choice(
        ask="unusual_point",
        needs=("scatterplot",),
        options={
            "outlier": (_IS_OUTLYING, _NOT_REMOTE, zone("curvature", high=0.5)),
            "leverage": (_IS_REMOTE, _NOT_OUTLYING),
            "influential": (_IS_REMOTE, _IS_OUTLYING),
            "nothing": (_NOT_OUTLYING, _NOT_REMOTE),
        },
    ),
    Numeric(ask="leverage", pickers=(_UNUSUAL,), needs=("table|scatterplot",)),
    Choice(
        ask="outlier_effect",
        pickers=(_UNUSUAL,),
        needs=("scatterplot",),
        options={
            "large_change": (_STANDS_OUT, _LARGE_INFLUENCE),
            "small_change": (_STANDS_OUT, _SMALL_INFLUENCE),
            **never("every_outlier_moves_the_slope", "one_point_never_matters"),
        },
    ),
    Numeric(ask="slope_without_point", pickers=(_UNUSUAL,), needs=("table|scatterplot",)),
)
