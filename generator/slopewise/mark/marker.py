"""Verdicts and scores for one problem on one paper. templates/js/marking.js repeats this."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from slopewise.mark.follow import (
    Earlier,
    History,
    bounds_tiny,
    follows,
    mistake_on_own_answers,
    option_follows,
    stands_for_tiny,
    within,
)
from slopewise.mark.reading import read_boxes, read_choice
from slopewise.mark.scheme import BoxRule, PartRule, Scheme
from slopewise.typed_numbers import Reading, tidy

Verdict = Literal["correct", "follow_through", "mistake", "wrong", "unreadable", "blank", "needs_review"]
TOO_COARSE = "rounded_too_coarsely"
# How far from the answer a wrong value may be and still be carried forward. Near 0 it makes later parts trivial.
SENSIBLE_RATIO = (1 / 50, 1000)
_BLANK = re.compile(r"[ ;-]*")


class PartMark(Struct, frozen=True):
    id: str
    verdict: Verdict
    score: float
    out_of: float
    typed: str
    read: tuple[float | None, ...] | str | None = None  # The numbers or letters, as they were understood.
    mistakes: tuple[tuple[int, str], ...] = ()  # Each with the index of its box.


class _BoxMark(NamedTuple):
    verdict: Verdict
    credit: float = 0
    mistake: str | None = None


def mark_problem(scheme: Scheme, answers: Mapping[str, str]) -> list[PartMark]:
    history: History = {}
    return [_mark_part(part, answers.get(part.id, ""), scheme, history) for part in scheme.parts]


def _mark_part(part: PartRule, typed: str, scheme: Scheme, history: History) -> PartMark:
    def unmarked(verdict: Verdict) -> PartMark:
        history.update((box.node, Earlier("void")) for box in part.boxes if box.node not in history)
        return PartMark(part.id, verdict, 0, part.points, typed)

    if _BLANK.fullmatch(tidy(typed)):
        return unmarked("blank")
    if part.layout == "written":
        return unmarked("needs_review")
    if part.options:
        chosen = read_choice(typed, len(part.options), part.layout == "choices")
        return _mark_choice(part, typed, chosen, scheme, history) if chosen else unmarked("unreadable")
    readings = read_boxes(typed, part.layout, len(part.boxes), scheme.mark, part.unit)
    if readings is None or (part.boxes[0].form != "p_value" and any(reading and reading.below for reading in readings)):
        return unmarked("unreadable")
    readings = [reading and in_asked_unit(reading, box) for reading, box in zip(readings, part.boxes, strict=True)]
    marks = []
    for reading, box in zip(readings, part.boxes, strict=True):
        marks.append(_mark_box(reading, box, scheme, history) if reading else _BoxMark("wrong"))
        history[box.node] = _as_earlier(reading, marks[-1], box, history)
    verdicts = {mark.verdict for mark in marks}
    worst_first: tuple[Verdict, ...] = ("mistake", "wrong", "follow_through", "correct")
    return PartMark(
        part.id,
        next(verdict for verdict in worst_first if verdict in verdicts),
        part.points * sum(mark.credit for mark in marks) / len(marks),
        part.points,
        typed,
        tuple(reading.value if reading else None for reading in readings),
        tuple((index, mark.mistake) for index, mark in enumerate(marks) if mark.mistake),
    )


def in_asked_unit(reading: Reading, box: BoxRule) -> Reading:
    if reading.percent and box.form in ("proportion", "p_value"):
        return reading._replace(value=reading.value / 100, decimals=reading.decimals + 2)
    if box.form == "percent" and not reading.percent and reading.value <= 1 and within(100 * reading.value, box.accept):
        return reading._replace(value=100 * reading.value, decimals=reading.decimals - 2)
    return reading


def _mark_box(reading: Reading, box: BoxRule, scheme: Scheme, history: History) -> _BoxMark:
    tiny = stands_for_tiny(reading, box)
    if bounds_tiny(reading, box.answer) if tiny else within(reading.value, box.accept):
        return _BoxMark("correct", 1)
    if follows(reading, box, scheme, history, from_an_error=True):
        at_fault = any(history[node].at_fault for node in box.earlier)
        return _BoxMark("follow_through", scheme.follow_through if at_fault else 1)
    coarse = TOO_COARSE if is_too_coarse(reading, box) else None
    named = next((name for name, band in box.mistakes.items() if within(reading.value, band)), None)
    if named and not tiny:
        return _BoxMark("mistake", 0, coarse or named)
    if follows(reading, box, scheme, history, from_an_error=False):
        return _BoxMark("follow_through", 1)
    named = coarse or mistake_on_own_answers(reading, box, scheme, history)
    return _BoxMark("mistake", 0, named) if named else _BoxMark("wrong")


def is_too_coarse(reading: Reading, box: BoxRule) -> bool:
    if box.form == "count" or reading.below or reading.decimals >= box.decimals:
        return False
    step = 10.0 ** -max(reading.decimals, -15)
    # 1600 may be 1566.5 to two digits.
    while reading.decimals == 0 and abs(reading.value) >= 100 * step and reading.value % (10 * step) == 0:
        step *= 10
    return abs(reading.value - box.answer) <= step * 0.500001


def _as_earlier(reading: Reading | None, mark: _BoxMark, box: BoxRule, history: History) -> Earlier:
    if reading is None:
        return Earlier("void")
    value = reading.value / 2 if reading.below else reading.value
    if mark.verdict == "correct":
        return Earlier("right", value)
    sized = (
        box.answer == 0 or box.form == "p_value" or SENSIBLE_RATIO[0] <= abs(value / box.answer) <= SENSIBLE_RATIO[1]
    )
    grounded = all(history[node].state != "void" for node in box.earlier if node in history)
    sensible = within(value, box.possible) and grounded and (sized or (mark.verdict == "mistake" and value != 0))
    if not (sensible or mark.verdict == "follow_through"):
        return Earlier("void")
    margin = 0 if box.form == "count" else 10.0 ** -max(reading.decimals, box.decimals) / 2
    # The same quantity asked again, as in an equation after its slope, keeps the fault that it repeats.
    return Earlier("off", value, margin, mark.verdict != "follow_through" or mark.credit < 1)


def _mark_choice(part: PartRule, typed: str, chosen: str, scheme: Scheme, history: History) -> PartMark:
    ticked = [part.options[ord(letter) - ord("A")] for letter in chosen]
    # A wrong tick cancels a right one, as in Moodle and Canvas.
    credit = max(0, sum(1 if option.right else -1 for option in ticked)) / sum(option.right for option in part.options)
    condition = ticked[0].follows
    if credit < 1 and condition and option_follows(condition, scheme, history):
        return PartMark(part.id, "follow_through", part.points * scheme.follow_through, part.points, typed, chosen)
    faults = [option for option in part.options if (option in ticked) != option.right]
    named = tuple(
        (0, option.key) for option in faults if option.named and (part.layout == "choices" or option in ticked)
    )
    verdict: Verdict = "correct" if credit == 1 else "mistake" if named else "wrong"
    return PartMark(part.id, verdict, part.points * credit, part.points, typed, chosen, named)
