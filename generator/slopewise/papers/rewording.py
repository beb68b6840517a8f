"""Keeping a reworded question answerable: it must still give the numbers that its key is worked from."""

import re

from slopewise.languages.language import Language
from slopewise.papers.problem import PickerUse
from slopewise.rounding import plain
from slopewise.spec.source import KeyPath, Source
from slopewise.typed_numbers import any_of

_JINJA = re.compile(r"{{.*?}}|{%.*?%}", re.DOTALL)


def _quoted(text: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(_JINJA.findall(text))))


def _numbers_in(text: str, language: Language) -> list[float]:
    number = rf"(?<![\w.^])(\d*\.?\d+) ?({any_of(('%', *language.lists['reading.percent']))})?"
    return [float(digits) / (100 if percent else 1) for digits, percent in re.findall(number, _JINJA.sub("", text))]


def completed(
    text: str, built_in: str, uses: list[PickerUse], language: Language, source: Source, path: KeyPath
) -> str:
    """The text, with a sentence for the numbers that it leaves out. One that seems to give others is refused."""
    written, left_out = _numbers_in(text, language), _quoted(built_in) - _quoted(text)
    missing = []
    for use in uses:
        for name in (name for name in use.picker.gives if name in left_out and language.get(f"statements.{name}")):
            value = getattr(use.part, name, None)
            value = use.picker.default if value is None else value
            if value in written:
                continue
            rivals = [number for number in written if 0 < number < 1] if name in ("level", "alpha") else written
            if rivals and name in use.picker.options and getattr(use.part, name) is None and name != "observed":
                used = "is drawn for each paper" if value is None else f"is {plain(value)}"
                advice = f"Set '{name}:', or write {{{{ {name} }}}} in the text."
                raise source.error(f"this text has a number of its own, but '{name}' {used}. {advice}", *path, "text")
            missing.append(name)
    return f"{text.rstrip()} {language['statements.' + '+'.join(missing)]}" if missing else text
