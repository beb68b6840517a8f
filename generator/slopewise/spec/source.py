"""Where each value of a spec stood in its file."""

from msgspec import Struct

from slopewise.errors import SlopewiseError

KeyPath = tuple[str | int, ...]


class Source(Struct, frozen=True):
    file: str
    lines: dict[KeyPath, int] = {}

    def error(self, message: str, *path: str | int) -> SlopewiseError:
        """An error at the value's line, or at the nearest enclosing one that the file has."""
        enclosing = (path[:length] for length in range(len(path), -1, -1))
        return SlopewiseError(message, self.file, next((self.lines[p] for p in enclosing if p in self.lines), None))
