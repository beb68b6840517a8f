"""Printing a formula in LaTeX, in the order it was written."""

from collections.abc import Callable

from slopewise.formula.tree import Call, Formula
from slopewise.rounding import OPEN, marked, plain

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_FUNCTIONS = {
    "sqrt": r"\sqrt{{{}}}",
    "abs": r"\left|{}\right|",
    "exp": "e^{{{}}}",
    "ln": r"\ln({})",
    "log10": r"\log_{{10}}({})",
    "sign": r"\text{{sign}}({})",
    "two_tail_p": r"2 \times P(T > |{}|;\ \text{{df}} = {})",
    "t_quantile": r"\text{{invT}}({};\ \text{{df}} = {})",
}


def to_tex(formula: Formula, leaf: Callable[[str], str], times: str) -> str:
    """`leaf` prints a name, as its symbol or its value; `times` stands between factors."""

    def wrapped(part: Formula, least: int) -> str:
        tex, binding = show(part)
        if binding >= least:
            return tex
        return rf"\left({tex}\right)" if r"\frac" in tex else f"({tex})"

    def show(part: Formula) -> tuple[str, int]:
        if not isinstance(part, Call):
            tex = leaf(part) if isinstance(part, str) else plain(part) if part.is_integer() else marked(plain(part))
            return tex, _binding(tex)
        match part:
            case Call("+" | "-" as sign, (left, right)):
                return f"{wrapped(left, _SUM)} {sign} {wrapped(right, _PRODUCT)}", _SUM
            case Call("*", (left, right)):
                joint = r" \times " if isinstance(right, float) else times
                return joint.join(
                    wrapped(side, _POWER if _is_sum(side, leaf) else _PRODUCT) for side in (left, right)
                ), _PRODUCT
            case Call("/", (left, right)):
                return rf"\frac{{{show(left)[0]}}}{{{show(right)[0]}}}", _POWER
            case Call("^", (left, right)):
                return f"{wrapped(left, _ATOM)}^{{{show(right)[0]}}}", _POWER
            case Call("negate", (operand,)):
                return f"-{wrapped(operand, _PRODUCT)}", _SUM
            case Call("sum", (operand,)):
                return rf"\Sigma {wrapped(operand, _PRODUCT)}", _PRODUCT
        return _FUNCTIONS[part.operation].format(*(show(argument)[0] for argument in part.arguments)), _ATOM

    return show(formula)[0]


def _binding(tex: str) -> int:
    """How tightly a printed name holds together: `x - \\bar{x}` and negative numbers need brackets."""
    if tex.startswith(f"{OPEN}-") or (" - " in tex and not tex.startswith("(")):
        return _SUM
    if tex.startswith(r"\Sigma"):
        return _PRODUCT
    return _POWER if "^" in tex else _ATOM


def _is_sum(factor: Formula, leaf: Callable[[str], str]) -> bool:
    """A factor that would seem to take in what follows it, as in Σx Σy."""
    if isinstance(factor, Call):
        return factor.operation == "sum"
    return isinstance(factor, str) and leaf(factor).startswith(r"\Sigma")
