"""What a page's scripts take from Python, so that they hold no statistics and no constants of their own."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from slopewise import limits, typed_numbers
from slopewise.document.exercise import Exercise
from slopewise.formats.templates import Templates, script_json
from slopewise.formula.evaluate import OPERATIONS
from slopewise.formula.tree import calls
from slopewise.languages.language import language
from slopewise.marking import equation, several
from slopewise.marking.boxes import TOO_COARSE
from slopewise.marking.scheme import Scheme
from slopewise.record.key import ChoiceKey, Quiz, boxes_of

_T_STEP, _T_STEPS = 0.005, 1100  # In asinh t, so up to t = 120.


def browser_rules(quiz: Quiz, checked: Iterable[Exercise] = ()) -> Markup:
    """`checked` are the exercises that the page marks: a p-value follows from a wrong t by a table of its df."""
    sizes = {int(each.variant.numbers["n"]) for each in checked if _needs_t(each)}
    words, catalogue = quiz.reading, language(quiz.language)
    return script_json(
        {
            "mark": quiz.decimal_mark,
            "patterns": typed_numbers.PATTERNS
            | typed_numbers.word_patterns(words)
            | several.patterns(words)
            | equation.PATTERNS,
            "multipliers": words.multipliers,
            "separators": several.separators(words),
            "toAscii": {chr(code): text for code, text in typed_numbers.TO_ASCII.items()},
            "longestAnswer": limits.ANSWER_CHARACTERS,
            "headings": catalogue.section("verdicts"),
            "explanations": catalogue.section("explanations"),
            "sentences": catalogue.section("marks") | catalogue.section("browser"),
            "tooCoarse": TOO_COARSE,
            "tStep": _T_STEP,
            "tTables": {n - 2: _log_p_table(n - 2) for n in sorted(sizes)},
        }
    )


def _needs_t(exercise: Exercise) -> bool:
    return any(
        call.operation == "two_tail_p" for way in exercise.edition.follow_through_formulas() for call in calls(way)
    )


@lru_cache
def _log_p_table(df: int) -> list[float]:
    t = np.sinh(np.arange(_T_STEPS) * _T_STEP)
    return list(np.log(np.maximum(OPERATIONS["two_tail_p"](t, df), 1e-300)).round(8).tolist())


def checking_data(exercise: Exercise, scheme: Scheme, templates: Templates) -> dict[str, object]:
    """The scheme, the feedback on every mistake, and the solution one step at a time."""
    feedback, hints = {}, {}

    def blocks(some: Sequence[object]) -> str:
        return str(templates.macro("html/blocks.html.j2", "blocks", some))

    for index, (key, worked) in enumerate(zip(exercise.variant.parts, exercise.solution.parts, strict=True)):
        mistakes = [
            (box, name)
            for box, issued in enumerate(scheme.parts[index].boxes)
            for name in (*issued.mistakes, *issued.wrong_ways, TOO_COARSE)
        ]
        mistakes += [(0, name) for name, _ in key.options] if isinstance(key, ChoiceKey) else []
        feedback[key.id] = {
            f"{box} {name}": str(templates.prose(exercise.feedback(index, box, name))) for box, name in mistakes
        }
        steps = [blocks([step]) for step in worked.steps]
        conclusion = str(templates.macro("html/solving.html.j2", "answer", worked))
        opening = [blocks([worked.formula])] if worked.formula else []
        opening += [blocks(exercise.solution.groundwork)] if worked.first_to_use_groundwork else []
        # The last step holds the answer, so it opens together with it.
        last = max(len(steps) - len(boxes_of(key)[:2]), 0)
        hints[key.id] = [*opening, *steps[:last], "".join(steps[last:]) + conclusion]
    return {"scheme": scheme, "feedback": feedback, "hints": hints}
