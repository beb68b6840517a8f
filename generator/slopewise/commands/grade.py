"""Marking what was handed in, and writing the reports."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from slopewise.errors import SlopewiseError
from slopewise.folder import writing_to
from slopewise.handin.handed_in import read_handed_in
from slopewise.handin.overrides import HEADER, read_overrides
from slopewise.handin.responses import Names
from slopewise.issue.issued import Progress
from slopewise.issue.reopen import reopen
from slopewise.key import KEY, Key
from slopewise.mark.matching import Keep, match
from slopewise.mark.overriding import overrides_by_attempt
from slopewise.mark.results import Result, changes
from slopewise.render.job import Job, paper_name
from slopewise.render.spreadsheet import as_csv
from slopewise.report.earlier import last_results, without_old_numbering, without_superseded
from slopewise.report.feedback import mark_paper, unsealed
from slopewise.report.files import write_reports
from slopewise.report.remarks import markables
from slopewise.tables.grid import heading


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
        archive = root / home / "earlier-keys"
        attempts = without_superseded(attempts, archive, notes)
        attempts = without_old_numbering(attempts, archive, key.quiz.decimal_mark, notes)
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
            if (answers := unsealed(attempt, made, notes)) is not None:
                name = f"feedback/{paper_name(paper.code, paper.student)}"
                page = f"{name}.html" if f"{name}.html" not in pages else f"{name}-{len(pages)}.html"
                pages[page] = mark_paper(job, attempt, made, answers, own, f"{reports}/{page}")
        if not pages:
            raise SlopewiseError(f"nothing could be marked. {' '.join(notes[:3]) or 'No answers were found.'}")
        changed = changes(last_results(root / reports / "results.json"), list(pages.values()))
        write_reports(job, reports, pages, changed)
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
