"""The numbers that a question is about: the x to predict at, the point to take a residual of, and so on."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from slopewise.draw.features import unusualness
from slopewise.draw.streams import on_grid, uniforms
from slopewise.formula.evaluate import Lookup
from slopewise.rounding import Array, decimals_for, decimals_in, round_half_up
from slopewise.spec.model import PartSpec, Span, ends


class Picking(Struct, frozen=True):
    streams: Sequence[str]
    purpose: str
    value: Lookup
    part: PartSpec
    has_points: bool
    decimals: tuple[int, int]

    def uniforms(self, size: int) -> Array:
        return uniforms(self.streams, self.purpose, size)

    def from_span(self, span: Span) -> Array:
        low, high = ends(span)
        return on_grid(self.uniforms(1), low, high, max(decimals_in(low), decimals_in(high)))

    def points_at(self, columns: Array) -> dict[str, Array]:
        rows = columns.astype(int)
        return {name: np.take_along_axis(self.value(axis), rows, 1) for name, axis in (("at", "x"), ("observed", "y"))}


class Picker(Struct, frozen=True):
    name: str
    gives: tuple[str, ...]
    options: tuple[str, ...]  # The keys of a part that steer it.
    pick: Callable[[Picking], dict[str, Array]]
    default: float | None = None  # Where nothing is drawn.


def _new_x(p: Picking) -> dict[str, Array]:
    """Inside the data, away from its mean, and if possible not in the table."""
    if p.part.at is not None:
        return {"at": p.from_span(p.part.at)}
    candidates = on_grid(p.uniforms(8), p.value("min_x"), p.value("max_x"), p.decimals[0])
    merit = 2.0 * (abs(candidates - p.value("mean_x")) > 0.25 * p.value("sd_x")) + 4 * (candidates != 0)
    if p.has_points:
        merit += (candidates[:, :, None] != p.value("x")[:, None, :]).all(-1)
    return {"at": np.take_along_axis(candidates, merit.argmax(1, keepdims=True), 1)}


def _observations(p: Picking, how_many: int) -> dict[str, Array]:
    """Points with residuals large enough to mark, and an x of their own, where the data has them."""
    x, size = p.value("x"), abs(p.value("residuals"))
    order = np.argsort(x, kind="stable")
    repeats = np.diff(np.take_along_axis(x, order, 1), prepend=np.nan, append=np.nan) == 0
    alone = np.take_along_axis(~(repeats[:, 1:] | repeats[:, :-1]), np.argsort(order), 1)
    merit = 2.0 * (size > 0.6 * size.mean(1, keepdims=True)) + alone + p.uniforms(x.shape[1])
    return p.points_at(np.sort(np.argsort(-merit)[:, :how_many]))


def _point(p: Picking) -> dict[str, Array]:
    if p.has_points and p.part.at is None and p.part.observed is None:
        return _observations(p, 1)
    at = _new_x(p)["at"]
    if p.part.observed is not None:
        return {"at": at, "observed": np.full((1, 1), p.part.observed)}
    # Where the data has no point at this x, the question brings a believable one.
    u = p.uniforms(10)[:, 8:]
    scatter = p.value("sd_y") * np.sqrt(np.maximum(1 - p.value("r") ** 2, 0.01))
    offset = np.sign(u[:, :1] - 0.5) * (0.5 + u[:, 1:]) * scatter
    observed = round_half_up(p.value("intercept") + p.value("slope") * at + offset, p.decimals[1])
    if p.has_points:
        matches = p.value("x") == at
        observed = np.where(
            matches.any(1, keepdims=True), p.points_at(matches.argmax(1, keepdims=True))["observed"], observed
        )
    return {"at": at, "observed": observed}


def _inside_or_beyond(p: Picking) -> dict[str, Array]:
    inside = _new_x(p)["at"]
    if p.part.at is not None:
        return {"at": inside}
    u, low, high = p.uniforms(10)[:, 8:], p.value("min_x"), p.value("max_x")
    beyond = on_grid(u[:, 1:], high + 0.4 * (high - low), high + 0.8 * (high - low), p.decimals[0])
    return {"at": np.where(u[:, :1] < 0.5, inside, beyond)}


def _step(p: Picking) -> dict[str, Array]:
    if p.part.by is not None:
        return {"by": p.from_span(p.part.by)}
    unit = 10 ** np.floor(np.log10((p.value("max_x") - p.value("min_x")) / 4))
    most = np.clip((p.value("max_x") - p.value("min_x")) / unit / 2, 3, 9)
    return {"by": round_half_up(on_grid(p.uniforms(1), 2, most, 0) * unit, 12)}


def _two_lines(p: Picking) -> dict[str, Array]:
    """Two lines with short coefficients that look plausible; either may be the better one."""
    u = p.uniforms(5)
    tilts = np.where(u[:, :1] < 0.5, [0.08, 0.3], [0.3, 0.08]) * (1 + u[:, 1:3]) * np.sign(u[:, 3:] - 0.5)
    slopes = p.value("slope") * (1 + tilts)
    slopes = round_half_up(slopes, decimals_for(slopes, 2))
    intercepts = p.value("mean_y") - slopes * p.value("mean_x") + tilts[:, ::-1] * p.value("sd_y") / 3
    intercepts = round_half_up(intercepts, decimals_for(p.value("sd_y"), 2))
    return {
        f"{name}_{line}": values[:, [column]]
        for name, values in (("intercept", intercepts), ("slope", slopes))
        for column, line in enumerate("ab")
    }


def _four_residuals(p: Picking) -> dict[str, Array]:
    size = p.value("sd_y") / 2
    values = round_half_up((2 * p.uniforms(4) - 1) * size, decimals_for(size, 2))
    return {f"residual_{index + 1}": values[:, [index]] for index in range(4)}


def _another_r_squared(p: Picking) -> dict[str, Array]:
    """Well away from the sample's own, and from a half, which would equal the share left unexplained."""
    candidates = on_grid(p.uniforms(12), 0.15, 0.9, 2)
    fit = (abs(candidates - p.value("r_squared")) > 0.1) & (abs(candidates - 0.5) > 0.08)
    return {"another_r_squared": np.take_along_axis(candidates, fit.argmax(1, keepdims=True), 1)}


def _constant(option: str, default: float) -> Picker:
    return Picker(
        option, (option,), (option,), lambda p: {option: np.full((1, 1), getattr(p.part, option) or default)}, default
    )


DEFAULT_ROWS = 3
NEW_X = Picker("new_x", ("at",), ("at",), _new_x)
POINT = Picker("point", ("at", "observed"), ("at", "observed"), _point)
ROWS = Picker("rows", ("at", "observed"), ("rows",), lambda p: _observations(p, p.part.rows or DEFAULT_ROWS))
UNUSUAL_POINT = Picker(
    "unusual", ("at", "observed"), (), lambda p: p.points_at(unusualness(p.value).argmax(1, keepdims=True))
)
INSIDE_OR_BEYOND = Picker("anywhere", ("at",), ("at",), _inside_or_beyond)
STEP = Picker("step", ("by",), ("by",), _step)
TWO_LINES = Picker("lines", ("intercept_a", "slope_a", "intercept_b", "slope_b"), (), _two_lines)
FOUR_RESIDUALS = Picker("four", tuple(f"residual_{index}" for index in range(1, 5)), (), _four_residuals)
ANOTHER_R_SQUARED = Picker("another", ("another_r_squared",), (), _another_r_squared)
FACTOR = _constant("factor", 10)
LEVEL = _constant("level", 0.95)
ALPHA = _constant("alpha", 0.05)
