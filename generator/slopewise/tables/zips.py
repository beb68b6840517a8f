"""Opening a zip that a user brings."""

import io
import zipfile
from pathlib import Path

from slopewise import limits
from slopewise.errors import SlopewiseError


def open_zip(content: bytes, path: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise SlopewiseError("the file is damaged, or was not downloaded whole.", path) from None
    entries = archive.infolist()
    if len(entries) > limits.ZIP_ENTRIES or sum(entry.file_size for entry in entries) > limits.UNZIPPED_BYTES:
        most = f"{limits.ZIP_ENTRIES:,} files or {limits.UNZIPPED_BYTES // limits.MEGABYTE} MB"
        raise SlopewiseError(f"the file unpacks to more than the limit of {most}.", path)
    return archive
