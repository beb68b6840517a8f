"""What a spec may ask, for people and for editors."""

from typing import Any

from slopewise.questions.catalogue import QUESTIONS
from slopewise.questions.displays import DISPLAYS, FIGURES
from slopewise.questions.kinds import layout_of
from slopewise.spec.schema import json_schema


def list_parts() -> list[tuple[str, str, tuple[str, ...]]]:
    """Each built-in part: its name, its kind of answer, and the keys that steer it."""
    return [
        (ask, layout_of(question), tuple(option for picker in question.pickers for option in picker.options))
        for ask, question in QUESTIONS.items()
    ]


def schema() -> dict[str, Any]:
    """The JSON Schema of problem and quiz files."""
    return json_schema(QUESTIONS, [*DISPLAYS, *FIGURES])
