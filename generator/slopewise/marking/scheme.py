"""All that is needed to mark one problem on one paper, as plain data that Python and the page both read."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
from msgspec import Struct

from slopewise.formula.tree import Formula, names
from slopewise.formula.values import HonestRanges
from slopewise.record.arrays import as_arrays, groups
from slopewise.record.edition import HUGE, Band, Box, Condition, Edition, Form, Layout, Part, Policy
from slopewise.record.key import BoxKey, ChoiceKey, PartKey, Quiz, Variant, boxes_of
from slopewise.rounding import DecimalMark
from slopewise.typed_numbers import Beside, ReadingWords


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


class OptionRule(Struct, frozen=True):
    key: str
    right: bool
    named: bool
    follows: Condition | None


class PartRule(Struct, frozen=True):
    id: str
    layout: Layout
    points: float
    beside: Beside
    boxes: tuple[BoxRule, ...] = ()
    options: tuple[OptionRule, ...] = ()


class Scheme(Struct, frozen=True):
    parts: tuple[PartRule, ...]
    honest: dict[str, tuple[list[float], list[float]]]  # The lowest and highest value of each name in a way.
    working_decimals: int
    mark: DecimalMark
    words: ReadingWords
    policy: Policy


def schemes(quiz: Quiz, edition: Edition, variants: Sequence[Variant]) -> list[Scheme]:
    leaves = dict.fromkeys(name for formula in edition.follow_through_formulas() for name in names(formula))
    found: dict[int, Scheme] = {}
    for rows in groups(variants):
        known = as_arrays(edition.graph.known, [variants[row] for row in rows])
        ranges = HonestRanges(edition.graph, known, variants[rows[0]].working_decimals)
        with np.errstate(all="ignore"):
            spans = {name: np.nan_to_num(ranges(name), posinf=HUGE, neginf=-HUGE).tolist() for name in leaves}
        for index, row in enumerate(rows):
            found[row] = Scheme(
                tuple(map(_part_rule, edition.parts, variants[row].parts)),
                {name: (low[index % len(low)], high[index % len(low)]) for name, (low, high) in spans.items()},
                ranges.decimals,
                quiz.decimal_mark,
                quiz.reading,
                edition.policy,
            )
    return [found[row] for row in range(len(variants))]


def _box_rule(box: Box, issued: BoxKey) -> BoxRule:
    return BoxRule(
        box.node,
        issued.decimals,
        issued.answer,
        issued.accept,
        issued.mistakes,
        box.form,
        box.possible,
        box.earlier,
        box.ways,
        {name: mistake.way for name, mistake in box.mistakes.items() if mistake.way is not None},
    )


def _part_rule(part: Part, key: PartKey) -> PartRule:
    head = (key.id, part.layout, key.points, part.beside)
    if not isinstance(key, ChoiceKey):
        return PartRule(*head, boxes=tuple(map(_box_rule, part.boxes, boxes_of(key))))
    options = (
        OptionRule(name, letter in key.answer, bool(part.options[name].feedback.text), part.options[name].follows)
        for letter, (name, _) in zip(ascii_uppercase, key.options, strict=False)
    )
    return PartRule(*head, options=tuple(options))
