"""The spreadsheets of a grading."""

from collections.abc import Iterator, Sequence

from slopewise.classroom.overrides import HEADER
from slopewise.marking.results import Result, part_ids
from slopewise.record.key import Key, Student
from slopewise.rounding import plain

Rows = Iterator[Sequence[str]]


def _points(value: float) -> str:
    return plain(round(value, 2))


def scores_table(key: Key, results: Sequence[Result]) -> Rows:
    """Students who handed in nothing are listed with empty cells, which is not the same as 0."""
    ids = part_ids(results)
    yield ("paper", "student_id", "name", "email", "score", "out_of", "percent", "to_review", *ids)
    for result in results:
        student, scores = result.student or Student(), {part.id: _points(part.score) for part in result.parts}
        totals = (result.score, result.out_of, 100 * result.score / (result.out_of or 1), result.pending)
        yield (
            result.paper,
            student.id,
            student.name,
            student.email,
            *map(_points, totals),
            *(scores.get(id_, "") for id_ in ids),
        )
    marked = {result.student for result in results}
    for paper in key.papers:
        if paper.student and paper.student not in marked:
            yield (paper.code, paper.student.id, paper.student.name, paper.student.email, *[""] * (4 + len(ids)))


def review_table(results: Sequence[Result]) -> Rows:
    """Laid out like the overrides file, so that its rows can be scored and pasted there."""
    yield (*HEADER, "out_of", "verdict", "answer")
    for result in results:
        for part in (part for part in result.parts if part.pending):
            who = result.student.identity if result.student else ""
            yield (result.paper, who, part.id, "", "", _points(part.out_of), part.verdict, part.typed)


def _scaled(key: Key, results: Sequence[Result]) -> Iterator[tuple[Student, str]]:
    """A gradebook column has one maximum, though picked problems may differ in points."""
    most = key.out_of
    for result in results:
        if result.student:
            yield result.student, _points(result.score * most / (result.out_of or 1))


def canvas_gradebook(key: Key, results: Sequence[Result]) -> Rows:
    yield ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", key.quiz.title)
    yield ("Points Possible", "", "", "", "", _points(key.out_of))
    for student, score in _scaled(key, results):
        yield (
            student.name or student.identity,
            student.lms_id,
            student.id,
            student.login or student.email,
            student.section,
            score,
        )


def moodle_gradebook(key: Key, results: Sequence[Result]) -> Rows:
    """One user that Moodle cannot find aborts the import, so a row with nothing to find them by is left out."""
    yield ("ID number", "Email address", "Username", "Name", key.quiz.title)
    for student, score in _scaled(key, results):
        if student.id or student.email or student.login:
            yield (student.id, student.email, student.login, student.name, score)
