"""The numbers of a worked solution.

Each step is calculated from the printed results of the steps before it, so any line typed into a calculator gives
what is printed. Each paper uses the fewest digits with which that chain still ends on the key's answers.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from slopewise.formula.evaluate import evaluate
from slopewise.formula.graph import Graph, Node
from slopewise.formula.tree import Call
from slopewise.formula.values import Values
from slopewise.rounding import Array, Precision, decimals_for, round_half_up

_LEAST_DIGITS = 4
_MOST_EXTRA_DIGITS = 10


class _Printed(Values):
    def __init__(
        self, exact: Values, known: Mapping[str, Array], precision: Precision, extra: int, asked: Mapping[str, Array]
    ) -> None:
        super().__init__(exact.graph, known)
        self._exact, self._precision, self._extra, self._asked = exact, precision, extra, asked

    def work_out(self, name: str) -> Array:
        size = abs(self._exact(name)).max(1, keepdims=True)
        least = np.maximum(self._asked.get(name, 0), self._precision.places(size)) + self._extra // 3
        places = np.maximum(decimals_for(size, _LEAST_DIGITS + self._extra), least)
        route = self.graph.routes[name][0]
        if isinstance(route, Call) and route.operation == "sum":
            places = np.full_like(places, 14)  # A column's total has all the places of the column.
        # A float holds about 15 digits.
        return round_half_up(super().work_out(name), np.minimum(places, np.where(size > 0, decimals_for(size, 13), 14)))


def printed_steps(
    graph: Graph[Node],
    known: Mapping[str, Array],
    steps: Sequence[str],
    asked: Mapping[str, Array],
    precision: Precision,
) -> dict[str, Array]:
    """The printed value of each step. `asked` gives the decimal places of the answers among them."""
    exact = Values(graph, known)
    printed: dict[str, Array] = {}
    settled = np.zeros((1, 1), bool)
    with np.errstate(all="ignore"):
        for extra in range(_MOST_EXTRA_DIGITS + 1):
            chain = _Printed(exact, known, precision, extra, asked)
            printed = {name: np.where(settled, printed.get(name, 0), chain(name)) for name in steps}
            agrees = np.ones((1, 1), bool)
            for name, decimals in asked.items():
                if name in graph.routes:
                    answer = round_half_up(exact(name), decimals)
                    for result in (chain(name), evaluate(graph.routes[name][0], chain)):
                        agrees = agrees & (round_half_up(result, decimals) == answer)
            settled = settled | agrees
            if settled.all():
                break
    return printed
