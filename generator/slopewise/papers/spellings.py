"""The ways in which a student may spell a unit."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice, product

from slopewise.languages.english import singular
from slopewise.languages.language import language
from slopewise.typed_numbers import Words, span, stems, tidy, tokens

_MOST = 60  # Spellings of one unit with a multiplier.


def _stem(text: str) -> Words:
    return tuple(stems(text, language().lists["reading.endings"]))


@cache
def _known() -> dict[Words, Words]:
    known: dict[Words, Words] = {}
    for entry in language().lists["units.spellings"]:
        spellings = tuple(entry.replace(" |", ",").split(", "))
        for stem in dict.fromkeys(map(_stem, entry.partition(" |")[0].split(", "))):
            known[stem] = known.get(stem, ()) + spellings
    return known


def is_unit(text: str) -> bool:
    return _stem(text) in _known()


def distinct(phrases: Iterable[str]) -> Words:
    """One of those that are read alike."""
    return tuple({_stem(phrase): phrase for phrase in phrases if phrase}.values())


@cache
def spellings(*units: str) -> tuple[Words, Words]:
    """Of what comes before the first "per", and of what follows it."""
    above: list[str] = []
    below: list[str] = []
    for unit in dict.fromkeys(each for own in units for each in (own, *_known().get(_stem(tidy(own)), ()))):
        first, *rest = _between_pers(tokens(tidy(unit)))
        # Those of "%" must not bring in those of "points".
        above += _spelled(first) if unit in units or rest else [unit]
        below += (spelling for words in rest for spelling in _spelled(words))
    return distinct(above), distinct(below)


def _between_pers(words: list[str]) -> Iterator[list[str]]:
    lists, start = language().lists, 0
    for at, word in enumerate(words[:-1]):
        if word in ("/", *lists["reading.per"]) and not span(words[at:], lists["reading.percent"]):
            yield words[start:at]
            start = at + 1
    yield words[start:]


def _pieces(words: list[str]) -> Iterator[Words]:
    """The spellings of each word, or of several that name one unit."""
    while words:
        size = next((size for size in (3, 2) if is_unit(" ".join(words[:size]))), 1)
        phrase, words = " ".join(words[:size]), words[size:]
        if phrase not in language().lists["units.of"]:
            yield distinct((phrase, singular(phrase), *_known().get(_stem(phrase), ())))


def _spelled(words: list[str]) -> list[str]:
    lists = language().lists
    pieces = list(_pieces(words))
    scales = [piece for piece in pieces if piece[0] in lists["reading.multipliers"] or piece[0][0].isdigit()]
    if any(piece[0].startswith("^") for piece in pieces):
        return [" ".join(words)]
    if not scales:
        return [spelling for piece in pieces for spelling in piece]
    # Dollars are not thousands of dollars, but "12 thousand" will do.
    rest = [piece for piece in pieces if piece not in scales]
    whole = islice(product(*scales, ("", *lists["units.of"]), *rest), _MOST if rest else 0)
    return [" ".join(filter(None, each)) for each in (words, *islice(product(*scales), _MOST), *whole)]
