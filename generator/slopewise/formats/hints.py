"""A page's hints: each part's solution, one step at a time."""

from collections.abc import Sequence

from slopewise.document.exercise import Exercise
from slopewise.formats.templates import Templates
from slopewise.record.key import boxes_of


def hints(exercise: Exercise, templates: Templates) -> dict[str, list[str]]:
    def blocks(some: Sequence[object]) -> str:
        return str(templates.macro("html/blocks.html.j2", "blocks", some))

    found = {}
    for key, worked in zip(exercise.variant.parts, exercise.solution.parts, strict=True):
        steps = [blocks([step]) for step in worked.steps]
        conclusion = str(templates.macro("html/solving.html.j2", "answer", worked))
        opening = [blocks([worked.formula])] if worked.formula else []
        opening += [blocks(exercise.solution.groundwork)] if worked.first_to_use_groundwork else []
        # The last step holds the answer, so it opens together with it.
        last = max(len(steps) - len(boxes_of(key)[:2]), 0)
        found[key.id] = [*opening, *steps[:last], "".join(steps[last:]) + conclusion]
    return found
