"""The edits to a spec that would alter papers already issued."""

from collections.abc import Iterator, Mapping

from slopewise.errors import SlopewiseError
from slopewise.issue.issued import Issued
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Part, Problem
from slopewise.spec.load import Loaded
from slopewise.spec.source import KeyPath, Source

_ADVICE = "Undo the change, build elsewhere with --out, or add --redraw to replace every paper (the old key is kept)."


def refusal(change: str, source: Source, *path: str | int) -> SlopewiseError:
    return source.error(f"{change}, which would alter the papers already issued. {_ADVICE}", *path)


def check_unaltered(issued: Issued, loaded: Loaded, problems: Mapping[str, Problem]) -> None:
    earlier = issued.key
    for problem_id in dict.fromkeys(variant.id for paper in earlier.papers for variant in paper.problems):
        if problem_id not in problems:
            raise refusal(f"the problem '{problem_id}' is gone or renamed", loaded.source, "problems")
        new = problems[problem_id]
        if changes := list(_changes(issued.problems[problem_id], new)):
            raise refusal("; ".join(change for change, _ in changes), new.source, *changes[0][1])
    for slot in loaded.quiz.slots:
        if any(sum(variant.id in slot.among for variant in paper.problems) > slot.pick for paper in earlier.papers):
            raise refusal(f"fewer problems are picked from {', '.join(slot.among)}", loaded.source, "problems")


def _changes(old: Problem, new: Problem) -> Iterator[tuple[str, KeyPath]]:
    watched = [("data", key) for key in ("n", "slope", "intercept", "r", "pattern", "sample", "summary", "points")]
    variable_keys = ("decimals",) if new.data.fixed else ("range", "decimals", "distinct")
    for section, key in (*watched, *((axis, key) for axis in "xy" for key in variable_keys)):
        before, after = (getattr(getattr(problem.spec, section), key) for problem in (old, new))
        if before != after:
            detail = "" if key in ("points", "summary") else f" from {_written(before)} to {_written(after)}"
            yield f"{section}.{key} changed{detail}", (section, key)
    for name, parameter in old.spec.parameters.items():
        if new.spec.parameters.get(name) != parameter:
            yield f"the parameter '{name}' changed", ("parameters", name)
    if old.given != new.given:
        yield "the figures that are shown changed", ("show",)
    if old.spec.working_decimals != new.spec.working_decimals and new.given - new.full_graph.known:
        yield "working_decimals changed, and with it the printed figures", ("working_decimals",)
    parts = {part.name: part for part in new.parts}
    for part in old.parts:
        if part.name not in parts or type(part.question) is not type(parts[part.name].question):
            yield (
                f"the part '{part.name}' is gone or asks about other numbers (to drop a part, set points: 0)",
                ("parts",),
            )
        elif _choices_moved(part, parts[part.name]):
            yield (
                f"the choices of '{part.name}' were added to, removed or reordered (reword them and move "
                f"'correct' in separate builds)",
                parts[part.name].path,
            )


def _choices_moved(old: Part, new: Part) -> bool:
    if not (isinstance(old.question, Choice) and isinstance(new.question, Choice)):
        return False
    before, after = ([option.phrasings for option in question.options] for question in (old.question, new.question))
    was_right, is_right = ([option.when for option in question.options] for question in (old.question, new.question))
    # New wording together with another right choice cannot be told from a reordering.
    if was_right != is_right:
        return before != after
    return any(text != after[i] and text in after for i, text in enumerate(before))


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    return "unset" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
