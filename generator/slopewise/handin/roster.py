"""A class list."""

import re
from pathlib import Path

from slopewise.errors import SlopewiseError
from slopewise.handin.people import people_columns
from slopewise.key import Student
from slopewise.tables.grid import heading, read_grid
from slopewise.tables.row import Row

_NOT_A_STUDENT = re.compile(r"pointspossible|manualposting|muted|total(students)?\d*")
_TEST_STUDENTS = {"studenttest", "teststudent"}


def read_roster(path: Path, notes: list[str]) -> list[Student]:
    grid = read_grid(path, notes)
    found = grid.split_at_header(lambda row: len(people_columns(row).columns.keys() - {"paper", "section"}))
    if found is None:
        raise SlopewiseError(
            "no column says who the students are. Add a header row such as: id,name,email", path, grid.rows[0].line
        )
    header, rows = found
    people = people_columns(header)
    students: list[Student] = []
    lines: dict[tuple[str, str], int] = {}
    for row in rows:
        if len(header.cells) == 1:
            row = Row(row.line, [", ".join(filter(None, row.cells))])  # A plain list of "Last, First".
        student = people.student(row)
        is_test = heading(student.name) in _TEST_STUDENTS and not student.id
        is_test = is_test or student.login.endswith("_previewuser")
        if not student.identity or is_test or _NOT_A_STUDENT.fullmatch(heading(student.identity)):
            continue
        grid.check_width(header, row)
        if re.fullmatch(r"\d[.,]\d+E\+\d+", student.id, re.IGNORECASE):
            message = (
                f"a spreadsheet has rounded the ID '{student.id}'. Download the roster again, and do not re-save it."
            )
            raise SlopewiseError(message, path, row.line)
        _check_unique(student, row, lines, path)
        students.append(student)
    if not students:
        raise SlopewiseError("there are no students below the header.", path, header.line)
    return students


def _check_unique(student: Student, row: Row, lines: dict[tuple[str, str], int], path: Path) -> None:
    handles = {"ID": student.id, "email": student.email, "username": student.login, "student": student.identity}
    for kind, value in handles.items():
        if value and (first := lines.setdefault((kind, value.casefold()), row.line)) != row.line:
            advice = " Add an ID or email column to tell them apart." if kind == "student" else ""
            raise SlopewiseError(f"the {kind} '{value}' is also on line {first}.{advice}", path, row.line)
