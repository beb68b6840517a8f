"""Which attempt each of the instructor's own scores belongs to."""

from collections import defaultdict
from collections.abc import Sequence

from slopewise.errors import SlopewiseError
from slopewise.handin.overrides import Override
from slopewise.issue.codes import tidy_code
from slopewise.key import Key, Student
from slopewise.mark.matching import Attempt, Directory


def _handles(student: Student | None) -> set[str]:
    fields = (student.id, student.id.lstrip("0"), student.email, student.login, student.identity) if student else ()
    return {field.casefold() for field in fields} - {""}


def overrides_by_attempt(
    key: Key, attempts: Sequence[Attempt], overrides: Sequence[Override], notes: list[str]
) -> list[dict[str, Override]]:
    by_code, by_handle = defaultdict(set), defaultdict(set)
    for index, attempt in enumerate(attempts):
        by_code[attempt.paper.code].add(index)
        for handle in _handles(attempt.paper.student):
            by_handle[handle].add(index)
    directory = Directory(key)
    found: list[dict[str, Override]] = [{} for _ in attempts]
    for override in overrides:
        code, student = tidy_code(override.who.code), override.who.student
        clues = [by_code[code]] if code else []
        clues += [by_handle[student.identity.casefold()]] if student.identity else []
        fits = set.intersection(*clues) if clues else set()
        if not fits and (code in directory.by_code or code in key.retired or directory.papers_of(student)):
            notes.append(f"{override.who.place}: nothing that was marked fits this row; the override is not used.")
            continue
        if len(fits) != 1:
            fault = "fits several students. Add the student's ID" if fits else "names no paper or student of this quiz"
            raise SlopewiseError(f"this row {fault}.", override.file, override.line)
        (index,) = fits
        points = {part.id: part.points for variant in attempts[index].paper.problems for part in variant.parts}
        if override.part not in points:
            raise SlopewiseError(f"this paper has no part '{override.part}'.", override.file, override.line)
        if not 0 <= override.score <= points[override.part]:
            message = f"the score for {override.part} must be from 0 to {points[override.part]:g}."
            raise SlopewiseError(message, override.file, override.line)
        found[index][override.part] = override
    return found
