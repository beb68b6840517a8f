"""Which paper each submission answers. Where that is in doubt it is reported, and not marked."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from slopewise.handin.submission import Submission, Unmatched
from slopewise.issue.codes import tidy_code
from slopewise.key import Key, Paper, Student
from slopewise.mark.moodle_attempts import moodle_attempt

Keep = Literal["latest", "first"]


class Attempt(Struct, frozen=True):
    paper: Paper  # With the student who answered it.
    submission: Submission

    @property
    def owner(self) -> str:
        """Several students may share an unnamed paper, as with versions A to D."""
        return self.paper.student.identity.casefold() if self.paper.student else self.paper.code


def _name_key(name: str) -> str:
    return " ".join(sorted(name.casefold().replace(",", " ").split()))


class Directory:
    def __init__(self, key: Key) -> None:
        self.key = key
        self.by_code = {paper.code: paper for paper in key.papers}
        self._by_handle: dict[str, list[Paper]] = defaultdict(list)
        self._by_number: dict[str, list[Paper]] = defaultdict(list)
        self._by_name: dict[str, list[Paper]] = defaultdict(list)
        for paper in key.papers:
            if student := paper.student:
                for handle in {student.id.casefold(), student.email.casefold(), student.login.casefold()} - {""}:
                    self._by_handle[handle].append(paper)
                self._by_number[student.id.lstrip("0")].append(paper)
                self._by_name[_name_key(student.name)].append(paper)

    def papers_of(self, student: Student) -> dict[str, Paper]:
        """By ID, email or username. A name counts only where the roster gives nothing else."""
        handles = [student.id, student.email, student.login, student.name]
        found = [paper for handle in handles if handle for paper in self._by_handle.get(handle.casefold(), ())]
        if not found and student.id.isdigit() and student.id.strip("0"):
            # Spreadsheets drop leading zeros.
            found = self._by_number.get(student.id.lstrip("0"), [])
        if not found and student.name:
            named = self._by_name.get(_name_key(student.name), [])
            found = [paper for paper in named if paper.student and paper.student.identity == paper.student.name]
        return {paper.code: paper for paper in found}

    def paper_for(self, submission: Submission, notes: list[str]) -> Paper:
        code, student = tidy_code(submission.code), submission.student
        owned = self.papers_of(student)
        if len(owned) > 1:
            holders = " and ".join(paper.student.label for paper in owned.values() if paper.student)
            raise Unmatched(f"the ID and email in this row point to different students, {holders}")
        if submission.moodle:
            known = next((paper.student for paper in owned.values()), None)
            if not student.identity:
                raise Unmatched("the row names no student")
            if self._by_name and not known:
                notes.append(f"{submission.place}: {student.label} is not on the roster, but was marked.")
            return Paper("", known or student, "", ())
        if code in self.key.retired:
            raise Unmatched(f"paper {code} has been replaced (its key is in instructor/earlier-keys)")
        if paper := self.by_code.get(code):
            if paper.student and owned and code not in owned:
                raise Unmatched(f"paper {code} belongs to {paper.student.label}, but the row names {student.label}")
            return paper if paper.student or not student.identity else replace(paper, student=student)
        if owned:
            (paper,) = owned.values()
            if code:
                notes.append(
                    f"{submission.place}: there is no paper '{submission.code}'; marked as {student.label}'s "
                    f"own, {paper.code}."
                )
            return paper
        if code:
            raise Unmatched(
                f"there is no paper '{submission.code}'{f' (from {student.label})' if student.identity else ''}"
            )
        raise Unmatched(
            f"unknown student {student.label}; a paper code, ID or email is needed"
            if student.identity
            else "the row names no paper or student"
        )


def match(key: Key, submissions: Iterable[Submission], keep: Keep, notes: list[str]) -> list[Attempt]:
    """One attempt for each student, in the order of the key."""
    directory = Directory(key)
    by_owner: dict[str, list[Attempt]] = defaultdict(list)
    for submission in submissions:
        try:
            paper = directory.paper_for(submission, notes)
            if submission.moodle:
                paper, submission = moodle_attempt(directory.by_code, paper, submission)
        except Unmatched as reason:
            notes.append(f"{submission.place}: {reason}; not marked.")
            continue
        attempt = Attempt(paper, submission)
        # Two unnamed papers under one name may be two students.
        is_sure = (
            submission.moodle
            or directory.by_code[paper.code].student
            or submission.student.identity != submission.student.name
        )
        by_owner[attempt.owner if is_sure else f"{attempt.owner} {paper.code}"].append(attempt)
    attempts = [_chosen(repeats, keep, notes) for repeats in by_owner.values()]
    answered = {attempt.owner for attempt in attempts}
    if missing := [
        paper.student.label
        for paper in key.papers
        if paper.student and paper.student.identity.casefold() not in answered
    ]:
        notes.append(f"No answers from {len(missing)} of the students: {', '.join(missing)}.")
    position = {paper.code: index for index, paper in enumerate(key.papers)}
    return sorted(attempts, key=lambda attempt: 0 if attempt.submission.moodle else position[attempt.paper.code])


def _chosen(repeats: list[Attempt], keep: Keep, notes: list[str]) -> Attempt:
    """By time where all have one, and otherwise by their order in the files."""
    if len(repeats) == 1:
        return repeats[0]
    if all(attempt.submission.time for attempt in repeats):
        repeats.sort(key=lambda attempt: attempt.submission.time or datetime.min)
    if keep == "first":
        repeats.reverse()
    chosen = repeats[-1]
    who = chosen.paper.student.label if chosen.paper.student else f"Paper {chosen.paper.code}"
    notes.append(f"{who}: {len(repeats)} submissions; the {keep} counts ({chosen.submission.place}).")
    # A file that covers only some parts, such as a second form, leaves the other answers standing.
    same_paper = [
        each.submission for each in repeats if each.paper.code == chosen.paper.code and not each.submission.seals
    ]
    if chosen.submission.seals or chosen.submission.moodle:
        return chosen
    answers = {part: typed for each in same_paper for part, typed in each.answers.items()}
    return Attempt(chosen.paper, replace(chosen.submission, answers=answers))
