"""Writing to a build's folder: all of a command's files, or none.

Files are first written aside. One rename then commits them all, and they are moved into place. If that is cut
short, the next command on the folder finishes the move.
"""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO

import msgspec
from filelock import FileLock, Timeout

from slopewise.errors import SlopewiseError

_STATE = ".slopewise"
_Manifest = dict[str, list[str]]  # The files that Slopewise wrote, by the format or command that wrote them.


def file_name(text: str) -> str:
    """Part of a name that is valid on every system; letters of any script stay."""
    return re.sub(r"[\W_]+", "-", text).strip("-")[:40].strip("-")


def _on_disk(name: str) -> str:
    """In UTF-8, whatever the locale."""
    return os.fsdecode(name.encode())


class Writer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = _read_manifest(folder / _STATE / "files.json")
        self._staging = folder / _STATE / "staging"
        self._made: set[str] = set()
        self._written: _Manifest = {}
        self._group: list[str] = []
        self._ours = self.all_names()

    def start(self, group: str) -> None:
        """The files that follow replace all that this group had before."""
        self._group = self._written[group] = []

    def open(self, name: str, *, keep: bool = False) -> BinaryIO:
        """A file with `keep` is the user's from then on: no later command replaces or deletes it."""
        if not keep:
            self._group.append(name)
        if (parent := name.rpartition("/")[0]) not in self._made:
            (self._staging / "files" / parent).mkdir(parents=True, exist_ok=True)
            self._made.add(parent)
        return open(f"{self._staging}/files/{_on_disk(name)}", "wb")  # noqa: PTH123  # Paths are slow by the thousand.

    def write(self, name: str, content: str | bytes | Iterable[str], *, keep: bool = False) -> None:
        with self.open(name, keep=keep) as file:
            for piece in [content] if isinstance(content, str | bytes) else content:
                file.write(piece if isinstance(piece, bytes) else piece.encode(errors="replace"))
            if name.endswith("key.json"):
                file.flush()
                os.fsync(file.fileno())

    def wrote(self, group: str) -> bool:
        return bool(self._written.get(group))

    def all_names(self) -> set[str]:
        """The files that the folder will hold."""
        return {name for names in (self.manifest | self._written).values() for name in names}

    def commit(self) -> None:
        for name in (name for names in self._written.values() for name in names if name not in self._ours):
            # Where no build is on record, as in a copy made without .slopewise, the files beside a key are that key's.
            if os.path.lexists(f"{self.folder}/{_on_disk(name)}") and (
                "key" in self.manifest or not (self.folder / "instructor/key.json").exists()
            ):
                raise SlopewiseError(
                    "Slopewise did not write this file and will not replace it. Move it away.", self.folder / name
                )
        for parent in self._made:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            if not os.access(self.folder / parent, os.W_OK):
                raise SlopewiseError("this folder is read-only. Nothing was changed.", self.folder / parent)
        self._staging.mkdir(exist_ok=True)
        (self._staging / "files.json").write_bytes(msgspec.json.encode(self.manifest | self._written))
        self._staging.rename(self.folder / _STATE / "committed")
        _finish(self.folder)


def _read_manifest(path: Path) -> _Manifest:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Manifest)
    except (FileNotFoundError, msgspec.DecodeError):
        return {}


def _finish(folder: Path) -> None:
    state = folder / _STATE
    committed = state / "committed"
    if (committed / "files.json").exists():
        staged = committed / "files"
        # instructor/ sorts first and its own files lead, so no paper is in place before its key.
        for parent, _, names in sorted(os.walk(staged)):
            target = folder / Path(parent).relative_to(staged)
            target.mkdir(exist_ok=True)
            for name in names:
                os.replace(f"{parent}/{name}", f"{target}/{name}")  # noqa: PTH105
        old, new = (
            {name for names in _read_manifest(at / "files.json").values() for name in names}
            for at in (state, committed)
        )
        for name in map(_on_disk, old - new):
            if not PurePosixPath(name).is_absolute() and (folder / name).parent.resolve().is_relative_to(
                folder.resolve()
            ):
                (folder / name).unlink(missing_ok=True)
        (committed / "files.json").replace(state / "files.json")
    shutil.rmtree(committed, ignore_errors=True)


@contextmanager
def writing_to(folder: Path) -> Iterator[Writer]:
    """Holds the folder against other commands. Nothing changes unless the writer commits."""
    state = folder / _STATE
    created = [path for path in (state, folder, *folder.parents) if not path.exists()]
    try:
        state.mkdir(parents=True, exist_ok=True)
        with FileLock(state / "lock", timeout=0):
            _finish(folder)
            shutil.rmtree(state / "staging", ignore_errors=True)
            try:
                yield Writer(folder)
            finally:
                shutil.rmtree(state / "staging", ignore_errors=True)
                if created and not (state / "files.json").exists() and not (state / "committed").exists():
                    shutil.rmtree(state, ignore_errors=True)
                    with suppress(OSError):
                        for path in created[1:]:
                            path.rmdir()
    except Timeout:
        raise SlopewiseError(
            "another Slopewise command is using this folder. Try again when it has finished.", folder
        ) from None
    except OSError as error:
        unfinished = (state / "committed" / "files.json").exists()
        outcome = (
            "Close any program that has it open, and run the command again." if unfinished else "Nothing was changed."
        )
        place = error.filename2 or (error.filename if error.filename and _STATE not in str(error.filename) else folder)
        raise SlopewiseError(f"{error.strerror or error}. {outcome}", place) from None
