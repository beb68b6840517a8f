"""The Jinja in a spec's text: values, conditions and small loops, and nothing that could run code or run away."""

import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import StrictUndefined, Template, TemplateError, meta, nodes
from jinja2.sandbox import SandboxedEnvironment

from slopewise import limits
from slopewise.rounding import Number
from slopewise.sheet.phrases import Phrases

_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Getattr, nodes.Call, nodes.Filter),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.BinExpr, nodes.UnaryExpr, nodes.For, nodes.List),
)
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_LOOP_ATTRIBUTES = ("index", "first", "last")


class WordingError(ValueError):
    """Text that cannot be filled in."""


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> float:
        # Floats overflow at once, where integers and strings would fill the memory.
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise WordingError(f"'{operator}' works only on numbers.")
        return _ARITHMETIC[operator](float(left), float(right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not attr.startswith("_") and (isinstance(obj, Phrases) or attr in _LOOP_ATTRIBUTES)


def _printed(value: object) -> object:
    if isinstance(value, Number | str | Phrases | StrictUndefined):
        return value
    if isinstance(value, int | float) and abs(value) < limits.MAGNITUDE:
        return Number(float(f"{value:.12g}"))
    raise WordingError("only text and numbers of ordinary size can be printed.")


def _short_range(*bounds: float) -> range:
    turns = range(*map(int, bounds))
    if len(turns) > limits.LOOP_TURNS:
        raise WordingError(f"a loop may have at most {limits.LOOP_TURNS} turns.")
    return turns


# LaTeX may hold "{#", so comments get delimiters that no text has.
_SANDBOX = _Sandbox(undefined=StrictUndefined, finalize=_printed, comment_start_string="\0", comment_end_string="\0\0")
_SANDBOX.globals = {"range": _short_range}
_SANDBOX.filters = {
    "abs": abs,
    "round": lambda value, decimals=0: Number(value, min(max(int(decimals), 0), 12)),
    "int": lambda value: Number(int(value)),
    **{name: lambda text, name=name: getattr(str(text), name)() for name in ("upper", "lower", "capitalize")},
}


class Compiled(NamedTuple):
    template: Template
    names: tuple[str, ...]


@lru_cache(maxsize=4096)
def compile_text(text: str) -> Compiled:
    try:
        tree = _SANDBOX.parse(text)
        if _steps(tree, 0) > limits.TEXT_STEPS:
            raise WordingError(f"this text would take more than the limit of {limits.TEXT_STEPS:,} steps to fill in.")
        return Compiled(_SANDBOX.from_string(tree), tuple(sorted(meta.find_undeclared_variables(tree))))
    except TemplateError as error:
        hint = "In LaTeX, put a space between two opening braces."
        raise WordingError(f"the {{{{ ... }}}} or {{% ... %}} here is faulty ({error.message}). {hint}") from None
    except (RecursionError, SyntaxError, ValueError, TypeError, OverflowError) as error:
        raise WordingError(str(error) if isinstance(error, WordingError) else "this text is too complex.") from None


def _steps(node: nodes.Node, loops: int) -> int:
    """The most work that filling in the text can take. Refuses what is not allowed."""
    total = 1
    for child in node.iter_child_nodes():
        if not isinstance(child, _ALLOWED) or (isinstance(child, nodes.For) and child.recursive):
            raise WordingError("text may use {{ values }}, {% if %} and {% for %}, and nothing more of Jinja.")
        is_loop = isinstance(child, nodes.For)
        if loops + is_loop > limits.LOOP_DEPTH:
            raise WordingError(f"loops may be at most {limits.LOOP_DEPTH} deep.")
        total += _steps(child, loops + is_loop) * (_most_turns(child.iter) if isinstance(child, nodes.For) else 1)
    return total


def _most_turns(items: nodes.Node) -> int:
    if isinstance(items, nodes.List):
        return len(items.items)
    if not (isinstance(items, nodes.Call) and items.node == nodes.Name("range", "load")):
        raise WordingError("a loop goes over range(...) or a list.")
    bounds = [argument.value for argument in items.args if isinstance(argument, nodes.Const)]
    return len(_short_range(*bounds)) if len(bounds) == len(items.args) else limits.LOOP_TURNS


def fill(compiled: Compiled, values: Mapping[str, object]) -> str:
    pieces, length = [], 0
    try:
        for piece in compiled.template.generate(values):
            pieces.append(piece)
            if (length := length + len(piece)) > 2 * limits.TEXT_CHARACTERS:
                raise WordingError(f"this text grows past the limit of {2 * limits.TEXT_CHARACTERS:,} characters.")
    except WordingError:
        raise
    except (TemplateError, ArithmeticError, TypeError, ValueError, AttributeError) as error:
        raise WordingError(f"the {{{{ ... }}}} here cannot be filled in ({error}).") from None
    return "".join(pieces)
