"""Opening a stored key."""

from pathlib import Path

from slopewise.record.key import FORMAT, Key
from slopewise.record.key_file import KEY, decode_key, read_stored


def open_key(path: str | Path) -> Key:
    """The key of a build's folder, or the key.json at `path`, whichever release wrote it. The file is not changed."""
    file = next((each for each in (Path(path, KEY), Path(path, "key.json")) if each.is_file()), Path(path))
    version, content = read_stored(file)
    if version == FORMAT:
        return decode_key(content, file)
    from slopewise.papers.format1 import migrate

    return migrate(content, file)
