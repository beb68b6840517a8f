"""A variable's name and unit in natural English."""

import re

from slopewise.rounding import Number
from slopewise.spec.model import Variable

_SPOKEN = {"$": "dollars", "€": "euros", "£": "pounds", "percent": "%", "per cent": "%"} | dict.fromkeys(
    ("$1000s", "$1,000s", "$000s", "$1000", "$1,000"), "thousand dollars"
)
_IRREGULAR = {"feet": "foot", "inches": "inch", "people": "person", "children": "child", "calories": "calorie"}
_QUALIFIER = re.compile(r" (?:per|of|in|on|at|for|from|to|with|since|under|above|below|before|after) | ?[(/,]")
_MULTIPLE = re.compile(r"^(hundred|thousand|million|billion)s of ")


def escape(text: str) -> str:
    """Plain text as Markdown that reads the same."""
    return re.sub(r"([\\`*_$<>\[\]|~&#@])", r"\\\1", " ".join(text.split()))


def _is_plural(word: str) -> bool:
    return word in _IRREGULAR or bool(
        re.fullmatch("[a-z]{2,}s", word, re.I) and not re.search("(ss|us|is|ics|^gas|bps)$", word)
    )


def singular(unit: str) -> str:
    """`miles per hour` to `mile per hour`, `degrees Celsius` to `degree Celsius`."""
    if re.match("(hundred|thousand|million|billion) ", unit):
        return unit
    for word in _QUALIFIER.split(unit)[0].split():
        if _is_plural(word):
            one = _IRREGULAR.get(word) or re.sub("ies$", "y", re.sub("(?<=ch|sh|ss)es$|(?<=x)es$|(?<!ie)s$", "", word))
            return unit.replace(word, one, 1)
    return unit


class Phrases:
    """`x` and `y` in a spec's text. Everything public here returns Markdown."""

    def __init__(self, variable: Variable) -> None:
        spoken = _MULTIPLE.sub(r"\1 ", _SPOKEN.get(variable.unit, variable.unit))
        difference = variable.difference_unit or ("percentage points" if spoken == "%" else spoken)
        head = _QUALIFIER.split(variable.name)[0].split()
        self._plural = any(map(_is_plural, head[-1:])) if variable.plural is None else variable.plural
        self._one_unit = escape(variable.singular_unit or singular(spoken))
        self._one_step = self._one_unit if difference == spoken else escape(singular(difference))
        self.name = escape(variable.name)
        self.title = escape(capitalised(variable.name.removeprefix("the ")))
        self.unit = escape(spoken)
        self.difference_unit = escape(difference)
        self.be = "are" if self._plural else "is"
        # "The number of children is 4 children" would say it twice.
        self._says_unit = spoken not in variable.name.split()
        self.one = self.change(1)
        # Follows "an" or "each". "An increase of 1 year in the year" would say it twice.
        is_own_unit = self._one_step and self.name.endswith(self._one_step) and not spoken
        self.step = f"increase of {self.one if self._says_unit else 1} in {self.name}"
        if is_own_unit:
            self.step = f"additional {self._one_step}"

    def __str__(self) -> str:
        return self.name

    def verb(self, verb: str) -> str:
        return verb if self._plural else f"{verb}{'es' if verb.endswith('o') else 's'}"

    def amount(self, value: float | str) -> str:
        """`14 hours`."""
        return _with_unit(value, self.unit, self._one_unit) if self._says_unit else _with_unit(value, "", "")

    def change(self, value: float | str) -> str:
        """`3 percentage points`, where an amount would be `3%`."""
        return _with_unit(value, self.difference_unit, self._one_step)

    def per(self, other: "Phrases") -> str:
        """`points per hour`."""
        step = other._one_step or f"unit of {other.name}"
        if not self.difference_unit:
            return ""
        per = "for each" if re.search(" per |/", self.difference_unit + step) else "per"
        return f"{self.difference_unit} {per} {step}"


def _with_unit(value: float | str, unit: str, one_unit: str) -> str:
    printed = value if isinstance(value, Number | str) else Number(value)
    if isinstance(printed, Number) and float(printed) == 1 and not printed.decimals:
        unit = one_unit
    return f"{printed}{'' if unit in ('', '%', '°') else ' '}{unit}"


def capitalised(name: str) -> str:
    """Leaves `x`, `pH` and `mRNA` alone."""
    first = name.partition(" ")[0]
    return name[:1].upper() + name[1:] if len(first) > 1 and first[1:] == first[1:].lower() else name


def axis_title(variable: Variable) -> str:
    name = capitalised(variable.name.removeprefix("the "))
    return f"{name} ({variable.unit})" if variable.unit and variable.unit not in variable.name.split() else name
