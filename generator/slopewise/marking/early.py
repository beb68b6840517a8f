"""Where a right method ends up when its steps are rounded too early.

Ranges would be far too wide at such precision, so a panel of simulated students works each paper instead.
Arrays run over students, precisions, papers and observations.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from slopewise.formula.evaluate import OPERATIONS
from slopewise.formula.tree import Call, Formula, names
from slopewise.formula.values import Values
from slopewise.marking.panel import Panel, Way
from slopewise.record.edition import Edition
from slopewise.record.key import BoxKey
from slopewise.rounding import Array, round_half_up

_MIDDLE = 100
_POWERS = 10.0 ** np.arange(-_MIDDLE, _MIDDLE)  # Looking one up is several times as fast as raising to it.


class Landing(NamedTuple):
    """Answers that early rounding leads to."""

    low: float
    high: float
    step: str  # The node at which most was lost.


class _Worked(NamedTuple):
    unrounded: Array
    carried: Array
    blame: Array  # The index of a node, before this one's own rounding and after it.
    carried_blame: Array
    error: Array  # Of what is carried, as a share of the true value.


class EarlyWork:
    def __init__(self, edition: Edition, known: Mapping[str, Array]) -> None:
        self._graph, self._known, self._policy = edition.graph, known, edition.policy
        self._exact, self._nodes = Values(self._graph, known), list(self._graph.nodes)
        points = max((values.shape[1] for values in known.values()), default=1)
        self._panel = Panel(self._graph, {box.node for part in edition.parts for box in part.boxes}, points)
        self._precisions = len(self._policy.early.places) + len(self._policy.early.digits)
        self._worked = cache(self._work)

    def landings(self, node: str, row: int, box: BoxKey) -> list[Landing]:
        """The most particular first."""
        early = self._policy.early
        if not self._precisions:
            return []
        with np.errstate(all="ignore"):
            worked = self._worked(node)
        # The first students take the usual routes, so theirs is the step that is named.
        shape = (max(map(len, worked)), self._precisions, 1)
        values, blames = (
            np.stack([np.broadcast_to(each[:, :, row % each.shape[2]], shape) for each in pair], axis=1).ravel()
            for pair in ((worked.unrounded, worked.carried), (worked.blame, worked.carried_blame))
        )
        size = abs(box.answer) if box.size is None else box.size
        kept = np.isfinite(values)
        values, first = np.unique(round_half_up(values[kept], box.decimals), return_index=True)
        margin = 0.51 * 0.1**box.decimals
        ends = [(value, self._nodes[int(at)]) for value, at in zip(values.tolist(), blames[kept][first], strict=True)]
        ends = [(value, step) for value, step in ends if not box.accept[0] <= value <= box.accept[1]]
        if not ends:
            return []
        errors = [(abs(value - box.answer), step) for value, step in ends]
        reach = min(1.5 * max(errors)[0], early.near * size)
        found = [Landing(value - margin, value + margin, step) for value, step in ends]
        return [*found, Landing(box.answer - reach, box.answer + reach, min(errors)[1])]

    def _rounded(self, value: Array) -> Array:
        early, size = self._policy.early, abs(value)
        scale = np.empty((len(value), self._precisions, *value.shape[2:]))
        scale[:, : len(early.places)] = _POWERS[np.array(early.places) + _MIDDLE, None, None]
        leading = np.floor(np.log10(size[:, -len(early.digits) :]) + 1e-12).astype(np.intp)
        scale[:, len(early.places) :] = _POWERS.take(
            np.array(early.digits)[:, None, None] + _MIDDLE - 1 - leading, mode="clip"
        )
        return np.asarray(np.copysign(np.floor(size * scale + 0.5000001) / scale, value))

    def _work(self, name: str) -> _Worked:
        node, own, exact = self._graph.nodes[name], float(self._nodes.index(name)), self._exact(name)
        if node.routes:
            unrounded, blame = self._by_routes(name, own)
        else:
            unrounded, blame = self._known[name][None, None], np.full((1, 1, 1, 1), own)
        carried = unrounded if node.exact else self._rounded(unrounded)
        if not (node.exact or node.routes):
            carried = np.where(self._panel.copies(self._panel.needing(name))[:, None, None, None], unrounded, carried)
        lost, inherited, error, size = map(_amount, (carried - unrounded, unrounded - exact, carried - exact, exact))
        blame = np.where(inherited > 0, blame, own)
        return _Worked(unrounded, carried, blame, np.where(lost > inherited, own, blame), error / size)

    def _by_routes(self, name: str, own: float) -> tuple[Array, Array]:
        ways, students = self._panel.ways(name), self._panel.needing(name)
        if len(ways) == 1:
            return self._by_way(name, ways[0], own)
        papers = max(map(len, self._known.values()))
        values = np.empty((len(students), self._precisions, papers, self._exact(name).shape[1]))
        blames = np.empty((*values.shape[:-1], 1))
        for way in ways:
            rows = students.searchsorted(way.students)
            values[rows], blames[rows] = self._by_way(name, way, own)
        return values, blames

    def _by_way(self, name: str, way: Way, own: float) -> tuple[Array, Array]:
        def theirs(used: str, values: Array) -> Array:
            """What all have alike is worked once."""
            return values if len(values) == 1 else values[self._panel.needing(used).searchsorted(way.students)]

        def value(formula: Formula, within: str = "") -> Array:
            if isinstance(formula, str):
                return theirs(formula, self._worked(formula).carried)
            if not isinstance(formula, Call):
                return np.full((1, 1, 1, 1), formula)
            result = OPERATIONS[formula.operation](*(value(each, formula.operation) for each in formula.arguments))
            # A chain of products or sums is keyed in at one go.
            return self._rounded(result) if way.rounds_inside and within not in ("", formula.operation) else result

        worst, blame = np.zeros((1, 1, 1, 1)), np.full((1, 1, 1, 1), own)
        if way.route is None:
            return self._exact(name)[None, None], blame
        for used in names(way.route):
            error, blamed = theirs(used, self._worked(used).error), theirs(used, self._worked(used).carried_blame)
            worst, blame = np.fmax(worst, error), np.where(error > worst, blamed, blame)
        return value(way.route), blame


def _amount(values: Array) -> Array:
    """Over all observations. On so short an axis a product is far faster than `sum`."""
    return abs(values) if values.shape[-1] == 1 else np.asarray(np.einsum("...i->...", abs(values))[..., None])
