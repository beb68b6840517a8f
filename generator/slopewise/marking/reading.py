"""From a typed answer to the numbers of its boxes. templates/js/reading.js repeats this."""

from abc import abstractmethod
from typing import NamedTuple

from slopewise import limits
from slopewise.marking.follow import within
from slopewise.marking.kind import Kind
from slopewise.marking.scheme import BoxRule, PartRule, Scheme
from slopewise.record.edition import Form
from slopewise.rounding import DecimalMark
from slopewise.typed_numbers import Reading, ReadingWords

Readings = list[Reading | None]  # None is an empty box.


class Typing(NamedTuple):
    """What a typed answer is read by."""

    boxes: int
    mark: DecimalMark
    words: ReadingWords
    unit: str


class Typed(Kind):
    @abstractmethod
    def parse(self, text: str, typing: Typing) -> Readings | None:
        """One reading for each box, or None if the text is unreadable."""

    def read(self, text: str, part: PartRule, scheme: Scheme) -> Readings | None:
        if len(text) > limits.ANSWER_CHARACTERS:
            return None
        readings = self.parse(text, Typing(len(part.boxes), scheme.mark, scheme.words, part.beside.unit))
        if readings is None or (part.boxes[0].form is not Form.P_VALUE and any(r and r.below for r in readings)):
            return None
        return [reading and in_asked_unit(reading, box) for reading, box in zip(readings, part.boxes, strict=True)]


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
