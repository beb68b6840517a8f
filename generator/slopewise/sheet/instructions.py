"""A quiz's instructions, filled in."""

from slopewise.sheet.model import Text
from slopewise.sheet.phrases import escape
from slopewise.sheet.sandbox import compile_text, fill
from slopewise.spec.load import Quiz


def instructions(quiz: Quiz) -> Text:
    """They stand above every problem, so they can quote only the title."""
    text = quiz.settings.instructions
    return text and fill(compile_text(text), {"title": escape(quiz.title)})
