"""Looking at a spec without issuing anything."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from slopewise.commands.proofread import proofread
from slopewise.issue.issued import Issued
from slopewise.issue.papers import compile_quiz, fill_papers, spare_variants
from slopewise.issue.recipients import Request, recipients
from slopewise.render.environment import Templates
from slopewise.render.papers import articles
from slopewise.report.remarks import Markable, markables
from slopewise.sheet.exercise import exercises
from slopewise.spec.load import load


def preview(
    spec: str | Path,
    *,
    variants: int = 3,
    seed: int | None = None,
    templates: str | Path | None = None,
    allow: Sequence[str | Path] = (),
) -> str:
    """An HTML page of a few papers beside their keys. Without a seed the data stays the same from edit to edit."""
    loaded = load(spec, allow)
    problems = compile_quiz(loaded.quiz, loaded.problem_sources)
    request = Request(variants, seed=(loaded.quiz.settings.seed or 0) if seed is None else seed)
    key = fill_papers(recipients(loaded, None, request, []), problems, [])
    for variant in {variant.id: variant for paper in key.papers for variant in paper.problems}.values():
        proofread(loaded, problems[variant.id], variant)
    pages = Templates("html", key.quiz.decimal_mark, None if templates is None else Path(templates))
    pairs = [articles(pages, key.quiz, paper, found) for paper, found in Issued(key, problems).by_paper(exercises)]
    return pages.render("html/preview.html.j2", title=f"{key.quiz.title}: preview", pairs=pairs)


def practice(spec: str | Path, *, seed: int | None = None, allow: Sequence[str | Path] = ()) -> list[Markable]:
    """Each problem of a spec on new data, with `.exercise` to show and `.mark` to check answers."""
    loaded = load(spec, allow)
    stream = f"terminal/{secrets.randbelow(10**12) if seed is None else seed}"
    found = []
    for number, problem in enumerate(compile_quiz(loaded.quiz, loaded.problem_sources).values(), 1):
        variants = spare_variants(problem, stream, 1, number)
        proofread(loaded, problem, variants[0])
        found += markables(loaded.quiz, problem, variants)
    return found
