"""Several numbers typed as one answer. templates/js/reading.js repeats this."""

import re
from functools import cache

from slopewise.marking.reading import Readings, Typing
from slopewise.typed_numbers import Reading, ReadingWords, any_of, read_number, tidy


@cache
def pattern(text: str) -> re.Pattern[str]:
    """Compiled on first use: a build needs only their text, and wide ranges of letters are slow to compile."""
    return re.compile(text, re.IGNORECASE | re.ASCII)


@cache
def patterns(words: ReadingWords) -> dict[str, str]:
    return {
        "brackets": rf"^(?:[^=;]*=[ ]?(?=[(\[])|{any_of(words.between)} )?[(\[]?(.*?)[)\]]?$",
        "plus_minus": r" ?(?:±|\+/?-) ?",
    }


@cache
def separators(words: ReadingWords) -> tuple[str, ...]:
    """Tried in order, until one cuts the text into as many pieces as there are boxes."""
    worded = rf" {any_of((*words.to, *words.also))} | ?\.\.+ ?| ?[<≤][^<≤0-9]+[<≤] ?"
    return (" ?[;|] ?", worded, ", ", "(?<=[0-9]) ?- ?", ",", " ")


def on_one_line(text: str) -> str:
    return tidy(re.sub(r"\r?\n", ";", text.strip(" \r\n")))


def read_several(text: str, typing: Typing) -> Readings | None:
    def read(piece: str) -> Reading | None:
        return read_number(piece, typing.mark, typing.words, typing.unit)

    text = on_one_line(text)
    inner = pattern(patterns(typing.words)["brackets"]).sub(r"\1", text, count=1)
    if typing.boxes == 2 and len(halves := pattern(patterns(typing.words)["plus_minus"]).split(inner)) == 2:
        centre, margin = map(read, halves)
        if not centre or not margin:
            return None
        decimals = min(centre.decimals, margin.decimals)
        return [Reading(centre.value + side * margin.value, decimals) for side in (-1, 1)]
    if inner == text and ";" not in text and read(text):
        return None
    for index, separator in enumerate(separators(typing.words)):
        pieces = pattern(separator).split(inner)
        readings = list(map(read, pieces))
        # Only between semicolons may a box be left empty.
        if len(pieces) == typing.boxes and all(r or not (index or p) for r, p in zip(readings, pieces, strict=True)):
            return readings
    return None
