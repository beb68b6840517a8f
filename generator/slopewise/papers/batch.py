"""One problem's numbers for a batch of papers: as drawn, as shown, and as honest students work with them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slopewise.formula.evaluate import hull
from slopewise.formula.values import HonestRanges, Values
from slopewise.papers.problem import Problem
from slopewise.randomness import on_grid, uniforms
from slopewise.record.edition import OWN, Form
from slopewise.regression.data import RANGE, Drawn
from slopewise.regression.kinds import Quantity
from slopewise.regression.pickers import Picking, picked
from slopewise.rounding import Array, decimals_for, decimals_in, round_half_up
from slopewise.spec.model import Parameter, Span, ends


def default_decimals(quantity: Quantity, value: Array) -> Array:
    """Three significant digits, and no fewer places than is usual for the quantity."""
    if quantity.form in (Form.COUNT, Form.P_VALUE):
        return np.full_like(value, 0 if quantity.form is Form.COUNT else 4)
    return np.maximum(decimals_for(value, 3), quantity.least_decimals)


class Facts:
    """Everything that is true of the data, whether or not a student sees it."""

    def __init__(self, problem: Problem, drawn: Drawn) -> None:
        self.problem = problem
        self._values = Values(problem.full_graph, drawn)
        self._features: Drawn = {}

    def __call__(self, name: str) -> Array:
        if name in self.problem.full_graph:
            return self._values(name)
        if name not in self._features:
            with np.errstate(all="ignore"):
                self._features[name] = self._feature(name)
        return self._features[name]

    def _feature(self, name: str) -> Array:
        if name in RANGE:
            return self.problem.data.end_of_range(name, self)
        return self.problem.catalogue.measures[name](self)


def with_inputs(problem: Problem, drawn: Drawn, streams: Sequence[str]) -> Drawn:
    """The draw with its parameters and the numbers that its parts ask about. Those it already has are kept."""
    facts = Facts(problem, drawn)
    inputs = {OWN + name: _parameter(parameter, name, streams) for name, parameter in problem.spec.parameters.items()}
    for use in problem.picker_uses:
        picking = Picking(
            streams, use.tag, facts, use.part, problem.data.has_points, problem.data.decimals, len(use.rows)
        )
        chosen = picked(use.picker, picking)
        for column, row in enumerate(use.rows):
            for name, node in row.items():
                inputs.setdefault(node, chosen[name][:, [column]])
    return inputs | drawn


def _parameter(parameter: Span | Parameter, name: str, streams: Sequence[str]) -> Array:
    u = uniforms(streams, f"parameter {name}", 1)
    if not isinstance(parameter, Parameter):
        parameter = Parameter(ends(parameter))
    if not parameter.range:
        return np.asarray(np.array(parameter.one_of)[(u * len(parameter.one_of)).astype(int)])
    decimals = max(map(decimals_in, parameter.range)) if parameter.decimals is None else parameter.decimals
    return on_grid(u, *parameter.range, decimals)


class Batch:
    def __init__(self, problem: Problem, drawn: Drawn, size: int, working_decimals: int) -> None:
        self.problem = problem
        self.drawn = drawn
        self.size = size
        self.working_decimals = working_decimals
        self.facts = Facts(problem, drawn)

    @cached_property
    def shown(self) -> Drawn:
        return {
            name: self.drawn[name] if name in self.drawn else self._printed(name) for name in self.problem.graph.known
        }

    @cached_property
    def values(self) -> Values:
        return Values(self.problem.graph, self.shown)

    @cached_property
    def honest(self) -> HonestRanges:
        return HonestRanges(self.problem.graph, self.shown, self.working_decimals)

    def printed_decimals(self, name: str) -> Array:
        quantity, value = self.problem.graph.nodes[name], self.facts(name)
        if quantity.in_full:
            return np.full_like(value, min(12, 2 * max(self.problem.data.decimals.values())))
        usual = default_decimals(quantity, value)
        if name == "slope":
            usual = np.maximum(usual, self.line_decimals())
        return usual if quantity.form in (Form.COUNT, Form.P_VALUE) else np.maximum(usual, self.working_decimals)

    def line_decimals(self) -> Array:
        """The places of the slope at which a printed line still runs through the data, though x be a year."""
        with np.errstate(all="ignore"):
            return decimals_for(0.05 * self.facts("sd_y") / self.facts("mean_x"), 1)

    def _printed(self, name: str) -> Array:
        value = self.facts(name)
        if self.problem.graph.nodes[name].form is Form.P_VALUE:
            return value
        with np.errstate(all="ignore"):
            return round_half_up(value, self.printed_decimals(name))

    def __call__(self, name: str) -> Array:
        """A value as a student would find it, or else as it truly is."""
        return self.values(name) if name in self.problem.graph else self.facts(name)

    @cached_property
    def _from_the_data(self) -> HonestRanges | None:
        """Where both the data and rounded figures are printed, a student may start from either."""
        problem = self.problem
        if problem.full_graph.known < problem.graph.known:
            return HonestRanges(problem.full_graph, self.drawn, self.working_decimals)
        return None

    def honest_results(self, name: str) -> Array:
        span = self.honest.unrounded(name)
        return hull(span, self._from_the_data.unrounded(name)) if self._from_the_data else span

    def per_paper(self, values: NDArray[Any]) -> NDArray[Any]:
        """A single number for each paper, even where all papers share it."""
        return np.broadcast_to(values[..., 0], (*values.shape[:-2], self.size))
