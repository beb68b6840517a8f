"""A fixed panel of simulated students, and the habits by which each works a problem."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slopewise.formula.graph import Graph, Node
from slopewise.formula.tree import Call, Formula, names
from slopewise.randomness import uniforms
from slopewise.rounding import Array

Students = NDArray[np.intp]

_FEWEST, _MOST, _MOST_POINTS = 24, 400, 20_000
_BY_CALCULATOR, _COPYING = 0.25, 0.75


class Way(NamedTuple):
    route: Formula | None  # None is a calculator's key.
    rounds_inside: bool
    students: Students


class Panel:
    """It grows with the number of routes to choose among. Each works out only what their own routes need."""

    def __init__(self, graph: Graph[Node], asked: Collection[str], points: int) -> None:
        self._graph, self._asked, self._has_points = graph, asked, points > 1
        forks = sum(len(routes) - 1 for routes in graph.routes.values())
        self.size = max(min(forks**2 // 3, _MOST, _MOST_POINTS // points), _FEWEST)
        self._streams = [f"student {index}" for index in range(self.size)]
        self.needing, self.ways = cache(self._needing), cache(self._ways)

    def _habit(self, name: str) -> Array:
        return uniforms(self._streams, name, 1)[:, 0]

    def copies(self, students: Students) -> NDArray[np.bool_]:
        """Who uses a printed figure as it stands."""
        return self._habit("copies")[students] < _COPYING

    def _needing(self, node: str) -> Students:
        needs = np.full(self.size, node in self._asked)
        for result, routes in self._graph.routes.items():
            if any(node in names(route) for route in routes):
                for way in self.ways(result):
                    needs[way.students] |= way.route is not None and node in names(way.route)
        return np.flatnonzero(needs)

    def _ways(self, node: str) -> list[Way]:
        routes, students = self._graph.routes[node], self.needing(node)
        # The earlier a route is listed, the more take it. Most round what is inside a formula always, or never.
        chosen = (self._habit(node) ** 1.5 * len(routes)).astype(int)
        kind = np.arange(self.size) % 4
        inside = np.where(kind == 3, self._habit(f"{node} inside") < 0.6, kind > 0)
        if self._has_points and self._graph.nodes[node].on_calculators:
            chosen[self._habit(f"{node} by calculator") < _BY_CALCULATOR] = -1
        chosen[:2] = 0
        chosen, inside = chosen[students], inside[students]
        ways = [Way(None, False, students[chosen < 0])]
        for index, route in enumerate(routes):
            rounding = inside & _is_nested(route)
            ways += [Way(route, rounds, students[(chosen == index) & (rounding == rounds)]) for rounds in (False, True)]
        return [way for way in ways if len(way.students)]


def _is_nested(route: Formula) -> bool:
    return isinstance(route, Call) and any(isinstance(argument, Call) for argument in route.arguments)
