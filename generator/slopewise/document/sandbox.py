"""The Jinja in a spec's text: values, conditions and small loops, and nothing that could run code or run away."""

import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, TemplateError, nodes, pass_context
from jinja2.nativetypes import NativeCodeGenerator
from jinja2.sandbox import SandboxedEnvironment

from slopewise import limits
from slopewise.document.phrases import Phrases
from slopewise.errors import SlopewiseError
from slopewise.rounding import Number, Phrase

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


class WordingError(SlopewiseError):
    """Text that cannot be filled in."""


class FlatGlobals(Environment):
    """Jinja copies a template's globals at each rendering, which takes ten times as long from its usual ChainMap."""

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        return {**self.globals, **(d or {})}


class _Sandbox(FlatGlobals, SandboxedEnvironment):
    code_generator_class = NativeCodeGenerator  # So that a number leaves the template as a number.
    intercepted_binops = frozenset(_ARITHMETIC)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> float:
        # Floats overflow at once, where integers and strings would fill the memory.
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise WordingError(f"'{operator}' works only on numbers.")
        return _ARITHMETIC[operator](float(left), float(right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not attr.startswith("_") and (isinstance(obj, Phrases) or attr in _LOOP_ATTRIBUTES)


@pass_context  # Which also keeps Jinja from printing a constant ahead of time.
def _printed(_: object, value: object) -> str | Number | Phrase:
    if isinstance(value, Number | str | tuple):
        return value
    if isinstance(value, Phrases | StrictUndefined):
        return str(value)
    if isinstance(value, int | float) and abs(value) < limits.MAGNITUDE:
        return Number(float(f"{value:.12g}"))
    raise WordingError("only text and numbers of ordinary size can be printed.")


def _recased(method: str, value: object) -> object:
    if isinstance(value, tuple):
        return (
            _recased(method, value[0]),
            *(_recased("upper" if method == "upper" else "lower", v) for v in value[1:]),
        )
    return value if isinstance(value, int | float) else getattr(str(value), method)()


def _short_range(*bounds: float) -> range:
    turns = range(*map(int, bounds))
    if len(turns) > limits.LOOP_TURNS:
        raise WordingError(f"a loop may have at most {limits.LOOP_TURNS} turns.")
    return turns


# LaTeX may hold "{#", so comments get delimiters that no text has.
_SANDBOX = _Sandbox(
    undefined=StrictUndefined, finalize=_printed, comment_start_string="\0", comment_end_string="\0\0", optimized=False
)
_SANDBOX.globals = {"range": _short_range}
_SANDBOX.filters = {
    "abs": abs,
    "round": lambda value, decimals=0: Number(value, min(max(int(decimals), 0), 12)),
    "int": lambda value: Number(int(value)),
    **{name: partial(_recased, name) for name in ("upper", "lower", "capitalize")},
}


@contextmanager
def _as_wording_errors() -> Iterator[None]:
    try:
        yield
    except TemplateError as error:
        hint = "In LaTeX, put a space between two opening braces."
        raise WordingError(f"the {{{{ ... }}}} or {{% ... %}} here is faulty ({error.message}). {hint}") from None
    except (RecursionError, SyntaxError, ValueError, TypeError, OverflowError):
        raise WordingError("this text is too complex.") from None


def _is_fixed(text: str) -> bool:
    return "{{" not in text and "{%" not in text


@lru_cache(maxsize=4096)
def _tree(text: str) -> nodes.Template:
    with _as_wording_errors():
        tree = _SANDBOX.parse(text)
        if _steps(tree, 0) > limits.TEXT_STEPS:
            raise WordingError(f"this text would take more than the limit of {limits.TEXT_STEPS:,} steps to fill in.")
        return tree


@lru_cache(maxsize=4096)
def _template(text: str) -> Template:
    with _as_wording_errors():
        return _SANDBOX.from_string(_tree(text))


def names_in(text: str) -> list[str]:
    """The names whose values the text needs."""
    return [] if _is_fixed(text) else list(dict.fromkeys(_free_names(_tree(text), frozenset(_SANDBOX.globals))))


def _free_names(node: nodes.Node, bound: frozenset[str]) -> Iterator[str]:
    if isinstance(node, nodes.Name) and node.name not in bound:
        yield node.name
    for child in node.iter_child_nodes():
        if isinstance(node, nodes.For) and child is not node.iter:
            yield from _free_names(child, bound.union(["loop"], _free_names(node.target, bound)))
        else:
            yield from _free_names(child, bound)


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


def fill(text: str, values: Mapping[str, object]) -> Phrase:
    if _is_fixed(text):
        return (text,)
    pieces: list[str | Number] = []
    length = 0
    try:
        for output in _template(text).generate(values):
            for piece in output if isinstance(output, tuple) else (output,):
                pieces.append(piece)
                length += len(piece) if isinstance(piece, str) else 4
            if length > 2 * limits.TEXT_CHARACTERS:
                raise WordingError(f"this text grows past the limit of {2 * limits.TEXT_CHARACTERS:,} characters.")
    except (TemplateError, ArithmeticError, TypeError, ValueError, AttributeError) as error:
        raise WordingError(f"the {{{{ ... }}}} here cannot be filled in ({error}).") from None
    return tuple(pieces)
