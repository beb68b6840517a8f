"""All that is needed to mark one problem on one paper, as plain data that Python and the page both read."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
from msgspec import Struct

from slopewise.formula.tree import Call, Formula, names, substitute
from slopewise.graph.quantity import Form
from slopewise.graph.routes import Graph
from slopewise.key import Band, ChoiceKey, PartKey, Variant, boxes_of
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Box, Part, Problem
from slopewise.solver.records import batches
from slopewise.spec.load import Quiz
from slopewise.typed_numbers import DecimalMark

_Ways = tuple[tuple[Formula, ...], dict[str, Formula]]
_HUGE = 1e300  # JSON has no infinity.


class BoxRule(Struct, frozen=True):
    node: str
    decimals: int
    answer: float
    accept: Band
    mistakes: dict[str, Band]
    form: Form
    possible: Band
    earlier: tuple[str, ...]
    ways: tuple[Formula, ...]  # From earlier answers to this one.
    wrong_ways: dict[str, Formula]  # The same for its own mistakes.


class Condition(Struct, frozen=True):
    """An option follows from earlier answers if they put the formula between the bounds."""

    formula: Formula
    bounds: Band


class OptionRule(Struct, frozen=True):
    key: str
    right: bool
    named: bool
    follows: Condition | None


class PartRule(Struct, frozen=True):
    id: str
    layout: str
    points: float
    unit: str
    boxes: tuple[BoxRule, ...] = ()
    options: tuple[OptionRule, ...] = ()


class Scheme(Struct, frozen=True):
    parts: tuple[PartRule, ...]
    honest: dict[str, tuple[list[float], list[float]]]  # The lowest and highest value of each name in a way.
    working_decimals: int
    mark: DecimalMark
    follow_through: float


def schemes(quiz: Quiz, problem: Problem, variants: Sequence[Variant]) -> list[Scheme]:
    graph, mark = problem.graph, quiz.decimal_mark
    credit = next(
        share for share in (quiz.settings.follow_through, problem.spec.follow_through, 1.0) if share is not None
    )
    ways = {part.name: [_ways(graph, box) for box in part.boxes] for part in problem.parts}
    conditions = {part.name: _conditions(problem, part) for part in problem.parts}
    formulas = [way for part in ways.values() for right, wrong in part for way in (*right, *wrong.values())]
    formulas += [condition.formula for part in conditions.values() for condition in part.values()]
    leaves = dict.fromkeys(name for formula in formulas for name in names(formula))
    found: dict[int, Scheme] = {}
    for rows, batch in batches(problem, variants):
        with np.errstate(all="ignore"):
            spans = {name: np.nan_to_num(batch.honest(name), posinf=_HUGE, neginf=-_HUGE).tolist() for name in leaves}
        for index, row in enumerate(rows):
            parts = tuple(
                _part_rule(problem, part, key, ways[part.name], conditions[part.name])
                for part, key in zip(problem.parts, variants[row].parts, strict=True)
            )
            honest = {name: (low[index % len(low)], high[index % len(low)]) for name, (low, high) in spans.items()}
            found[row] = Scheme(parts, honest, batch.working_decimals, mark, credit)
    return [found[row] for row in range(len(variants))]


def _ways(graph: Graph, box: Box) -> _Ways:
    own = {name: way.formula for name, way in box.mistakes.items() if not way.upstream}
    wrong = {
        name: graph.written_out(formula, box.earlier) for name, formula in own.items() if isinstance(formula, Call)
    }
    return graph.in_terms_of(box.node, box.earlier), {
        name: way for name, way in wrong.items() if set(names(way)) & set(box.earlier)
    }


def _conditions(problem: Problem, part: Part) -> dict[str, Condition]:
    """Only for choices that are read off a worked result, such as a decision from a p-value."""
    question = part.question
    asked = {box.node for earlier in problem.parts[: problem.parts.index(part)] for box in earlier.boxes}
    if not isinstance(question, Choice) or asked.isdisjoint(map(part.node, question.working)):
        return {}
    return {
        option.key: Condition(substitute(zone.formula, part.scopes[0]), _finite((zone.low, zone.high)))
        for option in question.options
        for zone in option.when or ()
    }


def _finite(band: Band) -> Band:
    return max(band[0], -_HUGE), min(band[1], _HUGE)


def _part_rule(
    problem: Problem, part: Part, key: PartKey, ways: list[_Ways], conditions: dict[str, Condition]
) -> PartRule:
    head = (key.id, part.layout, key.points, problem.typed_unit(part))
    if part.boxes:
        boxes = tuple(
            BoxRule(
                box.node,
                issued.decimals,
                issued.answer,
                issued.accept,
                issued.mistakes,
                box.quantity.form,
                _finite(box.quantity.possible),
                box.earlier,
                *box_ways,
            )
            for box, issued, box_ways in zip(part.boxes, boxes_of(key), ways, strict=True)
        )
        return PartRule(*head, boxes=boxes)
    if isinstance(key, ChoiceKey) and isinstance(part.question, Choice):
        named = {option.key for option in part.question.options if option.feedback}
        options = tuple(
            OptionRule(name, letter in key.answer, name in named, conditions.get(name))
            for letter, (name, _) in zip(ascii_uppercase, key.options, strict=False)
        )
        return PartRule(*head, options=options)
    return PartRule(*head)
