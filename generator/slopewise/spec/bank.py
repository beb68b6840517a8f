"""The bundled problems and quizzes."""

from importlib.resources import files
from pathlib import Path

from slopewise.errors import SlopewiseError, suggest

FOLDER = Path(str(files("slopewise.problem_banks")))


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.yaml"))}


def find_spec(name: str | Path, folder: Path = Path()) -> Path:
    """A file in `folder`, with or without its `.yaml`, or else a bundled name."""
    for path in (folder / name, folder / f"{name}.yaml"):
        if path.is_file():
            return path
    if (path_in_bank := bundled().get(str(name).lower().replace("-", "_"))) is not None:
        return path_in_bank
    if Path(name).suffix or len(Path(name).parts) > 1:
        nearby = [path.name for path in (folder / name).parent.glob("*.y*ml")]
        raise SlopewiseError(f"there is no file '{name}'. {suggest(Path(name).name, nearby) if nearby else ''}".strip())
    raise SlopewiseError(f"'{name}' is neither a file nor a bundled name. {suggest(str(name), bundled())}")
