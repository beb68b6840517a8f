"""Issuing papers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from slopewise.commands.formats import FORMATS, format_names
from slopewise.commands.proofread import proofread
from slopewise.errors import SlopewiseError
from slopewise.folder import Writer, writing_to
from slopewise.handin.roster import read_roster
from slopewise.issue.changes import check_unaltered, refusal
from slopewise.issue.issued import Issued, Progress
from slopewise.issue.papers import compile_quiz, fill_papers, spare_variants
from slopewise.issue.recipients import Request, recipients
from slopewise.issue.reopen import reopen
from slopewise.key import KEY, Key, encode_key
from slopewise.render.index import write_index
from slopewise.render.job import Job
from slopewise.spec.load import Loaded, load


@dataclass(frozen=True)
class Build:
    folder: Path
    key: Key
    new_papers: int
    formats: tuple[str, ...]
    notes: tuple[str, ...]


def build(
    spec: str | Path,
    out: str | Path | None = None,
    *,
    variants: int | None = None,
    roster: str | Path | None = None,
    seed: int | None = None,
    formats: str | Sequence[str] = ("html", "md"),
    templates: str | Path | None = None,
    redraw: bool = False,
    reissue: Sequence[str] = (),
    allow: Sequence[str | Path] = (),
    progress: Progress | None = None,
) -> Build:
    """Write papers, keys and exports for a spec file or a bundled name into `out` (by default output/NAME).

    Building into the same folder again keeps the data of every issued paper, unless `redraw` replaces them all or
    `reissue` names students or paper codes. Raises SlopewiseError, and then changes nothing.
    """
    if variants is not None and roster is not None:
        raise SlopewiseError("give --variants or --roster, not both.")
    if variants is not None and variants < 1:
        raise SlopewiseError("--variants must be at least 1.")
    asked = format_names(formats)
    loaded = load(spec, allow)
    problems = compile_quiz(loaded.quiz, loaded.problem_sources)
    notes = list(loaded.notes)
    students = None if roster is None else read_roster(Path(roster), notes)
    folder = Path("output", loaded.quiz.name) if out is None else Path(out)
    with writing_to(folder) as writer:
        if KEY in writer.all_names() and not (folder / KEY).exists() and (folder / "students").exists() and not redraw:
            raise SlopewiseError(
                "the key of the papers here is missing. Restore it, or add --redraw to start afresh.", folder / KEY
            )
        issued = reopen(folder / KEY) if (folder / KEY).exists() else None
        if issued and not redraw:
            check_unaltered(issued, loaded, problems)
        earlier = issued.key if issued else None
        if variants is None and students is None and not (earlier and earlier.papers):
            variants = int(any(FORMATS[name].for_marks for name in asked))
        key = recipients(loaded, earlier, Request(variants, students, seed, redraw, reissue), notes)
        key = fill_papers(key, problems, notes)
        samples = {variant.id: variant for paper in key.papers[:100] for variant in paper.problems}
        for name, problem in problems.items():
            proofread(loaded, problem, samples.get(name) or spare_variants(problem, "proof", 1, 1)[0])
        if earlier and key != earlier:
            _keep_if_outdated(earlier, key, loaded, writer, notes)
            # Files of other formats would now be out of step with the key.
            asked += [name for name in FORMATS if name in writer.manifest and name not in asked]

        if len(key.papers) == 1 and not {"html", "md"}.issuperset(name for name in asked if FORMATS[name].for_marks):
            notes.append("With one paper, every student in the LMS gets the same data. Add --variants 30, say.")

        job = Job(Issued(key, problems, progress), writer, None if templates is None else Path(templates), notes)
        for name in asked:
            writer.start(name)
            FORMATS[name].write(job)
        writer.start("key")
        writer.write(KEY, encode_key(key))
        files = {path: text for each in FORMATS.values() for path, text in each.files.items()}
        write_index(job, files | {KEY: "the record of what was issued, which grading needs"})
        made = tuple(name for name in asked if writer.wrote(name))
        writer.commit()
    old_codes = {paper.code for paper in earlier.papers} if earlier else set()
    return Build(folder, key, sum(paper.code not in old_codes for paper in key.papers), made, tuple(notes))


def _keep_if_outdated(earlier: Key, key: Key, loaded: Loaded, writer: Writer, notes: list[str]) -> None:
    """Keep the old key whenever answers to an old paper could no longer be marked with the new one."""

    def labels(of: Key) -> dict[tuple[str, str, str], str]:
        return {
            (paper.code, each.id, part.name): part.id
            for paper in of.papers
            for each in paper.problems
            for part in each.parts
        }

    now = labels(key)
    renumbered = any(now.get(part, label) != label for part, label in labels(earlier).items())
    if renumbered and writer.manifest.get("grades"):
        raise refusal("answers have been graded under the old question numbers, and those changed", loaded.source)
    if renumbered:
        notes.append("The question numbers changed. Hand out the new papers; saved answer files still match.")
    if renumbered or key.retired != earlier.retired:
        name = next(
            name for number in count(1) if not (writer.folder / (name := f"instructor/earlier-keys/{number}")).exists()
        )
        writer.write(f"{name}/key.json", (writer.folder / KEY).read_bytes(), keep=True)
        if (results := writer.folder / "instructor/grades/results.json").exists():
            writer.write(f"{name}/graded.json", results.read_bytes(), keep=True)
        notes.append(f"The old key is kept in {writer.folder / name}; grade that folder to mark the old papers.")
