"""The command line: it parses arguments, calls the public API and prints what comes back."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

import slopewise
from slopewise.cli import terminal
from slopewise.cli.terminal import sentence
from slopewise.errors import SlopewiseError
from slopewise.version import VERSION

_FILE = click.Path(path_type=Path, readable=False)
_ALLOW = click.option(
    "--allow", multiple=True, type=_FILE, metavar="FOLDER", help="Let the spec read files from this folder too."
)
_TEMPLATES = click.option(
    "--templates", type=_FILE, metavar="FOLDER", help="Templates of your own, used in place of the bundled ones."
)
_SEED = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="S", help="The same seed gives the same data."
)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _data_options(command: Any) -> Any:
    for option in (
        click.option("--locale", metavar="CODE", help="Such as en or de: says how to read 1,234."),
        click.option("--at", type=float, metavar="X", help="The x to predict at."),
        click.option("--y", metavar="COLUMN", help="The response variable."),
        click.option("--x", metavar="COLUMN", help="The explanatory variable."),
        click.argument("data", type=_FILE),
    ):
        command = option(command)
    return command


def _print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=1))


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION)
def cli() -> None:
    """Auto-graded regression exercises from a short YAML spec.

    SPEC is a problem file, a quiz file or a name from "slopewise list". Try: slopewise preview study_time --open
    """


@cli.command()
@click.argument("spec")
@click.option("--variants", type=int, metavar="N", help="How many papers (default: 1).")
@click.option("--roster", type=_FILE, metavar="FILE", help="A class list, CSV or xlsx: one paper for each student.")
@_SEED
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["html,md"],
    metavar="F,F...",
    help="html, md (the default two), practice, moodle, canvas, canvas-versions, qti21, blackboard, scorm.",
)
@click.option("--out", type=_FILE, metavar="DIR", help="Where to write (default: output/NAME).")
@click.option("--redraw", is_flag=True, help="Replace every issued paper. The old key is kept.")
@click.option("--reissue", multiple=True, metavar="WHO", help="A new paper for this student ID, email or paper code.")
@_TEMPLATES
@_ALLOW
def build(spec: str, **options: Any) -> None:
    """Issue papers, with answer keys and LMS files."""
    with terminal.progress_bar("writing") as progress:
        built = slopewise.build(spec, progress=progress, **options)
    terminal.warn(built.notes)
    total = len(built.key.papers)
    papers = sentence("some_new" if built.new_papers < total else "papers", count=total, new=built.new_papers)
    made = {"folder": built.folder, "formats": ", ".join(built.formats) or sentence("only_key"), "seed": built.key.seed}
    click.echo(sentence("built", papers=papers, **made) if total else sentence("built_practice", **made))
    click.echo(sentence("open", path=built.folder / "instructor" / "index.html"))


@cli.command()
@click.argument("folder", metavar="DIR", type=_FILE)
@click.argument("responses", nargs=-1, required=True, type=_FILE)
@click.option(
    "--keep",
    type=click.Choice(["latest", "first"]),
    default="latest",
    help="Which repeated submission counts (default: latest).",
)
@click.option(
    "--overrides", type=_FILE, metavar="FILE", help="Your own scores, besides those in DIR/instructor/overrides.csv."
)
@_TEMPLATES
@_JSON
def grade(as_json: bool, **options: Any) -> None:
    """Mark answers, and write gradebooks, feedback and a class report.

    RESPONSES are CSV or xlsx tables, saved answer files, or folders or zips of those files.
    """
    with terminal.progress_bar("marking") as progress:
        grading = slopewise.grade(progress=progress, **options)
    terminal.warn([*grading.notes, *(sentence("changed", change=change) for change in grading.changes)])
    if as_json:
        _print_json(grading.results)
        return
    terminal.scores(grading.results)
    if pending := sum(result.pending for result in grading.results):
        click.echo("\n" + sentence("to_review", count=pending, path=grading.folder / "to-review.csv"))
        click.echo(sentence("score_them", path=grading.folder.parent / "overrides.csv"))
    click.echo("\n" + sentence("open", path=grading.folder / "report.html"))


@cli.command()
@_data_options
@_JSON
def solve(data: Path, x: str | None, y: str | None, at: float | None, locale: str | None, as_json: bool) -> None:
    """Show the worked regression for a data file."""
    dataset = slopewise.read_data(data, x, y, locale)
    terminal.warn(dataset.notes)
    if as_json:
        _print_json(dataset.fit(at))
        return
    from slopewise.cli.tutor import show_solution

    exercise = slopewise.worked_solution(dataset, at)
    n = int(exercise.variant.numbers["n"])
    is_named = (dataset.x.name, dataset.y.name) != ("x", "y")
    terminal.say(sentence("observations" if is_named else "unnamed", n=n, x=dataset.x.name, y=dataset.y.name) + "\n")
    show_solution(exercise)


@cli.command()
@_data_options
@click.argument("answers", nargs=-1, required=True, metavar="NAME=ANSWER...")
@click.option("--observed", type=float, metavar="Y", help="The y of a residual, if it is not in the data.")
@click.option("--level", type=float, metavar="C", help="The level of an interval (default: 0.95).")
@click.option(
    "--working-decimals", type=click.IntRange(0, 12), metavar="N", help="The places that you kept in your working."
)
@_JSON
def check(
    data: Path,
    x: str | None,
    y: str | None,
    locale: str | None,
    answers: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Check your own answers for a data file, such as slope=1.3 intercept=40."""
    for answer in answers:
        if "=" not in answer:
            raise SlopewiseError(f"write each answer as NAME=ANSWER with no spaces, like slope=1.3, not '{answer}'.")
    dataset = slopewise.read_data(data, x, y, locale)
    terminal.warn(dataset.notes)
    results = slopewise.check(dataset, dict(answer.split("=", 1) for answer in answers), **options)
    if as_json:
        _print_json(results)
        return
    from slopewise.cli.tutor import show_verdict

    for result in results:
        show_verdict(f"{result.ask} = {result.typed}: ", result)
    if any(result.verdict != "correct" for result in results):
        click.echo("\n" + sentence("see_solve"))


