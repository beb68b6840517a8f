"""Two limits, in either order. templates/js/reading.js repeats how they are read."""

from slopewise.marking.boxes import Boxes
from slopewise.marking.kind import Key
from slopewise.marking.reading import Readings, Typing, rounding_of
from slopewise.marking.several import on_one_line, pattern, read_several, unbracketed
from slopewise.rounding import Phrase
from slopewise.typed_numbers import Reading, read_number

PATTERNS = {"plus_minus": r"^(.*?) ?(?:±|\+/?-) ?(.*)$", "dash": r"^(.*?[0-9%])( ?- ?)(.*)$"}


class Interval(Boxes):
    def parse(self, text: str, typing: Typing) -> Readings | None:
        limits = _limits(on_one_line(text, typing.words), typing)
        return limits[::-1] if limits and limits[0] and limits[1] and limits[0].value > limits[1].value else limits

    def key(self, issued: Key) -> Phrase:
        low, high = issued.numbers()
        return issued.language.phrase("solution.interval", low=low, high=high)


def _limits(text: str, typing: Typing) -> Readings | None:
    def read(piece: str) -> Reading | None:
        return read_number(piece, typing.mark, typing.words, typing.beside)

    if ";" in text:
        return read_several(text, typing)
    inner = unbracketed(text, typing.words)
    if found := pattern(PATTERNS["plus_minus"]).match(inner):
        centre, margin = read(found[1]), read(found[2])
        if not centre or not margin or centre.below or margin.below or margin.value < 0:
            return None
        decimals = min(centre.decimals, margin.decimals)
        slack = rounding_of(centre, typing.decimals[0]) + rounding_of(margin, typing.decimals[0])
        return [Reading(centre.value + side * margin.value, decimals, slack=slack) for side in (-1, 1)]
    if (found := pattern(PATTERNS["dash"]).match(inner)) and (low := read(found[1])) and (high := read(found[3])):
        # Only as a dash does it put the limits in order, or the second has a sign of its own.
        is_dash = 0 <= low.value <= high.value or found[3].startswith(("-", "+"))
        is_sign = found[2] == " -"
        if is_dash == is_sign:
            return None
        if is_dash:
            return [low, high]
    return read_several(text, typing)
