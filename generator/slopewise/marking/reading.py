"""From a typed answer to the numbers of its boxes. templates/js/as_asked.js repeats this."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from slopewise import limits
from slopewise.marking.follow import within
from slopewise.marking.kind import Kind
from slopewise.marking.scheme import BoxRule, PartRule, Scheme
from slopewise.record.edition import Form
from slopewise.rounding import DecimalMark
from slopewise.typed_numbers import EXACT, Beside, Reading, ReadingWords

Readings = list[Reading | None]  # None is an empty box.
THREE_DIGITS = 0.005  # The most that rounding to three significant figures moves a number, as a share of it.


class Typing(NamedTuple):
    """What a typed answer is read by."""

    boxes: int
    mark: DecimalMark
    words: ReadingWords
    beside: Beside
    decimals: tuple[int, ...] = (EXACT, EXACT)  # As asked for each box.


class Typed(Kind):
    @abstractmethod
    def parse(self, text: str, typing: Typing) -> Readings | None:
        """One reading for each box, or None if the text is unreadable."""

    def read(self, text: str, part: PartRule, scheme: Scheme) -> Readings | None:
        if len(text) > limits.ANSWER_CHARACTERS:
            return None
        asked = tuple([box.decimals for box in part.boxes])
        readings = self.parse(text, Typing(len(asked), scheme.mark, scheme.words, part.beside, asked))
        if readings is None or (part.boxes[0].form is not Form.P_VALUE and any(r and r.below for r in readings)):
            return None
        readings = [reading and in_asked_unit(reading, box) for reading, box in zip(readings, part.boxes, strict=True)]
        return _taken_up(readings, part.boxes) if any(r and r.slack for r in readings) else readings


def rounding_of(number: Reading, asked: int) -> float:
    """How far a typed number may be from what it stands for. Fewer digits than were asked for earn no more room."""
    half_step = float(f"5e{-max(number.decimals, asked) - 1}")
    # Where whole numbers are asked for, the 1 of 1567(x + 1) must not stand for 1.4.
    return min(half_step, THREE_DIGITS * max(1, abs(number.value)))


def _taken_up(readings: Readings, boxes: Sequence[BoxRule]) -> Readings:
    """Each value moved into its band, if the slack reaches for all: a wrong slope's rounding excuses no intercept."""
    moved: Readings = []
    for reading, box in zip(readings, boxes, strict=True):
        low, high = box.accept
        if not reading or not within(reading.value, (low - reading.slack, high + reading.slack)):
            return readings
        moved.append(reading._replace(value=min(max(reading.value, low), high)))
    return moved


def in_asked_unit(reading: Reading, box: BoxRule) -> Reading:
    if reading.percent and box.form in (Form.PROPORTION, Form.P_VALUE):
        return reading._replace(value=reading.value / 100, decimals=reading.decimals + 2)
    if (
        box.form is Form.PERCENT
        and not reading.percent
        and reading.value <= 1
        and within(100 * reading.value, box.accept)
    ):
        return reading._replace(value=100 * reading.value, decimals=reading.decimals - 2)
    return reading
