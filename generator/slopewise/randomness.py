"""Random numbers as a hash of a name.

Every paper, problem, attempt and purpose has a name of its own, so no draw disturbs another, a batch of papers can be
drawn in one array, and a seed means the same under any version of numpy.
"""

from collections.abc import Iterable, Sequence
from hashlib import shake_128
from typing import TypeVar

import numpy as np

from slopewise.rounding import Array

_Item = TypeVar("_Item")


def uniforms(streams: Sequence[str], purpose: str, size: int) -> Array:
    """`size` numbers strictly between 0 and 1 for each stream."""
    digests = b"".join(shake_128(f"{stream}\0{purpose}".encode()).digest(4 * size) for stream in streams)
    return np.asarray((np.frombuffer(digests, "<u4").reshape(len(streams), size) + 0.5) / 2**32)


def normals(streams: Sequence[str], purpose: str, size: int) -> Array:
    radius, angle = np.split(uniforms(streams, purpose, 2 * size), 2, axis=1)
    return np.asarray(np.sqrt(-2 * np.log(radius)) * np.cos(2 * np.pi * angle))


def integer(stream: str, purpose: str, below: int = 2**63) -> int:
    return int.from_bytes(shake_128(f"{stream}\0{purpose}".encode()).digest(12)) % below


def shuffled(stream: str, purpose: str, items: Iterable[_Item]) -> list[_Item]:
    """Adding or removing an item leaves the others in their order."""
    return sorted(items, key=lambda item: integer(stream, f"{purpose}\0{item}"))


def on_grid(u: Array, low: Array | float, high: Array | float, decimals: int) -> Array:
    """Uniform numbers turned into values from `low` to `high` with `decimals` places."""
    scale = 10.0**decimals
    first, last = np.ceil(low * scale - 1e-6), np.floor(high * scale + 1e-6)
    return np.asarray((first + np.floor(u * (last - first + 1))) / scale)
