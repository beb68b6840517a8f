"""Two limits, in either order."""

from slopewise.marking.boxes import Boxes
from slopewise.marking.kind import Key
from slopewise.marking.reading import Readings, Typing
from slopewise.marking.several import read_several
from slopewise.rounding import Phrase


class Interval(Boxes):
    def parse(self, text: str, typing: Typing) -> Readings | None:
        limits = read_several(text, typing)
        return limits[::-1] if limits and limits[0] and limits[1] and limits[0].value > limits[1].value else limits

    def key(self, issued: Key) -> Phrase:
        low, high = issued.numbers()
        return issued.language.phrase("solution.interval", low=low, high=high)
