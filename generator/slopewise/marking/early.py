"""Where a right method ends up when its steps are rounded too early.

Ranges would be far too wide at such precision, so a fixed panel of simulated students works each paper instead, each
by their own choice of routes. Arrays run over students, precisions, papers and observations.
"""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slopewise.formula.evaluate import OPERATIONS
from slopewise.formula.graph import Graph, Node
from slopewise.formula.tree import Call, Formula, names
from slopewise.formula.values import Values
from slopewise.randomness import uniforms
from slopewise.record.edition import Policy
from slopewise.record.key import BoxKey
from slopewise.rounding import Array, round_half_up

_FEWEST_STUDENTS, _MOST_STUDENTS, _MOST_POINTS = 24, 320, 12_000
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


@cache
def _habits(node: str, students: int) -> Array:
    return uniforms([f"student {index}" for index in range(students)], node, 2)


class EarlyWork:
    def __init__(self, graph: Graph[Node], known: Mapping[str, Array], policy: Policy) -> None:
        self._graph, self._known, self._policy = graph, known, policy
        self._exact, self._nodes = Values(graph, known), list(graph.nodes)
        points = max((values.shape[1] for values in known.values()), default=1)
        forks = sum(len(routes) - 1 for routes in graph.routes.values())
        self._students = max(min(forks**2 // 8, _MOST_STUDENTS, _MOST_POINTS // points), _FEWEST_STUDENTS)
        self._has_points = points > 1
        self._precisions = len(policy.early.places) + len(policy.early.digits)
        self._worked = cache(self._work)

    def landings(self, node: str, row: int, box: BoxKey) -> list[Landing]:
        """The most particular first."""
        early = self._policy.early
        if not self._precisions:
            return []
        with np.errstate(all="ignore"):
            worked = self._worked(node)
        values, blames = (
            np.concatenate([each[:, :, row % each.shape[2]].ravel() for each in pair])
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
        farthest, step = max(ends, key=lambda end: abs(end[0] - box.answer))
        reach = min(1.5 * abs(farthest - box.answer), early.near * size)
        found = [Landing(value - margin, value + margin, step) for value, step in ends]
        return [*found, Landing(box.answer - reach, box.answer + reach, step)]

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
            copies = _habits("copies", self._students)[:, :1, None, None] < 0.75
            carried = np.where(copies, unrounded, carried)
        lost, inherited, error, size = map(_largest, (carried - unrounded, unrounded - exact, carried - exact, exact))
        blame = np.where(inherited > 0, blame, own)
        return _Worked(unrounded, carried, blame, np.where(lost > inherited, own, blame), error / size)

    def _by_routes(self, name: str, own: float) -> tuple[Array, Array]:
        routes, exact = self._graph.routes[name], self._exact(name)
        if len(routes) == 1 and not _is_nested(routes[0]):
            return self._by_route(routes[0], False, slice(None), own)
        picks, whim = _habits(name, self._students).T
        # The earlier a route is listed, the more students take it. Most round what is inside a formula, or never do.
        chosen = (picks**1.5 * len(routes)).astype(int)
        inner = np.choose(np.arange(self._students) % 4, (False, True, True, whim < 0.6))
        chosen[:2] = 0
        papers = max(map(len, self._known.values()))
        values = np.empty((self._students, self._precisions, papers, exact.shape[1]))
        blames = np.empty((*values.shape[:-1], 1))
        for (index, route), rounds in product(enumerate(routes), (False, True)):
            if len(students := np.flatnonzero((chosen == index) & (inner == rounds))):
                values[students], blames[students] = self._by_route(route, rounds, students, own)
        if self._graph.nodes[name].on_calculators and self._has_points:
            keyed = np.flatnonzero(_habits(f"{name} by calculator", self._students)[2:, 0] < 0.25) + 2
            values[keyed], blames[keyed] = exact, own
        return values, blames

    def _by_route(
        self, route: Formula, inner: bool, students: slice | NDArray[np.intp], own: float
    ) -> tuple[Array, Array]:
        def theirs(values: Array) -> Array:
            return values if len(values) == 1 else values[students]

        def value(formula: Formula, within: str = "") -> Array:
            if isinstance(formula, str):
                return theirs(self._worked(formula).carried)
            if not isinstance(formula, Call):
                return np.full((1, 1, 1, 1), formula)
            result = OPERATIONS[formula.operation](*(value(each, formula.operation) for each in formula.arguments))
            # A chain of products or sums is keyed in at one go.
            return self._rounded(result) if inner and within not in ("", formula.operation) else result

        worst, blame = np.zeros((1, 1, 1, 1)), np.full((1, 1, 1, 1), own)
        for used in map(self._worked, names(route)):
            error = theirs(used.error)
            worst, blame = np.fmax(worst, error), np.where(error > worst, theirs(used.carried_blame), blame)
        return value(route), blame


def _largest(values: Array) -> Array:
    return abs(values) if values.shape[-1] == 1 else np.asarray(abs(values).max(-1, keepdims=True))


def _is_nested(route: Formula) -> bool:
    return isinstance(route, Call) and any(isinstance(argument, Call) for argument in route.arguments)
