"""A class list."""

import re

from slopewise.classroom.columns import people_columns
from slopewise.classroom.people import Register, handles
from slopewise.errors import SlopewiseError
from slopewise.record.key import Student
from slopewise.tables.grid import Grid, heading
from slopewise.tables.row import Row

_NOT_A_STUDENT = re.compile(r"pointspossible|manualposting|muted|total(students)?\d*")
_TEST_STUDENTS = {"studenttest", "teststudent"}
_CALLED = {"id": "ID", "email": "email", "login": "username", "lms_id": "LMS ID"}


def read_roster(grid: Grid) -> list[Student]:
    path = grid.file
    found = grid.split_at_header(lambda row: len(people_columns(row).columns.keys() - {"paper", "section"}))
    if found is None:
        raise SlopewiseError(
            "no column says who the students are. Add a header row such as: id,name,email", path, grid.rows[0].line
        )
    header, rows = found
    people = people_columns(header)
    students: list[Student] = []
    lines: list[int] = []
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
        lines.append(row.line)
        students.append(student)
    if not students:
        raise SlopewiseError("there are no students below the header.", path, header.line)
    _check_unique(students, lines, path)
    return students


def _check_unique(students: list[Student], lines: list[int], path: str) -> None:
    register = Register()
    for student, line in zip(students, lines, strict=True):
        if same := register.twins_of(student):
            first = lines[same[0]]
            if shared := [
                field for field in _CALLED if (field, getattr(student, field).casefold()) in handles(students[same[0]])
            ]:
                raise SlopewiseError(
                    f"the {_CALLED[shared[0]]} '{getattr(student, shared[0])}' is also on line {first}.", path, line
                )
            advice = "Add an ID or email column to tell them apart."
            raise SlopewiseError(f"the student '{student.identity}' is also on line {first}. {advice}", path, line)
        register.add(student)
