"""Answers that take no work."""

from collections.abc import Iterable

import numpy as np

from slopewise.rounding import Array

TRIVIAL = (0.0, 1.0, -1.0)
_MOST_CELLS = 30  # A longer column has a value close to any answer.


def lazy_answers(shown: Iterable[Array], *, cells: bool) -> Array:
    """For each paper: 0 and ±1, each figure, and each column's mean and ends, if not its `cells` too."""
    found = [np.array([TRIVIAL])]
    for values in shown:
        if values.shape[1] > 1:
            found += [summary(values, axis=1, keepdims=True) for summary in (np.mean, np.min, np.max)]
        if values.shape[1] <= (_MOST_CELLS if cells else 1):
            found.append(values)
    papers = max(map(len, found))
    return np.concatenate([np.broadcast_to(each, (papers, each.shape[1])) for each in found], axis=1)
