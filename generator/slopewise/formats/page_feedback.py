"""All that a page may have to say about each part's answer."""

from slopewise.document.exercise import Exercise
from slopewise.formats.templates import Templates
from slopewise.marking.boxes import TOO_COARSE
from slopewise.marking.scheme import Scheme
from slopewise.record.key import ChoiceKey, WrittenKey


def page_feedback(exercise: Exercise, scheme: Scheme, templates: Templates) -> dict[str, dict[str, str]]:
    found = {}
    for index, (key, worked) in enumerate(zip(exercise.variant.parts, exercise.solution.parts, strict=True)):
        mistakes = [
            (box, name)
            for box, issued in enumerate(scheme.parts[index].boxes)
            for name in (*issued.mistakes, *issued.wrong_ways, TOO_COARSE)
        ]
        mistakes += [(0, name) for name, _ in key.options] if isinstance(key, ChoiceKey) else []
        found[key.id] = {
            f"{box} {name}": str(templates.prose(exercise.feedback(index, box, name))) for box, name in mistakes
        }
        if isinstance(key, WrittenKey):
            found[key.id]["model"] = str(templates.macro("html/solving.html.j2", "answer", worked))
    return found
