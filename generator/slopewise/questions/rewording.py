"""Keeping a reworded question answerable: it must still give the numbers that its key is worked from."""

import re

from slopewise.questions.kinds import Question
from slopewise.questions.problem import PickerUse
from slopewise.rounding import plain
from slopewise.spec.source import KeyPath, Source

_STATEMENTS = {
    "at": "{{ x }} {{ x.be }} {{ x.amount(at) }}",
    "observed": "{{ y }} {{ y.be }} {{ y.amount(observed) }}",
    "by": "{{ x }} {{ x.verb('increase') }} by {{ x.change(by) }}",
    "factor": "every $x$ is multiplied by {{ factor }}",
    "level": "the confidence level is {{ 100 * level }}%",
    "alpha": r"$\alpha = {{ alpha }}$",
    "slope_a": "line A is ${{ equation(intercept_a, slope_a) }}$",
    "slope_b": "line B is ${{ equation(intercept_b, slope_b) }}$",
    "residual_1": "the four residuals are {{ residual_1 }}; {{ residual_2 }}; {{ residual_3 }}; {{ residual_4 }}",
}
_JINJA = re.compile(r"{{.*?}}|{%.*?%}", re.DOTALL)
_NUMBER = re.compile(r"(?<![\w.^])(\d*\.?\d+) ?(%|percent|per cent)?")


def _quoted(text: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(_JINJA.findall(text))))


def completed(text: str, question: Question, uses: list[PickerUse], source: Source, path: KeyPath) -> str:
    """The text, with a sentence for the numbers that it leaves out. One that seems to give others is refused."""
    written = [float(digits) / (100 if percent else 1) for digits, percent in _NUMBER.findall(_JINJA.sub("", text))]
    missing = []
    for use in uses:
        for name in (
            name for name in use.picker.gives if name in _STATEMENTS and name in _quoted(question.text) - _quoted(text)
        ):
            value = getattr(use.part, name, None)
            value = use.picker.default if value is None else value
            if value in written:
                continue
            rivals = [number for number in written if 0 < number < 1] if name in ("level", "alpha") else written
            if rivals and name in use.picker.options and getattr(use.part, name) is None and name != "observed":
                used = "is drawn for each paper" if value is None else f"is {plain(value)}"
                advice = f"Set '{name}:', or write {{{{ {name} }}}} in the text."
                raise source.error(f"this text has a number of its own, but '{name}' {used}. {advice}", *path, "text")
            missing.append(_STATEMENTS[name])
    return f"{text.rstrip()} Here {' and '.join(missing)}." if missing else text
