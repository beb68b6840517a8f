"""A graph's quantities for a batch of papers, each worked out when it is first needed."""

from collections.abc import Mapping
from functools import reduce

from slopewise.formula.evaluate import as_range, evaluate, evaluate_range, hull, with_rounding
from slopewise.formula.graph import Graph, Node
from slopewise.formula.tree import Formula
from slopewise.rounding import Array, Precision


class Values:
    """Unrounded values, by the usual route."""

    def __init__(self, graph: Graph[Node], known: Mapping[str, Array]) -> None:
        self.graph = graph
        self._values = {name: known[name] for name in graph.known if name in known}

    def __call__(self, name: str) -> Array:
        if name not in self._values:
            self._values[name] = self.work_out(name)
        return self._values[name]

    def work_out(self, name: str) -> Array:
        return evaluate(self.graph.routes[name][0], self)


class HonestRanges:
    """The range of results over every route, with each step rounded to `precision` or finer, or not at all.

    An answer may also be carried forward at the places that `answered` gives for it.
    """

    def __init__(
        self,
        graph: Graph[Node],
        known: Mapping[str, Array],
        precision: Precision,
        answered: Mapping[str, Array] | None = None,
    ) -> None:
        self.graph, self.precision, self._answered = graph.worked_to(precision), precision, answered or {}
        self._unrounded = {name: as_range(known[name]) for name in graph.known}
        self._carried = {name: span for name, span in self._unrounded.items() if graph.nodes[name].exact}

    def __call__(self, name: str) -> Array:
        """The range of a result as it is carried into the next step."""
        if name not in self._carried:
            span = self.unrounded(name)
            for places in (
                self.graph.nodes[name].table_decimals,
                self.precision.places(span),
                self._answered.get(name),
            ):
                span = span if places is None else with_rounding(span, places)
            self._carried[name] = span
        return self._carried[name]

    def unrounded(self, name: str) -> Array:
        if name not in self._unrounded:
            self._unrounded[name] = reduce(hull, map(self.of, self.graph.routes[name]))
        return self._unrounded[name]

    def of(self, formula: Formula) -> Array:
        return evaluate_range(formula, self, self.precision)
