"""Marking what was handed in, and writing the reports."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from slopewise.errors import SlopewiseError
from slopewise.folder import writing_to
from slopewise.handin.handed_in import read_handed_in
from slopewise.handin.overrides import HEADER, Override, read_overrides
from slopewise.handin.responses import Names
from slopewise.issue.issued import Progress
from slopewise.issue.reopen import reopen
from slopewise.key import KEY, Key, Student
from slopewise.mark.matching import Attempt, Keep, match
from slopewise.mark.overriding import overrides_by_attempt
from slopewise.mark.results import PartResult, Result, changes
from slopewise.mark.verdicts import HEADINGS
from slopewise.render.job import Job, paper_name
from slopewise.render.spreadsheet import as_csv
from slopewise.report import gradebooks
from slopewise.report.remarks import Markable, markables
from slopewise.report.summary import summarise
from slopewise.tables.grid import heading

_BOM = "\ufeff"  # Without it Excel garbles accents.


@dataclass(frozen=True)
class Grading:
    results: tuple[Result, ...]
    notes: tuple[str, ...]  # Unknown, missing and repeated submissions, damaged files and unreadable answers.
    changes: tuple[str, ...]  # Marks that differ from the last grading's.
    folder: Path  # Of the reports.


def grade(
    folder: str | Path,
    responses: str | Path | Sequence[str | Path],
    *,
    keep: Keep = "latest",
    overrides: str | Path | None = None,
    templates: str | Path | None = None,
    progress: Progress | None = None,
) -> Grading:
    """Mark tables, answer files, folders or zips against the key of a build, and write the reports beside it.

    `keep` says which of a student's submissions counts. Scores in instructor/overrides.csv, and in the file
    `overrides`, replace the marker's. Raises SlopewiseError, and then changes nothing.
    """
    root, home = _locate(Path(folder))
    paths = [Path(responses)] if isinstance(responses, str | Path) else list(map(Path, responses))
    notes: list[str] = []
    with writing_to(root) as writer:
        issued = reopen(root / home / "key.json", progress)
        key = issued.key
        if not key.papers:
            raise SlopewiseError("this build issued no papers; it holds only a practice page.", root)
        names = _part_names(key)
        attempts = match(key, read_handed_in(paths, names, key.quiz.decimal_mark, notes), keep, notes)
        attempts = _without_superseded(attempts, root / home / "earlier-keys", notes)
        own_file, reports = Path(home, "overrides.csv"), Path(home, "grades").as_posix()
        files = [*[root / own_file] * (root / own_file).exists(), *([Path(overrides)] if overrides else [])]
        by_hand = overrides_by_attempt(
            key, attempts, [row for file in files for row in read_overrides(file, names, notes)], notes
        )

        job = Job(issued, writer, None if templates is None else Path(templates), notes)
        writer.start("grades")
        pages: dict[str, Result] = {}
        marked = job.issued.by_paper(markables, [attempt.paper for attempt in attempts])
        for attempt, own, (paper, made) in zip(attempts, by_hand, marked, strict=True):
            if (answers := _unsealed(attempt, made, notes)) is not None:
                name = f"feedback/{paper_name(paper.code, paper.student)}"
                page = f"{name}.html" if f"{name}.html" not in pages else f"{name}-{len(pages)}.html"
                pages[page] = _mark_paper(job, attempt, made, answers, own, f"{reports}/{page}")
        if not pages:
            raise SlopewiseError(f"nothing could be marked. {' '.join(notes[:3]) or 'No answers were found.'}")
        changed = changes(_last_results(root / reports / "results.json"), list(pages.values()))
        _write_reports(job, reports, pages, changed)
        if not (root / own_file).exists():
            writer.write(own_file.as_posix(), as_csv([HEADER]), keep=True)
        writer.commit()
    return Grading(tuple(pages.values()), tuple(notes), tuple(changed), root / reports)


def _locate(given: Path) -> tuple[Path, str]:
    """The folder to write in, and where in it the key is. The key itself, or its own folder, may be named too."""
    folder = given.parent if given.is_file() and given.name == "key.json" else given
    if (folder / KEY).exists() or (folder / ".slopewise" / "committed").exists():
        return folder, "instructor" if not (folder / "key.json").exists() else "."
    if not (folder / "key.json").exists():
        raise SlopewiseError("there is no instructor/key.json here. Name the folder that build wrote.", given)
    return (folder.resolve().parent, "instructor") if folder.resolve().name == "instructor" else (folder, ".")


def _part_names(key: Key) -> Names:
    ids: dict[str, set[str]] = defaultdict(set)
    for ask, id_ in {
        (part.ask, part.id) for paper in key.papers for variant in paper.problems for part in variant.parts
    }:
        ids[heading(ask)].add(id_)
    return Names(set().union(*ids.values()), {ask: min(found) for ask, found in ids.items() if len(found) == 1})


def _without_superseded(attempts: list[Attempt], archive: Path, notes: list[str]) -> list[Attempt]:
    """A row with no code is not for the new paper if its very answers were graded on the one that it replaced."""

    def given(student: Student | None, answers: Mapping[str, str]) -> tuple[str, frozenset[tuple[str, str]]]:
        return student.identity if student else "", frozenset(item for item in answers.items() if item[1])

    graded = (result for path in archive.glob("*/graded.json") for result in _last_results(path))
    old = {given(result.student, {part.id: part.typed for part in result.parts}): result.paper for result in graded}
    kept = []
    for attempt in attempts:
        paper, submission = attempt.paper, attempt.submission
        if submission.code or (code := old.get(given(paper.student, submission.answers), paper.code)) == paper.code:
            kept.append(attempt)
        else:
            notes.append(
                f"{submission.place}: these are the answers to paper {code}, which has been replaced; not marked."
            )
    return kept


def _unsealed(attempt: Attempt, made: list[Markable], notes: list[str]) -> Mapping[str, str] | None:
    """The answers under today's question numbers; None if a saved file belongs to other data."""
    submission = attempt.submission
    if not submission.seals:
        return submission.answers
    ids = {item.seal: item.id for each in made for item in each.exercise.sheet.items}
    if not ids.keys() >= set(submission.seals.values()):
        notes.append(f"{submission.place}: these answers are to another quiz's questions; not marked.")
        return None
    return {ids[seal]: submission.answers.get(old_id, "") for old_id, seal in submission.seals.items()}


