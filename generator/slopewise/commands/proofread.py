"""Finding faults in an author's text before anything is written."""

from collections.abc import Iterable

from slopewise.key import Variant
from slopewise.questions.problem import Problem
from slopewise.render.markup import convert
from slopewise.render.maths import MathsError
from slopewise.rounding import MARKED
from slopewise.sheet.exercise import exercises
from slopewise.sheet.instructions import instructions
from slopewise.sheet.model import Text
from slopewise.sheet.sandbox import WordingError
from slopewise.spec.load import Loaded
from slopewise.spec.source import KeyPath, Source


def proofread(loaded: Loaded, problem: Problem, variant: Variant) -> None:
    try:
        _check_maths([(instructions(loaded.quiz), ("instructions",))], loaded.source)
    except WordingError as error:
        raise loaded.source.error(str(error), "instructions") from None
    _check_maths(exercises(loaded.quiz, problem, [variant])[0].authors_texts(), problem.source)


def _check_maths(texts: Iterable[tuple[Text, KeyPath]], source: Source) -> None:
    for text, path in texts:
        try:
            if "$" in text or "\\" in text:
                convert(MARKED.sub(r"\1", text), "html", True)
        except MathsError as error:
            raise source.error(str(error), *path) from None
