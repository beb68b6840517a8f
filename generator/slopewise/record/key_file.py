"""key.json on disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from string import ascii_uppercase

import msgspec

from slopewise import limits
from slopewise.errors import SlopewiseError
from slopewise.formula.evaluate import OPERATIONS
from slopewise.formula.tree import calls, names
from slopewise.record.edition import OWN, Edition, Part
from slopewise.record.key import FORMAT, ChoiceKey, Key, Paper, PartKey, Variant, boxes_of

KEY = "instructor/key.json"


class _Version(msgspec.Struct):
    format: int


class _Papers(msgspec.Struct):
    papers: tuple[Paper, ...]


def encode_key(key: Key) -> bytes:
    """One paper to a line, so that the file can be searched and compared."""
    return msgspec.json.encode(key).replace(b'{"code":', b'\n{"code":') + b"\n"


def damaged(path: Path, reason: str) -> SlopewiseError:
    return SlopewiseError(f"the key is damaged ({reason}). Restore it from a backup.", path)


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damaged(path, str(error)) from None


def read_stored(path: Path) -> tuple[int, bytes]:
    """A key's format and its content."""
    content = limits.read_within(path, limits.KEY_BYTES)
    with decoding(path):
        version = msgspec.json.decode(content, type=_Version).format
    if version > FORMAT:
        message = f"a newer Slopewise wrote this key (format {version}; this one reads {FORMAT}). Upgrade to open it."
        raise SlopewiseError(message, path)
    return version, content


def read_papers(path: Path) -> tuple[Paper, ...]:
    """The data and bands, which every format holds alike."""
    with decoding(path):
        return msgspec.json.decode(read_stored(path)[1], type=_Papers).papers


def decode_key(content: bytes, path: Path) -> Key:
    with decoding(path):
        key = msgspec.json.decode(content, type=Key)
    check_whole(key, path)
    return key


def check_whole(key: Key, path: Path) -> None:
    needs = {}
    for name in dict.fromkeys((*key.editions, *(name for slot in key.quiz.slots for name in slot.among))):
        if name not in key.quiz.problems or not key.editions.get(name) or not all(map(_is_sound, key.editions[name])):
            raise damaged(path, f"the formulas of '{name}' are incomplete")
        for index, edition in enumerate(key.editions[name]):
            nodes = edition.graph.known.union(edition.quoted) - edition.columns.keys()
            needs[name, index] = {node.removeprefix(OWN) for node in nodes}
    for paper in key.papers:
        for variant in paper.problems:
            needed = needs.get((variant.id, variant.edition))
            if needed is None or not _fits(variant, key.edition_of(variant), needed):
                raise damaged(path, f"paper {paper.code} does not fit its problem")


def _is_sound(edition: Edition) -> bool:
    routes = edition.graph.routes
    formulas = [*edition.follow_through_formulas(), *(route for each in routes.values() for route in each)]
    try:
        TopologicalSorter({name: [n for route in routes[name] for n in names(route)] for name in routes}).prepare()
    except CycleError:
        return False
    used = {*(name for formula in formulas for name in names(formula)), *(n for p in edition.parts for n in p.working)}
    operations = {call.operation for formula in formulas for call in calls(formula)}
    return used <= edition.quantities.keys() and operations <= OPERATIONS.keys()


def _fits(variant: Variant, edition: Edition, needed: set[str]) -> bool:
    sizes = set(map(len, variant.columns.values()))
    return (
        (sizes == {variant.numbers.get("n")} and variant.columns.keys() == edition.columns.keys())
        if edition.fitted_plot
        else not sizes
    ) and (
        needed <= {*variant.numbers, *(node.removeprefix(OWN) for node in variant.figures)}
        and len(variant.parts) == len(edition.parts)
        and all(map(_part_fits, variant.parts, edition.parts))
    )


def _part_fits(key: PartKey, part: Part) -> bool:
    if isinstance(key, ChoiceKey):
        offered = all(
            name in part.options and 0 <= index < len(part.options[name].phrasings) for name, index in key.options
        )
        if not (offered and key.answer and set(key.answer) <= set(ascii_uppercase[: len(key.options)])):
            return False
    boxes = boxes_of(key)
    return (key.name, len(boxes), isinstance(key, ChoiceKey)) == (
        part.name,
        len(part.boxes),
        bool(part.options),
    ) and all(issued.mistakes.keys() <= box.mistakes.keys() for issued, box in zip(boxes, part.boxes, strict=True))