@cli.command()
@click.argument("spec")
@_SEED
@_ALLOW
def practice(spec: str, **options: Any) -> None:
    """Answer a problem here in the terminal, and be marked as you go."""
    from slopewise.cli.tutor import tutor

    tutor(slopewise.practice(spec, **options))


@cli.command()
@click.argument("spec")
@click.option("--variants", type=click.IntRange(1, 50), default=3, metavar="N", help="How many (default: 3).")
@_SEED
@click.option("--out", type=_FILE, metavar="FILE", help="Where to write (default: output/NAME-preview.html).")
@click.option("--open", "launch", is_flag=True, help="Open the page in your browser.")
@_TEMPLATES
@_ALLOW
def preview(spec: str, out: Path | None, launch: bool, **options: Any) -> None:
    """Write one page of a few variants beside their keys. Nothing is issued."""
    page = slopewise.preview(spec, **options)
    if out is None or out.suffix.lower() not in (".html", ".htm"):
        out = (out or Path("output")) / f"{Path(spec).stem}-preview.html"
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8")
    click.echo(sentence("open", path=out))
    if launch:
        click.launch(str(out.resolve()))


@cli.command()
@click.argument("spec")
@click.option(
    "--variants", type=click.IntRange(1, 5000), default=300, metavar="N", help="How many to try (default: 300)."
)
@_ALLOW
@_JSON
def validate(spec: str, as_json: bool, **options: Any) -> None:
    """Try a spec on hundreds of variants, and report its answers, redraws and clashes."""
    reports = slopewise.validate(spec, **options)
    if as_json:
        _print_json(reports)
        return
    for report in reports:
        terminal.validation(report)


@cli.command()
@click.argument("file", type=_FILE, default="my_problem.yaml")
@click.option("--from", "copy_of", metavar="NAME", help="Copy this bundled problem or quiz.")
def new(file: Path, copy_of: str | None) -> None:
    """Start a spec of your own. A bundled name as FILE gives a copy of it."""
    path = slopewise.new(file, copy_of)
    click.echo(sentence("wrote", path=path))


@cli.command("list")
@click.option("--topic", help="Only those with this topic.")
@click.option("--difficulty", type=click.Choice(["easy", "medium", "hard"]))
@click.option("--parts", is_flag=True, help="List the built-in parts instead.")
def list_(topic: str | None, difficulty: str | None, parts: bool) -> None:
    """List the bundled problems and quizzes."""
    if parts:
        terminal.table(
            ("Part", "Answer", "Options"),
            [(ask, kind, ", ".join(keys)) for ask, kind, keys in slopewise.list_parts()],
            3,
        )
        return
    found = slopewise.list_bundled(topic, difficulty)
    rows = [
        (each.name, "quiz" if each.is_quiz else each.difficulty, each.title, ", ".join(each.topics)) for each in found
    ]
    terminal.table(("Name", "Level", "Title", "Topics"), rows, 4)


@cli.command()
def schema() -> None:
    """Print the JSON Schema that gives an editor completion for specs."""
    _print_json(slopewise.schema())


def main() -> None:
    # Starting BLAS threads that are never used, and collecting garbage among imports, would add a tenth to a short run.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cli()
    except (SlopewiseError, OSError) as error:
        message = SlopewiseError(f"{error.strerror}.", error.filename) if isinstance(error, OSError) else error
        click.echo(f"Error: {terminal.printable(str(message))}", err=True)
        sys.exit(1)
