"""Typed text.

The papers of a class differ only in their numbers. So a text is a shape, which is parsed and printed once for the
class, and the numbers that fill its slots.
"""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from slopewise.document.printing import PLAIN, Style, frame_of
from slopewise.document.shapes import Shape, one_line
from slopewise.rounding import DecimalMark, Number


class Text(Struct, frozen=True):
    shape: Shape
    numbers: tuple[Number, ...] = ()

    def __str__(self) -> str:
        """In plain words, with a decimal point."""
        return printer(PLAIN, ".", prose=True)(self)

    def __contains__(self, piece: str) -> bool:
        return piece in str(self)

    def __len__(self) -> int:
        """About the length of its source."""
        return self.shape.length + 8 * len(self.numbers)


EMPTY = Text(Shape((), 0))


def words(text: str) -> Text:
    return Text(one_line(text)) if text else EMPTY


def printer(
    style: Style, mark: DecimalMark, *, prose: bool = False, finish: Callable[[str], str] = str
) -> Callable[[Text | str], str]:
    """A `str` is printed as the plain words that it is."""
    tex_mark = "{,}" if mark == "," else "."

    @lru_cache(maxsize=4096)
    def unchanging(shape: Shape | str) -> str:
        return finish(frame_of(words(shape).shape if isinstance(shape, str) else shape, style, prose)[0] % ())

    def printed(text: Text | str) -> str:
        if isinstance(text, str):
            return unchanging(text)
        if not (numbers := text.numbers):
            return unchanging(text.shape)
        frame, places = frame_of(text.shape, style, prose)
        digits = [
            str(numbers[at]).replace(".", tex_mark) if in_tex else str(numbers[at]).replace(".", mark).replace("-", "−")
            for at, in_tex in places
        ]
        return finish(frame % tuple(digits))

    return printed
