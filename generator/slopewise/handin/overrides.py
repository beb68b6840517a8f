"""The instructor's own scores, in a file that grading reads and never rewrites."""

from pathlib import Path
from typing import NamedTuple

from slopewise.errors import SlopewiseError
from slopewise.handin.people import people_columns
from slopewise.handin.responses import Names
from slopewise.handin.submission import Submission
from slopewise.tables.grid import heading, read_grid
from slopewise.typed_numbers import read_cell

HEADER = ("paper", "student_id", "part", "score", "comment")


class Override(NamedTuple):
    who: Submission  # Its place, code and student.
    part: str
    score: float
    comment: str
    file: Path
    line: int


def read_overrides(path: Path, names: Names, notes: list[str]) -> list[Override]:
    """A row without a score is skipped, so the list of answers to review can be filled in bit by bit."""
    grid = read_grid(path, notes)
    if (found := grid.split_at_header(lambda row: {"part", "score"} <= set(map(heading, row.cells)))) is None:
        raise SlopewiseError(f"this file needs the header {','.join(HEADER)}", path, grid.rows[0].line)
    header, rows = found
    people, headings = people_columns(header), list(map(heading, header.cells))
    part, score, comment = (headings.index(name) if name in headings else None for name in HEADER[2:])
    overrides = []
    for row in (row for row in rows if row.cell(score)):
        grid.check_width(header, row)
        if (
            points := read_cell(row.cell(score), "," if grid.separator == ";" else ".", point_is_decimal=True)
        ) is None or "%" in row.cell(score):
            raise SlopewiseError(f"the score '{row.cell(score)}' is not a number of points.", path, row.line)
        who = Submission(f"{path}:{row.line}", people.cell(row, "paper"), people.student(row), None)
        overrides.append(
            Override(who, names.part(row.cell(part)) or row.cell(part), points, row.cell(comment), path, row.line)
        )
    return overrides
