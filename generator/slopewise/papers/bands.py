"""The accepted band of each box, and the bands of its named mistakes."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from slopewise.formula.evaluate import around, as_range, evaluate, hull, outward, with_rounding
from slopewise.papers.batch import Batch, default_decimals
from slopewise.papers.problem import Box, Part
from slopewise.record.edition import Form, Layout
from slopewise.rounding import Array, Mask, round_half_up

TIGHT = 0.015  # Honest work may stray this far; with the final rounding a band stays within about 2%.


class Bands(NamedTuple):
    answer: Array
    decimals: Array
    accept: Array
    tight: Mask
    mistakes: dict[str, Array]

    def clear_of(self, mistake: str) -> Mask:
        band = self.mistakes[mistake]
        return np.asarray(np.isfinite(band).all(0) & ((band[1] < self.accept[0]) | (self.accept[1] < band[0])))


def part_bands(batch: Batch, part: Part) -> list[Bands]:
    for box in part.boxes:
        if batch(box.node).shape[1] > 1:
            message = "this formula gives a value for each observation. Use sum(...) to get one number."
            raise batch.problem.source.error(message, *part.path, "formula")
    if part.spec.decimals is not None:
        decimals = np.full((1, 1), float(part.spec.decimals))
    else:
        decimals = reduce(np.maximum, (default_decimals(box.quantity, batch(box.node)) for box in part.boxes))
        if part.question.layout is Layout.EQUATION and "slope" not in batch.problem.given:
            decimals = np.maximum(decimals, batch.line_decimals())
    with np.errstate(all="ignore"):
        return [_box_bands(batch, part, box, decimals) for box in part.boxes]


def _box_bands(batch: Batch, part: Part, box: Box, decimals: Array) -> Bands:
    answer, honest = batch(box.node), batch.honest_results(box.node)

    def band(centre: Array, span: Array) -> Array:
        if box.quantity.form is Form.COUNT:
            return as_range(centre)
        if box.quantity.form is Form.P_VALUE:
            return _p_value_band(centre, span, decimals, batch)
        return _band(centre, span, decimals, batch, box.quantity.table_decimals)

    if part.tolerance is None:
        accept = band(answer, honest)
        # A true zero has no size of its own to be measured against.
        leeway = np.where(answer == 0, np.maximum(0.01, 2e-4 * batch.facts("sd_y")), TIGHT * abs(answer))
        tight = abs(honest - answer).max(0) <= leeway
    else:
        margin = np.maximum(part.tolerance.absolute, part.tolerance.relative * abs(answer))
        # However small the tolerance, the answer that the key prints is right.
        accept = outward(hull(around(answer, margin), as_range(round_half_up(answer, decimals))), decimals + 6)
        tight = ((accept[0] <= honest[0]) & (honest[1] <= accept[1])) | (
            abs(honest - answer).max(0) < 0.1**decimals / 2
        )
    mistakes = {
        name: band(evaluate(wrong.formula, batch), batch.honest.of(wrong.formula))
        for name, wrong in box.mistakes.items()
    }
    return Bands(answer, decimals, accept, tight, mistakes)


def _band(centre: Array, span: Array, decimals: Array, batch: Batch, table_decimals: int | None) -> Array:
    # A result may be rounded once as a step and again as an answer.
    rounded = with_rounding(with_rounding(span, np.maximum(decimals, batch.working_decimals)), decimals)
    if table_decimals:
        rounded = with_rounding(rounded, table_decimals)
    least = around(centre, np.maximum(0.1**decimals / 2, batch.problem.catalogue.policy.least_margin * abs(centre)))
    return outward(hull(rounded, least), decimals + 2)


def _p_value_band(centre: Array, span: Array, decimals: Array, batch: Batch) -> Array:
    """A tiny p-value is judged by its leading digits, so that one ten times too small is wrong."""
    tiny = (centre < batch.problem.catalogue.policy.tiny_p) | (round_half_up(centre, decimals) == 0)
    places = np.where(tiny, np.floor(-np.log10(np.maximum(centre, 1e-300))) + 2, decimals)
    band = _band(centre, span, places, batch, None)
    for coarser in (decimals, np.where(tiny, places - 1, decimals)):
        rounded = round_half_up(span, coarser)
        band = hull(band, np.where(rounded > 0, rounded, band))
    return band
