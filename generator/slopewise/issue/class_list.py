"""A new roster laid over the students who already have papers."""

from collections.abc import Sequence

from msgspec.structs import replace

from slopewise.errors import SlopewiseError
from slopewise.key import Paper, Student

People = list[tuple[Student | None, Paper | None]]


def _handles(student: Student) -> set[tuple[str, str]]:
    return {
        (field, value.casefold()) for field in ("id", "email", "login", "lms_id") if (value := getattr(student, field))
    }


def with_roster(people: People, roster: Sequence[Student], notes: list[str]) -> People:
    earlier = {index: student for index, (student, _) in enumerate(people) if student}
    known = {handle: index for index, old in earlier.items() for handle in _handles(old)}
    listed = {student.id for student in roster}
    # A spreadsheet may have dropped leading zeros since the last build, or that roster may have had only names.
    unpadded = {old.id.lstrip("0"): index for index, old in earlier.items() if old.id and old.id not in listed}
    named = {old.name: index for index, old in earlier.items() if not _handles(old)}
    updated, seen = list(people), set[int]()
    for student in roster:
        fits = {known[handle] for handle in _handles(student) if handle in known}
        index = min(fits) if fits else unpadded.get(student.id.lstrip("0") or "-", named.get(student.name))
        if index is None or (index in seen and not fits):
            updated.append((student, None))
            continue
        old = earlier[index]
        if len(fits) > 1 or index in seen or _is_someone_else(old, student):
            holders = " and ".join(earlier[each].label for each in sorted(fits | {index}))
            message = f"on the roster, {student.label} has the ID or email that was issued to {holders}."
            raise SlopewiseError(f"{message} Keep each student's ID as it was.")
        seen.add(index)
        kept = {field: getattr(old, field) for field in Student.__struct_fields__ if not getattr(student, field)}
        if old.id and old.id.lstrip("0") == student.id:
            kept["id"] = old.id
        updated[index] = replace(student, **kept), people[index][1]
    if gone := [old.label for index, old in earlier.items() if index not in seen]:
        notes.append(f"Not on this roster, but their papers are kept: {', '.join(gone)}.")
    return updated


def _is_someone_else(old: Student, new: Student) -> bool:
    """The same ID, but neither the email nor any part of the name."""
    words = [set(student.name.casefold().replace(",", " ").split()) for student in (old, new)]
    return all(words) and not words[0] & words[1] and _handles(old) & _handles(new) <= {("id", new.id.casefold())}
