"""Opening and saving a key."""

from pathlib import Path

from slopewise.errors import SlopewiseError, expect
from slopewise.record.folder import writing_to
from slopewise.record.key import FORMAT, Key
from slopewise.record.key_file import KEY, decode_key, encode_key, read_stored


def open_key(path: str | Path) -> Key:
    """The key of a build's folder, or the key.json at `path`, whichever release wrote it. The file is not changed."""
    file = next((each for each in (Path(path, KEY), Path(path, "key.json")) if each.is_file()), Path(path))
    version, content = read_stored(file)
    if version == FORMAT:
        return decode_key(content, file)
    from slopewise.papers.format1 import migrate

    return migrate(content, file)


def save_key(key: Key, folder: str | Path) -> Path:
    """Write a key into a folder that has none, for `build` to print and `grade` to mark. Returns the file's path."""
    expect("key", key, Key, "a Key, such as issue(...).key")
    with writing_to(Path(folder)) as writer:
        if (path := Path(folder, KEY)).exists():
            raise SlopewiseError("this folder has a key already. Choose another.", path)
        writer.start("key")
        writer.write(KEY, encode_key(key))
        writer.commit()
    return path
