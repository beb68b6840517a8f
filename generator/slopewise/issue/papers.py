"""Filling each paper with its problems, keeping all data that was issued before."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from slopewise.draw.streams import shuffled
from slopewise.errors import count
from slopewise.issue.changes import refusal
from slopewise.issue.drawing import Drawing
from slopewise.issue.standards import standards
from slopewise.key import Key, Paper, Variant
from slopewise.questions.compile import compile_problem
from slopewise.questions.problem import Problem
from slopewise.solver.batch import Batch, with_inputs
from slopewise.solver.checks import demands
from slopewise.solver.records import bare_variants, batches, data_identity, with_parts
from slopewise.spec.load import Quiz
from slopewise.spec.source import Source


def compile_quiz(quiz: Quiz, sources: Mapping[str, Source] | None = None) -> dict[str, Problem]:
    """Without sources, the specs are those recorded in a key."""
    return {
        name: compile_problem(name, spec, sources[name] if sources else Source("key.json"))
        for name, spec in quiz.problems.items()
    }


def fill_papers(key: Key, problems: Mapping[str, Problem], notes: list[str]) -> Key:
    orders = [_problem_order(key.quiz, paper) for paper in key.papers]
    variants: dict[tuple[int, str], Variant] = {}
    for name, problem in problems.items():
        rows = [row for row, order in enumerate(orders) if name in order]
        if not rows:
            standards(problem)  # A fault in it should not wait for the late student who draws it.
            continue
        streams = [f"{key.papers[row].stream}\0{name}" for row in rows]
        issued = [next((variant for variant in key.papers[row].problems if variant.id == name), None) for row in rows]
        drawn = _draw_missing(problem, streams, issued, notes)
        solved = with_parts(problem, drawn, streams, [orders[row].index(name) + 1 for row in rows])
        variants.update(((row, name), variant) for row, variant in zip(rows, solved, strict=True))
    papers = tuple(
        replace(paper, problems=tuple(variants[row, name] for name in orders[row]))
        for row, paper in enumerate(key.papers)
    )
    if len({paper.out_of for paper in papers}) > 1:
        notes.append("The picked problems differ in points, so gradebook scores are scaled to the largest total.")
    return replace(key, papers=papers)


def _problem_order(quiz: Quiz, paper: Paper) -> list[str]:
    issued = {variant.id for variant in paper.problems}
    order = []
    for slot in quiz.slots:
        picked = sorted(shuffled(paper.stream, "pick", slot.among), key=lambda name: name not in issued)[: slot.pick]
        order += [name for name in slot.among if name in picked]
    return order


def _draw_missing(
    problem: Problem, streams: list[str], issued: list[Variant | None], notes: list[str]
) -> list[Variant]:
    kept = {stream: variant for stream, variant in zip(streams, issued, strict=True) if variant}
    found = dict(zip(kept, _brought_up_to_date(problem, list(kept.values()), list(kept)), strict=True))
    if missing := [stream for stream in streams if stream not in kept]:
        decimals = next((variant.working_decimals for variant in found.values()), None)
        drawing = Drawing(problem, standards(problem, decimals), set(map(data_identity, found.values())))
        found.update(zip(missing, drawing.draw(missing), strict=True))
        if drawing.shared:
            notes.append(f"'{problem.id}' allows too few data sets: {count(drawing.shared, 'paper')} repeat another's.")
    return [found[stream] for stream in streams]


def _brought_up_to_date(problem: Problem, variants: Sequence[Variant], streams: Sequence[str]) -> list[Variant]:
    """Issued data, with the numbers that any added part or parameter needs."""
    updated = list(variants)
    for rows, old in batches(problem, variants):
        decimals = old.working_decimals if problem.spec.working_decimals is None else problem.spec.working_decimals
        drawn = with_inputs(problem, old.drawn, [streams[row] for row in rows])
        for demand in demands(Batch(problem, drawn, len(rows), decimals)):
            if not demand.met.all():
                raise refusal(f"new data is needed ({demand.complaint})", problem.source, *demand.path)
        for row, variant in zip(rows, bare_variants(problem, drawn, len(rows), decimals), strict=True):
            updated[row] = replace(variant, parts=variants[row].parts)
    return updated


def spare_variants(
    problem: Problem, purpose: str, size: int, number: int, issued: Sequence[Variant] = ()
) -> list[Variant]:
    """Variants that are not for marks, and whose data is on none of the issued papers."""
    streams = [f"{purpose}/{index}\0{problem.id}" for index in range(size)]
    forbidden = set(map(data_identity, issued))
    drawn = Drawing(problem, standards(problem), set(forbidden)).draw(streams)
    different = {
        (identity, *variant.numbers.values()): (stream, variant)
        for stream, variant in zip(streams, drawn, strict=True)
        if (identity := data_identity(variant)) not in forbidden
    }
    kept = list(different.values())
    return with_parts(problem, [variant for _, variant in kept], [stream for stream, _ in kept], [number] * len(kept))
