"""Between the arrays of a batch and the plain records in key.json."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace

from slopewise.draw.data import Drawn
from slopewise.key import Band, BoxesKey, BoxKey, ChoiceKey, NumberKey, PartKey, Variant, WrittenKey
from slopewise.questions.kinds import Choice, Numeric
from slopewise.questions.problem import Part, Problem
from slopewise.solver.bands import Bands, part_bands
from slopewise.solver.batch import Batch
from slopewise.solver.checks import right_options
from slopewise.solver.options import Options, offer, phrasing_lengths
from slopewise.spec.model import Summary

_BATCH_POINTS = 50_000


def bare_variants(problem: Problem, drawn: Drawn, size: int, working_decimals: int) -> list[Variant]:
    if not size:
        return []
    lists = {name: values.tolist() * (size if len(values) == 1 else 1) for name, values in drawn.items()}
    x, y = lists.pop("x", [[]] * size), lists.pop("y", [[]] * size)
    return [
        Variant(problem.id, x[row], y[row], {name: lists[name][row][0] for name in lists}, working_decimals, ())
        for row in range(size)
    ]


def data_identity(variant: Variant) -> int:
    return hash((*variant.x, *variant.y, *(variant.numbers.get(name, 0) for name in Summary.__struct_fields__)))


def as_drawn(problem: Problem, variants: Sequence[Variant]) -> Drawn:
    """The variants must have as many points, and the same numbers."""
    drawn = {name: np.array([[variant.numbers[name]] for variant in variants]) for name in variants[0].numbers}
    if variants[0].x:
        different = variants[:1] if problem.data.fixed else variants
        drawn |= {"x": np.array([each.x for each in different]), "y": np.array([each.y for each in different])}
        drawn["n"] = drawn["n"][:1]
    return drawn


def batches(problem: Problem, variants: Sequence[Variant]) -> Iterator[tuple[list[int], Batch]]:
    """The variants in groups that fit one array, each with their positions."""
    groups: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, variant in enumerate(variants):
        groups[len(variant.x), variant.working_decimals].append(index)
    for (n, decimals), group in groups.items():
        at_once = _BATCH_POINTS // max(n, 25) + 1
        for start in range(0, len(group), at_once):
            rows = group[start : start + at_once]
            yield rows, Batch(problem, as_drawn(problem, [variants[row] for row in rows]), len(rows), decimals)


def with_parts(
    problem: Problem, variants: Sequence[Variant], streams: Sequence[str], numbers: Sequence[int]
) -> list[Variant]:
    """The variants with their answers and bands. Choices that were issued keep their order."""
    finished = list(variants)
    for rows, batch in batches(problem, variants):
        columns = []
        for letter, part in zip(ascii_uppercase.lower(), problem.parts, strict=False):
            issued = [_issued_options(variants[row], part) for row in rows]
            ids = [f"{numbers[row]}{letter}" for row in rows]
            columns.append(_part_keys(batch, part, ids, [streams[row] for row in rows], issued))
        for row, parts in zip(rows, zip(*columns, strict=True), strict=True):
            finished[row] = replace(variants[row], parts=parts)
    return finished


def _issued_options(variant: Variant, part: Part) -> Options | None:
    return next((old.options for old in variant.parts if old.name == part.name and isinstance(old, ChoiceKey)), None)


def _part_keys(
    batch: Batch, part: Part, ids: list[str], streams: list[str], issued: list[Options | None]
) -> list[PartKey]:
    question = part.question
    about = [name for picker in question.pickers for name in picker.gives if name in ("at", "observed")]
    values = {name: batch.per_paper(batch(part.node(name))).tolist() for name in about if len(part.scopes) == 1}
    shared = {"ask": question.ask, "name": part.name, "points": part.points}
    heads = [{"id": id_, **shared, **{name: values[name][row] for name in values}} for row, id_ in enumerate(ids)]
    if isinstance(question, Numeric):
        boxes = list(zip(*(_box_keys(batch, bands) for bands in part_bands(batch, part)), strict=True))
        if question.layout != "number":
            return [BoxesKey(**head, layout=question.layout, boxes=row) for head, row in zip(heads, boxes, strict=True)]
        return [
            NumberKey(**head, decimals=box.decimals, answer=box.answer, accept=box.accept, mistakes=box.mistakes)
            for head, (box,) in zip(heads, boxes, strict=True)
        ]
    if not isinstance(question, Choice):
        return [WrittenKey(**head) for head in heads]
    holds = {key: batch.per_paper(mask).tolist() for key, mask in right_options(batch, part, question).items()}
    lengths = phrasing_lengths(question, batch.problem.spec)
    keys: list[PartKey] = []
    for row, head in enumerate(heads):
        right = {key for key in holds if holds[key][row]}
        options = issued[row] or offer(question, right, lengths, f"{streams[row]}\0{part.name}")
        letters = "".join(letter for letter, (key, _) in zip(ascii_uppercase, options, strict=False) if key in right)
        keys.append(ChoiceKey(**head, options=options, answer=letters))
    return keys


def _box_keys(batch: Batch, bands: Bands) -> list[BoxKey]:
    if not np.isfinite(bands.accept).all():
        message = "rounding to so few places makes an answer undefined. Raise or remove 'working_decimals'."
        raise batch.problem.source.error(message, "working_decimals")
    spans = {name: batch.per_paper(band).T.tolist() for name, band in bands.mistakes.items()}
    clear = {name: batch.per_paper(bands.clear_of(name)).tolist() for name in spans}
    keys = []
    columns = (batch.per_paper(values).T.tolist() for values in (bands.decimals, bands.answer, bands.accept))
    for row, (decimals, answer, accept) in enumerate(zip(*columns, strict=True)):
        mistakes: dict[str, Band] = {}
        for name in spans:
            band = tuple(spans[name][row])
            # Two mistakes can give one value, as r and |r| do when r is positive.
            if clear[name][row] and band not in mistakes.values():
                mistakes[name] = band
        keys.append(BoxKey(int(decimals), answer + 0.0, tuple(accept), mistakes))
    return keys
