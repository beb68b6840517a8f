"""One number."""

from slopewise.marking.boxes import Boxes
from slopewise.marking.kind import Key
from slopewise.marking.reading import Readings, Typing
from slopewise.record.edition import Form
from slopewise.rounding import Number, Phrase
from slopewise.typed_numbers import read_number


def is_tiny_p(issued: Key) -> bool:
    return any(box.form is Form.P_VALUE for box in issued.part.boxes) and (
        issued.numbers()[0] < issued.edition.policy.tiny_p
    )


class OneNumber(Boxes):
    def parse(self, text: str, typing: Typing) -> Readings | None:
        reading = read_number(text, typing.mark, typing.words, typing.beside)
        return [reading] if reading else None

    def key(self, issued: Key) -> Phrase:
        return (r"\< ", Number(issued.edition.policy.tiny_p)) if is_tiny_p(issued) else tuple(issued.numbers())
