"""The bundled problems and quizzes, and starting a spec of one's own."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import yaml

from slopewise.errors import SlopewiseError, suggest
from slopewise.plain_yaml import YAML_LOADER
from slopewise.spec import bank


@dataclass(frozen=True)
class Bundled:
    name: str
    title: str
    is_quiz: bool
    topics: tuple[str, ...]
    difficulty: str


def list_bundled(topic: str | None = None, difficulty: str | None = None) -> list[Bundled]:
    """The bundled problems, then the quizzes."""
    found = []
    for name, path in bank.bundled().items():
        spec = yaml.load(path.read_bytes(), YAML_LOADER)
        found.append(
            Bundled(name, spec["title"], "problems" in spec, tuple(spec["topics"]), spec.get("difficulty", ""))
        )
    topics = sorted({each for entry in found for each in entry.topics})
    wanted = topic and topic.lower().replace(" ", "-").replace("_", "-")
    if wanted and wanted not in topics:
        raise SlopewiseError(f"unknown topic '{topic}'. {suggest(wanted, topics)}")
    kept = (
        entry for entry in found if (not wanted or wanted in entry.topics) and difficulty in (None, entry.difficulty)
    )
    return sorted(kept, key=lambda entry: entry.is_quiz)


def new(path: str | Path, copy_of: str | None = None) -> Path:
    """Write a commented starter, or a copy of a bundled spec with its data file. Never replaces a file."""
    target = Path(path) if Path(path).suffix.lower() in (".yaml", ".yml") else Path(f"{path}.yaml")
    copy_of = copy_of or (str(path) if str(path) in bank.bundled() else None)
    if copy_of is not None and copy_of not in bank.bundled():
        raise SlopewiseError(f"nothing bundled is called '{copy_of}'. {suggest(copy_of, bank.bundled())}")
    content = (bank.bundled()[copy_of] if copy_of else files("slopewise.templates") / "starter.yaml").read_bytes()
    copies = {target: content.replace(b"THIS_FILE", target.name.encode())}
    if data_file := yaml.load(content, YAML_LOADER).get("data", {}).get("file"):
        copies[target.parent / data_file] = (bank.FOLDER / data_file).read_bytes()
    for copy, data in copies.items():
        if copy.exists() and (copy == target or copy.read_bytes() != data):
            raise SlopewiseError("this file already exists. Choose another name.", copy)
    for copy, data in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
    return target
