"""What all packages share: the zip, identifiers and plots as PNG."""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2s

from slopewise.key import Key
from slopewise.render.job import Job


def identifier(*content: object) -> str:
    """From the content, since importing an identifier again can overwrite the earlier question."""
    return "s" + blake2s(repr(content).encode(), digest_size=12).hexdigest()


def quiz_identifier(key: Key, purpose: str) -> str:
    return identifier(purpose, key.quiz.title, key.seed, list(key.quiz.problems), [paper.code for paper in key.papers])


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def add(self, name: str, content: str | bytes | Iterable[str]) -> None:
        # The default date of 1980 makes the same quiz give the same file.
        entry = zipfile.ZipInfo(name)
        entry.external_attr = 0o644 << 16
        entry.compress_type = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
        with self._archive.open(entry, "w") as file:
            for piece in [content] if isinstance(content, str | bytes) else content:
                file.write(piece if isinstance(piece, bytes) else piece.encode())


@contextmanager
def package(job: Job, path: str) -> Iterator[Package]:
    with job.writer.open(path) as file, zipfile.ZipFile(file, "w") as archive:
        yield Package(archive)


def png(svg: str) -> bytes:
    """With a font of our own, since resvg silently drops text on a machine that has none."""
    import resvg_py
    from font_source_sans_pro import font_files_ttf

    # That font covers Latin, Greek and Cyrillic; looking through the system's is slow.
    other_scripts = any(0x530 <= ord(character) < 0x1E00 or ord(character) >= 0x2E80 for character in set(svg))
    return resvg_py.svg_to_bytes(
        svg_string=svg, zoom=1.5, font_files=[font_files_ttf["SourceSansPro"]], skip_system_fonts=not other_scripts
    )
