"""The equation of a line. templates/js/reading.js repeats how it is read."""

import re
from collections.abc import Sequence

from slopewise.languages.language import Language
from slopewise.marking.boxes import Boxes
from slopewise.marking.kind import Key
from slopewise.marking.reading import Readings, Typing
from slopewise.marking.several import on_one_line, pattern
from slopewise.rounding import DecimalMark, Phrase
from slopewise.typed_numbers import Reading, read_number

_WORD = r"[a-z\u00c0-\u1fff\u3040-\ud7ff][a-z_ '\u00c0-\u1fff\u3040-\ud7ff-]*"
_COEFFICIENT = r"-? ?[0-9.,](?:[0-9.,' ]|e-?[0-9]|/ ?[0-9])*"
PATTERNS = {
    "term_start": r"(?<=[^-+*(^ ])(?<![0-9]e) ?(?=[-+] ?(?:[-0-9.,(]|x(?![a-z])))",
    "term": rf"^([-+]?) ?(?:({_WORD}) ?\*? ?)?({_COEFFICIENT})?\*? ?({_WORD})?$",
    "ignored_in_equation": r"[()\[\]$€£]|\.$",
}
_EXACT = 15


class Equation(Boxes):
    """Its boxes are the slope, then the intercept."""

    def parse(self, text: str, typing: Typing) -> Readings | None:
        return _equation(on_one_line(text), typing.mark, typing.unit)

    def key(self, issued: Key) -> Phrase:
        slope, intercept = issued.numbers()
        return ("$", *issued.edition.notation.equation(intercept, slope), "$")

    def joined(self, boxes: Sequence[str]) -> str:
        slope, intercept = boxes
        return "y = " + " + ".join(term for term in (intercept, slope and f"({slope})x") if term) if any(boxes) else ""

    def listed(self, numbers: Sequence[str], language: Language) -> str:
        return language.say("marks.line_as_read", slope=numbers[0], intercept=numbers[1])


def _equation(text: str, mark: DecimalMark, y_words: str) -> Readings | None:
    """The slope and the intercept of `y = 3.2 + 1.5x`, with its terms in either order."""
    sides = re.split(" ?[=≈] ?", text)
    with_digits = [side for side in sides if re.search("[0-9]", side)] or sides[-1:]
    if len(with_digits) > 1:
        return None
    found: dict[bool, Reading] = {}
    for term in pattern(PATTERNS["term_start"]).split(with_digits[0]):
        if not (
            parsed := pattern(PATTERNS["term"]).match(pattern(PATTERNS["ignored_in_equation"]).sub("", term).strip(" "))
        ):
            return None
        sign, before, digits, after = parsed.groups("")
        variable = (before + after).strip(" ").lower()
        coefficient = read_number(digits, mark) if digits else Reading(1, _EXACT) if variable == "x" else None
        is_response = variable and set(variable.split(" ")) <= {"y", *y_words.split(" ")}
        if not coefficient or (digits and before and after) or is_response or bool(variable) in found:
            return None
        found[bool(variable)] = Reading(coefficient.value * (-1 if sign == "-" else 1), coefficient.decimals)
    if len(sides) == 1 and True not in found:
        return None
    return [found.get(is_slope, Reading(0, _EXACT)) for is_slope in (True, False)]
