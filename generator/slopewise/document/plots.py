"""The geometry of scatterplots and residual plots."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, log10
from typing import NamedTuple

from slopewise.document.model import Axis, Plot
from slopewise.rounding import DecimalMark, decimals_in

_WIDTH, _HEIGHT = 440, 320
_TOP, _RIGHT, _BOTTOM = 12, _WIDTH - 32, _HEIGHT - 50
_CHARACTER_WIDTH = 9


class Overlay(NamedTuple):
    """What the key adds, in the data's own units."""

    intercept: float
    slope: float
    predicted_at: Sequence[float] = ()
    residuals_of: Sequence[tuple[float, float]] = ()


def _round_range(low: float, high: float, most_ticks: int) -> tuple[int, int, float]:
    """The first and last tick, as multiples of a step of 1, 2 or 5 times a power of ten."""
    pad = (high - low) * 0.03 or abs(low) * 0.1 or 1
    low, high = (0 if 0 <= low < pad and high > 0 else low - pad), high + pad
    power = 10.0 ** floor(log10((high - low) / most_ticks))
    step = next(
        power * size
        for size in (1, 2, 5, 10, 20)
        if ceil(high / (power * size)) - floor(low / (power * size)) <= most_ticks
    )
    return floor(low / step), ceil(high / step), step


@lru_cache(maxsize=1024)
def _axis(title: str, ticks: tuple[int, int, float], start: int, end: int, mark: DecimalMark) -> Axis:
    first, last, step = ticks
    decimals = decimals_in(step)
    labels = [f"{index * step:.{decimals}f}".replace(".", mark).replace("-", "−") for index in range(first, last + 1)]
    positions = [round(start + (end - start) * index / (last - first), 1) for index in range(len(labels))]
    title_size = min(15, int(1.9 * abs(end - start) / max(len(title), 1)))
    return Axis(title, max(title_size, 8), first * step, last * step, tuple(zip(positions, labels, strict=True)))


def plot(
    name: str,
    description: str,
    titles: tuple[str, str],
    x: Sequence[float],
    y: Sequence[float],
    mark: DecimalMark,
    overlay: Overlay | None = None,
    caption: str = "",
) -> Plot:
    all_x, all_y = list(x), list(y)
    if overlay:
        all_x += [*overlay.predicted_at, *(at for at, _ in overlay.residuals_of)]
        all_y += [overlay.intercept + overlay.slope * end for end in (min(all_x), max(all_x))]
        all_y += [observed for _, observed in overlay.residuals_of]
    y_axis = _axis(titles[1], _round_range(min(all_y), max(all_y), 7), _BOTTOM, _TOP, mark)
    left = 33 + _CHARACTER_WIDTH * max(len(label) for _, label in y_axis.ticks)
    for most_ticks in (8, 6, 4, 3):
        x_axis = _axis(titles[0], _round_range(min(all_x), max(all_x), most_ticks), left, _RIGHT, mark)
        if (max(len(label) for _, label in x_axis.ticks) + 1) * _CHARACTER_WIDTH < x_axis.ticks[1][0] - left:
            break
    x_scale, y_scale = (_RIGHT - left) / (x_axis.high - x_axis.low), (_BOTTOM - _TOP) / (y_axis.high - y_axis.low)

    def place(at: float, height: float) -> tuple[float, float]:
        return round(10 * (left + (at - x_axis.low) * x_scale)) / 10, round(
            10 * (_BOTTOM - (height - y_axis.low) * y_scale)
        ) / 10

    base = (
        name,
        description,
        x_axis,
        y_axis,
        (_WIDTH, _HEIGHT),
        (left, _TOP, _RIGHT, _BOTTOM),
        list(map(place, x, y)),
        caption,
    )
    if overlay is None:
        return Plot(*base)

    def on_line(at: float) -> tuple[float, float]:
        return place(at, overlay.intercept + overlay.slope * at)

    ends = (min(all_x), max(all_x)) if overlay.slope else (x_axis.low, x_axis.high)
    return Plot(
        *base,
        line=(*on_line(ends[0]), *on_line(ends[1])),
        residuals=tuple((*place(at, observed), on_line(at)[1]) for at, observed in overlay.residuals_of),
        predictions=tuple(map(on_line, overlay.predicted_at)),
    )
