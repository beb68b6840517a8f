"""A table that a program names or holds."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from slopewise.tables.grid import Grid, grid_of, read_grid

Rows = Sequence[Mapping[str, object]]
Table = str | Path | Rows


def as_grid(table: Table, name: str) -> Grid:
    """`name` stands for the file in messages about rows."""
    return read_grid(Path(table)) if isinstance(table, str | Path) else grid_of(name, table)
