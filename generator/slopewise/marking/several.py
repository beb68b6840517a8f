"""Several numbers typed as one answer. templates/js/reading.js repeats this."""

import re
from functools import cache

from slopewise.marking.reading import Readings, Typing
from slopewise.typed_numbers import Reading, ReadingWords, any_of, read_number, tidy, without_precision


@cache
def pattern(text: str) -> re.Pattern[str]:
    """Compiled on first use: a build needs only their text, and wide ranges of letters are slow to compile."""
    return re.compile(text, re.IGNORECASE | re.ASCII)


@cache
def brackets(words: ReadingWords) -> str:
    return rf"^(?:[^=;]*=[ ]?(?=[(\[])|{any_of(words.between)} )?[(\[]?(.*?)[)\]]?$"


@cache
def separators(words: ReadingWords) -> tuple[str, ...]:
    """Tried in order, until one cuts the text into as many pieces as there are boxes."""
    worded = rf" {any_of((*words.to, *words.also))} | ?\.\.+ ?| ?[<≤][^<≤0-9]+[<≤] ?"
    return (" ?[;|] ?", worded, ", ", ",", " ")


def on_one_line(text: str, words: ReadingWords) -> str:
    return without_precision(tidy(re.sub(r"\r?\n", ";", text.strip(" \r\n"))), words)


def unbracketed(text: str, words: ReadingWords) -> str:
    return pattern(brackets(words)).sub(r"\1", text, count=1)


def read_several(text: str, typing: Typing) -> Readings | None:
    """`text` is on one line. A minus here is always a sign."""

    def read(piece: str) -> Reading | None:
        return read_number(piece, typing.mark, typing.words, typing.beside)

    inner = unbracketed(text, typing.words)
    if inner == text and ";" not in text and read(text):
        return None
    for index, separator in enumerate(separators(typing.words)):
        if len(pieces := pattern(separator).split(inner)) != typing.boxes:
            continue
        readings = list(map(read, pieces))
        # Only between semicolons may a box be left empty.
        if all(r or not (index or p) for r, p in zip(readings, pieces, strict=True)):
            return readings
    return None
