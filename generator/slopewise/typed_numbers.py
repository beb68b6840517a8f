"""Numbers as people type them.

The practice page receives the patterns and repeats the few lines around them, so the patterns keep to the syntax that
Python and JavaScript share.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from math import isfinite
from typing import NamedTuple

from msgspec import Struct

from slopewise import limits
from slopewise.rounding import DecimalMark

_DIGITS = r"(?:[0-9][0-9.,']*(?: [0-9]{3}(?![0-9])[0-9.,]*)*|[.,][0-9]+)"
_EXPONENT = r"(?: ?[eE]([+-]?[0-9]{1,3})| ?[x*] ?10 ?(?:\^|\*\*) ?\(?([+-]?[0-9]{1,3})\)?)?"
_CURRENCY = r"(?:(?:[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP) ?)?"
_LETTER = r"a-zA-Z°$€£¥₹\u00c0-\u1fff\u3040-\ud7ff"

PATTERNS = {
    "minus": r"[\u2010-\u2015\u2212]",
    "times": r"[×·⋅∙]",
    "space": r"[ \t\r\n\u2028\u2029\u1680]+",
    "invisible": r"[\u200b-\u200f\u2060\ufeff\u0302\u0304]",
    "superscript": r"[⁻⁰¹²³⁴-⁹]+",
    "number": rf"^([+-]?) ?{_CURRENCY}([+-]?)({_DIGITS}){_EXPONENT}(?: ?/ ?(-?)({_DIGITS}))? ?(.*)$",
    "unit": rf"^(?:[%/{_LETTER}(](?:[%/{_LETTER} .()-]|\^-?[23])*|\.)?$",
    "point": r"^([0-9]*|[1-9][0-9]{0,2}(?:[, '][0-9]{3})+|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})(?:\.([0-9]*))?$",
    "comma": r"^([0-9]*|[1-9][0-9]{0,2}(?:[. '][0-9]{3})+)(?:,([0-9]+))?$",
}
_RE = {name: re.compile(pattern, re.IGNORECASE | re.ASCII) for name, pattern in PATTERNS.items()}
_SIMPLE = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]+)?")
# The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
_DIGIT_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50)
TO_ASCII = {zero + digit: str(digit) for zero in _DIGIT_ZEROS for digit in range(10)} | {0x66B: ".", 0x2019: "'"}


class ReadingWords(Struct, frozen=True):
    """The words that a language lets stand beside a typed number. Its catalogue explains each list."""

    about: tuple[str, ...] = ()
    multipliers: tuple[str, ...] = ()
    downward: tuple[str, ...] = ()
    percent: tuple[str, ...] = ()
    p_value: tuple[str, ...] = ()
    equals: tuple[str, ...] = ()
    below: tuple[str, ...] = ()
    between: tuple[str, ...] = ()
    to: tuple[str, ...] = ()
    also: tuple[str, ...] = ()


class Beside(Struct, frozen=True):
    """What one question lets stand beside its numbers."""

    unit: str = ""  # For an equation, the words for the response.


NO_WORDS = ReadingWords()


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words. A space or a hyphen in one may be left out."""
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", word) for word in sorted(words, key=len, reverse=True))
    return f"(?:{'|'.join(re.sub('[ -]', '[ _-]?', word) for word in escaped) or '(?!)'})"


def word_patterns(words: ReadingWords) -> dict[str, str]:
    return {
        "lead_in": rf"^(?:.*[=≈] ?|(?:{any_of(words.about)}|[~'±]) ?)",
        "multiplier": rf"^{any_of(('k', 'e', 'x', 'π', *words.multipliers))}(?![a-z/^])",
        "downward": rf"\b{any_of(words.downward)}",
        "percent": f"^{any_of(('%', *words.percent))}",
        "below": rf"^(?:{any_of(('p', *words.p_value))} ?(?:{any_of(('=', *words.equals))} ?)?)?"
        rf"{any_of(('<', '<=', '≤', *words.below))} ?",
    }


