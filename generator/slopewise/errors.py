"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike
from types import UnionType


class SlopewiseError(Exception):
    """Bad input, or a request that cannot be met. Prints as `file:line: message`."""

    def __init__(self, message: str, file: str | PathLike[str] | None = None, line: int | None = None) -> None:
        self.message = message
        self.file = None if file is None else str(file)
        self.line = line
        self.place = place = ":".join(str(part) for part in (self.file, line) if part is not None)
        super().__init__(f"{place}: {message}" if place else message)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "unknown ...": the nearest known word, or else the choices."""
    choices = list(known)
    if close := get_close_matches(word.lower()[:100], choices, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(choices[:35])}{', ...' if len(choices) > 35 else '.'}"


def expect(argument: str, value: object, kind: type | UnionType, called: str) -> None:
    """Refuse an argument of the wrong type before anything is built on it."""
    if not isinstance(value, kind):
        raise SlopewiseError(f"{argument} must be {called}, not {type(value).__name__}.")
