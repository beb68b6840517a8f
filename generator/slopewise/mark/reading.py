"""Intervals, tables, equations and choices as people type them. templates/js/reading.js repeats this."""

import re
from functools import cache

from slopewise import limits
from slopewise.typed_numbers import DecimalMark, Reading, read_number, tidy

_WORD = r"[a-z\u00c0-\u1fff\u3040-\ud7ff][a-z_ '\u00c0-\u1fff\u3040-\ud7ff-]*"
_COEFFICIENT = r"-? ?[0-9.,](?:[0-9.,' ]|e-?[0-9]|/ ?[0-9])*"
# Tried in order, until one cuts the text into as many pieces as there are boxes.
SEPARATORS = (" ?[;|] ?", " (?:to|and) | ?\\.\\.+ ?| ?[<≤][^<≤0-9]+[<≤] ?", ", ", "(?<=[0-9]) ?- ?", ",", " ")
PATTERNS = {
    "brackets": r"^(?:[^=;]*=[ ]?(?=[(\[])|between )?[(\[]?(.*?)[)\]]?$",
    "plus_minus": r" ?(?:±|\+/?-) ?",
    "term_start": r"(?<=[^-+*(^ ])(?<![0-9]e) ?(?=[-+] ?(?:[-0-9.,(]|x(?![a-z])))",
    "term": rf"^([-+]?) ?(?:({_WORD}) ?\*? ?)?({_COEFFICIENT})?\*? ?({_WORD})?$",
    "ignored_in_equation": r"[()\[\]$€£]|\.$",
    "letters": r"^\(?[a-l][.)]?(?:(?: and | ?[,;&+/] ?| )?\(?[a-l][.)]?)*$",
    "labelled": r"(?:^|[;,] )\(?([A-L])[.)] ",
}
_EXACT = 15

Readings = list[Reading | None]  # None is an empty box.


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """Compiled on first use: a build needs only their text, and their wide ranges of letters are slow to compile."""
    return re.compile(PATTERNS[name], 0 if name == "labelled" else re.IGNORECASE | re.ASCII)


def read_boxes(text: str, layout: str, size: int, mark: DecimalMark, unit: str) -> Readings | None:
    """One reading for each box, or None if the text is unreadable."""
    if len(text) > limits.ANSWER_CHARACTERS:
        return None
    if layout == "number":
        reading = read_number(text, mark, unit)
        return [reading] if reading else None
    text = tidy(re.sub(r"\r?\n", ";", text.strip(" \r\n")))
    if layout == "equation":
        return _equation(text, mark, unit)
    readings = _several(text, size, mark, unit)
    if layout == "interval" and readings and readings[0] and readings[1] and readings[0].value > readings[1].value:
        return readings[::-1]
    return readings


def _several(text: str, size: int, mark: DecimalMark, unit: str) -> Readings | None:
    inner = _pattern("brackets").sub(r"\1", text, count=1)
    if size == 2 and len(halves := _pattern("plus_minus").split(inner)) == 2:
        centre, margin = (read_number(half, mark, unit) for half in halves)
        if not centre or not margin:
            return None
        decimals = min(centre.decimals, margin.decimals)
        return [Reading(centre.value + side * margin.value, decimals) for side in (-1, 1)]
    if inner == text and ";" not in text and read_number(text, mark, unit):
        return None
    for separator in SEPARATORS:
        pieces = re.split(separator, inner, flags=re.I | re.A)
        readings = [read_number(piece, mark, unit) for piece in pieces]
        may_be_empty = separator == SEPARATORS[0]
        if len(pieces) == size and all(
            r or (may_be_empty and not piece) for r, piece in zip(readings, pieces, strict=True)
        ):
            return readings
    return None


def _equation(text: str, mark: DecimalMark, y_words: str) -> Readings | None:
    """The slope and the intercept of `y = 3.2 + 1.5x`, with its terms in either order."""
    sides = re.split(" ?[=≈] ?", text)
    with_digits = [side for side in sides if re.search("[0-9]", side)] or sides[-1:]
    if len(with_digits) > 1:
        return None
    found: dict[bool, Reading] = {}
    for term in _pattern("term_start").split(with_digits[0]):
        if not (parsed := _pattern("term").match(_pattern("ignored_in_equation").sub("", term).strip(" "))):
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


def read_choice(text: str, size: int, several: bool) -> str | None:
    """The letters chosen, in order: from `b`, `(B)`, `A and C`, or `B. The option's text`."""
    text = tidy(text[: 20 * limits.ANSWER_CHARACTERS]).rstrip(";, ")
    if len(text) < 60 and _pattern("letters").match(text):
        letters = re.findall("[A-L]", text.upper().replace(" AND ", " "))
    else:
        letters = _pattern("labelled").findall(text)
    chosen = "".join(sorted(set(letters)))
    valid = (
        chosen and len(chosen) == len(letters) and ord(chosen[-1]) - ord("A") < size and (several or len(chosen) == 1)
    )
    return chosen if valid else None