@cache
def _compiled(words: ReadingWords) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern, re.IGNORECASE | re.ASCII) for name, pattern in word_patterns(words).items()}


class Reading(NamedTuple):
    value: float
    decimals: int  # As typed; a fraction counts as exact.
    percent: bool = False
    below: bool = False  # "< 0.001"


def tidy(text: str) -> str:
    """One spelling for each minus, space, digit and power."""
    text = _RE["superscript"].sub(lambda found: "^" + found[0], text)
    text = _RE["invisible"].sub("", unicodedata.normalize("NFKC", text)).translate(TO_ASCII)
    return _RE["space"].sub(" ", _RE["times"].sub("*", _RE["minus"].sub("-", text))).strip(" ")


def _readings(digits: str) -> dict[str, tuple[str, str]]:
    """The whole and fractional digits under each decimal mark that fits."""
    fits = {mark: _RE[name].match(digits) for mark, name in ((".", "point"), (",", "comma"))}
    return {mark: (re.sub("[^0-9]", "", fit[1]) or "0", fit[2] or "") for mark, fit in fits.items() if fit}


def _digits(digits: str, mark: DecimalMark | None) -> tuple[str, str] | None:
    readings = _readings(digits) or _readings(digits.removesuffix("."))
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    return readings.get(mark or "")


def _is_in(multiplier: str, unit: str, words: ReadingWords) -> bool:
    """Whether the unit itself starts with this word, in either number: "thousands of dollars"."""
    forms = (word for word in (multiplier.lower(), *words.multipliers) if multiplier.lower().startswith(word))
    return unit.lower().startswith(tuple(forms))


def read_number(text: str, mark: DecimalMark | None, words: ReadingWords = NO_WORDS, unit: str = "") -> Reading | None:
    """`mark` settles `1,566`; without one that is unreadable. `unit` is the unit that the question asks for."""
    if len(text) > limits.ANSWER_CHARACTERS:
        return None
    worded = _compiled(words)
    text, below = worded["below"].subn("", tidy(text))
    found = _RE["number"].match(worded["lead_in"].sub("", text, count=1))
    if not found:
        return None
    sign, inner_sign, digits, exponent, power_of_ten, divisor_sign, divisor, rest = found.groups("")
    if (sign and inner_sign) or not _RE["unit"].match(rest) or not (top := _digits(digits, mark)):
        return None
    # "1.5k" must not pass for 1.5.
    scale = worded["multiplier"].match(rest)
    if scale and not _is_in(scale[0], unit, words):
        return None
    # "3 lower" may mean -3.
    if "-" not in sign + inner_sign and worded["downward"].search(rest) and not worded["downward"].search(unit):
        return None
    shift = int(exponent or power_of_ten or 0)
    value, decimals = float(f"{sign}{inner_sign}{top[0]}.{top[1]}e{shift}"), len(top[1]) - shift
    if divisor:
        bottom = _digits(divisor, mark)
        if not bottom or not (denominator := float(f"{divisor_sign}{bottom[0]}.{bottom[1]}")):
            return None
        value, decimals = value / denominator, 15
    return Reading(value + 0.0, decimals, bool(worded["percent"].match(rest)), bool(below)) if isfinite(value) else None


def read_cell(text: str, mark: DecimalMark | None, *, point_is_decimal: bool = False) -> float | None:
    """A number in a data file or a spec: a currency or percent sign may go with it, but no words."""
    if (mark == "." or point_is_decimal) and _SIMPLE.fullmatch(text):
        return float(text)
    reading = None if re.search(r"[^\W\deE_]|[=<≤/]", text) else read_number(text, mark)
    return reading.value if reading else None


def decimal_marks(text: str) -> set[str]:
    """The decimal marks that a text gives away: `0,857` and `1.566,52` do, `1,566` does not."""
    fits = (_readings(digits.rstrip(".,")) for digits in re.findall(_DIGITS, text))
    return {mark for readings in fits if len(readings) == 1 for mark in readings}
