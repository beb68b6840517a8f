"""Variants as arrays, with a row for each paper, so that a formula is worked once for hundreds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from slopewise.record.key import Variant
from slopewise.rounding import Array

_BATCH_POINTS = 50_000


def groups(variants: Sequence[Variant]) -> Iterator[list[int]]:
    """The positions of variants that fit one array: they have as many points, and are worked as precisely."""
    alike: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    for index, variant in enumerate(variants):
        alike[variant.size, variant.working_decimals, variant.working_digits].append(index)
    for (size, *_), group in alike.items():
        at_once = _BATCH_POINTS // max(size, 25) + 1
        for start in range(0, len(group), at_once):
            yield group[start : start + at_once]


def stacked(rows: Sequence[Sequence[float | None]]) -> Array:
    """What all papers share has one row, and so is worked once."""
    return np.array(rows[:1] if rows.count(rows[0]) == len(rows) else rows, float)


def as_arrays(nodes: Iterable[str], variants: Sequence[Variant]) -> dict[str, Array]:
    """Those of the nodes that a group of variants holds."""
    columns = [variant.columns for variant in variants]
    return {
        node: stacked([each[node] for each in columns] if node in columns[0] else [[v.value(node)] for v in variants])
        for node in nodes
        if node in columns[0] or variants[0].value(node) is not None
    }