def _mark_paper(
    job: Job, attempt: Attempt, made: list[Markable], answers: Mapping[str, str], own: Mapping[str, Override], page: str
) -> Result:
    templates, paper = job.templates("html"), attempt.paper
    parts: list[PartResult] = []
    remarks = {}
    for part, feedback in (marked for each in made for marked in each.mark(answers, templates.plain)):
        if override := own.get(part.id):
            part = replace(part, score=override.score, overridden=True, comment=override.comment)
        elif part.verdict == "unreadable":
            who = paper.student.label if paper.student else paper.code
            job.notes.append(
                f"{attempt.submission.place}: {who}'s answer to {part.id} is unreadable: '{part.typed[:60]}'."
            )
        parts.append(part)
        title = "Marked by your instructor." if part.overridden else HEADINGS[part.verdict]
        remarks[part.id] = (
            asdict(part) | {"heading": title, "feedback": feedback} | ({"verdict": ""} if part.overridden else {})
        )
    result = Result(paper.code, paper.student, round(sum(part.score for part in parts), 4), paper.out_of, tuple(parts))
    exercises = [each.exercise for each in made]
    job.writer.write(
        page,
        templates.render(
            "html/feedback.html.j2",
            title=f"{job.quiz.title}: feedback",
            result=result,
            exercises=exercises,
            remarks=remarks,
        ),
    )
    return result


def _last_results(path: Path) -> list[Result]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=list[Result])
    except (FileNotFoundError, msgspec.DecodeError):
        return []


def _write_reports(job: Job, reports: str, pages: dict[str, Result], changed: list[str]) -> None:
    key, results, writer = job.issued.key, list(pages.values()), job.writer
    writer.write(f"{reports}/results.json", msgspec.json.encode(results))
    writer.write(f"{reports}/scores.csv", _BOM + as_csv(gradebooks.scores_table(key, results)))
    if any(result.pending for result in results):
        writer.write(f"{reports}/to-review.csv", _BOM + as_csv(gradebooks.review_table(results)))
    if any(result.student for result in results):
        writer.write(f"{reports}/canvas-gradebook.csv", as_csv(gradebooks.canvas_gradebook(key, results)))
        writer.write(f"{reports}/moodle-gradebook.csv", as_csv(gradebooks.moodle_gradebook(key, results)))
    report = job.templates("html").stream(
        "html/report.html.j2",
        title=f"{job.quiz.title}: class report",
        results=results,
        pages=list(pages),
        summary=summarise(results),
        notes=[*job.notes, *(f"Changed since the last grading: {change}" for change in changed)],
    )
    writer.write(f"{reports}/report.html", report)
