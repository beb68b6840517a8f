"""Carrying slots through the Markdown and LaTeX libraries, which take only strings. Both leave digits alone."""

import re
from collections.abc import Iterable

from slopewise.document.shapes import Pieces, Slot

_STAND_IN = re.compile(r"86420975(\d{5})1357")


def with_stand_ins(pieces: Iterable[str | Slot]) -> str:
    return "".join(piece if isinstance(piece, str) else f"86420975{piece.number:05}1357" for piece in pieces)


def with_slots(text: str, source: Pieces) -> Pieces:
    """Undoes it in what a library made of `source`."""
    pieces: list[str | Slot] = []
    for index, piece in enumerate(_STAND_IN.split(text)):
        slot = Slot(int(piece)) if index % 2 else None
        pieces.append(piece if slot is None else slot if slot in source else with_stand_ins([slot]))
    return tuple(piece for piece in pieces if piece != "")
