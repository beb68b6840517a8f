"""The practice page."""

import base64
import zlib
from hashlib import blake2s

import msgspec

from slopewise.graph.catalogue import QUANTITIES
from slopewise.graph.routes import Graph
from slopewise.issue.papers import spare_variants
from slopewise.key import Variant
from slopewise.mark.scheme import Scheme, schemes
from slopewise.render.browser_rules import browser_rules, checking_data
from slopewise.render.environment import Templates
from slopewise.render.job import Job
from slopewise.render.spreadsheet import as_csv
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.sheet.phrases import axis_title
from slopewise.sheet.plots import plot

PRACTICE_PAGE = "practice/index.html"
_LEAST_SQUARES = {"least_squares", "ss_residual", "ss_other_line", "better_line"}


def write_practice(job: Job) -> None:
    if page := practice_page(job, scorm=False):
        job.writer.write(PRACTICE_PAGE, page)


def practice_page(job: Job, *, scorm: bool) -> str | None:
    """None if every problem would give away the answers of a paper for marks."""
    key, templates = job.issued.key, job.templates("html")
    for_marks = bool(key.papers) and not key.quiz.settings.self_check
    problems: list[dict[str, object]] = []
    shown: list[Variant] = []
    for name, problem in job.issued.problems.items():
        issued = job.issued.variants(name) if for_marks else []
        size = key.quiz.settings.practice_variants
        # A late student could still pick a problem that no paper has yet.
        spoils = problem.data.fixed and for_marks
        variants = [] if spoils else spare_variants(problem, f"{key.seed}/practice", size, len(problems) + 1, issued)
        if not variants:
            note = f"'{name}' is left out of the practice page: it has no data but that on the papers for marks."
            job.note_once(note)
            continue
        shown += variants
        found = exercises(key.quiz, problem, variants)
        data = [
            _variant_data(each, scheme, templates)
            for each, scheme in zip(found, schemes(key.quiz, problem, variants), strict=True)
        ]
        problems.append(
            {
                "title": found[0].sheet.title,
                "points": sum(part.points for part in problem.auto_marked),
                "aboutLeastSquares": any(part.question.ask in _LEAST_SQUARES for part in problem.parts),
                "variants": base64.b64encode(zlib.compress(msgspec.json.encode(data))).decode(),
            }
        )
    if not problems:
        return None
    graph = Graph(QUANTITIES, ["x", "y", "intercept_a", "slope_a"])
    practice = {
        "id": blake2s(
            msgspec.json.encode([(each.id, each.x, each.y, each.numbers, len(each.parts)) for each in shown]),
            digest_size=6,
        ).hexdigest(),
        "problems": problems,
        "sumOfSquares": graph.written_out("ss_line_a", ["slope_a"]),
    }
    rules = browser_rules(key.quiz.decimal_mark, shown)
    return templates.render("html/practice.html.j2", title=key.quiz.title, practice=practice, rules=rules, scorm=scorm)


def _variant_data(exercise: Exercise, scheme: Scheme, templates: Templates) -> dict[str, object]:
    problem, variant = exercise.problem, exercise.variant
    data = checking_data(exercise, scheme, templates)
    data["html"] = str(templates.macro("html/asking.html.j2", "asking", exercise.sheet, "", True))
    if {"table", "scatterplot"}.isdisjoint(problem.displays):
        return data
    titles = (axis_title(problem.spec.x), axis_title(problem.spec.y))
    rows = [titles, *exercise.points_table().rows]
    scatter = plot("game", "Scatterplot with a line to move", titles, variant.x, variant.y, scheme.mark)
    game = {
        "svg": str(templates.svg(scatter)),
        "x": variant.x,
        "y": variant.y,
        "xAxis": (scatter.x.low, scatter.x.high),
        "yAxis": (scatter.y.low, scatter.y.high),
        "frame": scatter.frame,
        "best": exercise.line(),
    }
    return data | {"csv": as_csv(rows, ";" if scheme.mark == "," else ","), "tabbed": as_csv(rows, "\t"), "game": game}
