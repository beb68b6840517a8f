"""An author's own questions and parameters, in the same shape as the built-in ones."""

import re
from collections.abc import Mapping

from slopewise.errors import suggest
from slopewise.formula.tree import AUTHOR_FUNCTIONS, Formula, FormulaError, names, parse, substitute
from slopewise.graph.catalogue import QUANTITIES
from slopewise.graph.quantity import Mistake, Quantity
from slopewise.questions.kinds import Choice, Numeric, Option, Question, Written
from slopewise.spec.model import OwnChoice, Parameter, PartSpec, ProblemSpec
from slopewise.spec.source import KeyPath, Source

RESERVED = ("answer", "told", "equation", "range", "min_x", "max_x")
_REFERS_TO_OTHERS = re.compile(r"(?i:of the above)|\b[A-D] (?:and|or|nor) [B-E]\b")
NOTATION = {"a": "intercept", "b": "slope", "b0": "intercept", "b1": "slope", "m": "slope"}
_NAME = re.compile("[A-Za-z][A-Za-z0-9_]*")


def symbol(name: str) -> str:
    return name if len(name) == 1 else rf"\text{{{name.replace('_', ' ')}}}"


def check_name(name: str, source: Source, *path: str | int) -> None:
    if not _NAME.fullmatch(name):
        raise source.error(f"the name '{name}' must start with a letter and hold only letters, digits and _.", *path)
    if name in QUANTITIES or name in RESERVED:
        raise source.error(f"'{name}' is a built-in name. Choose another.", *path)


def parameter_quantities(spec: ProblemSpec, source: Source) -> dict[str, Quantity]:
    for name, parameter in spec.parameters.items():
        check_name(name, source, "parameters", name)
        if isinstance(parameter, Parameter) and bool(parameter.range) == bool(parameter.one_of):
            raise source.error(f"give '{name}' either a 'range' or 'one_of'.", "parameters", name)
    return {name: Quantity(name, symbol(name), name) for name in spec.parameters}


def own_question(part: PartSpec, source: Source, path: KeyPath) -> Question | None:
    """None if the part brings no answer of its own, and so must be a built-in one."""
    kinds = [key for key in ("formula", "choices", "model_answer") if getattr(part, key)]
    if not kinds:
        return None
    if len(kinds) > 1:
        raise source.error(f"a part has '{kinds[0]}' or '{kinds[1]}', not both.", *path, kinds[1])
    if not part.text:
        raise source.error(f"a part with '{kinds[0]}' needs its own 'text'.", *path)
    if part.formula:
        check_name(part.ask, source, *path, "ask")
        return Numeric(ask=part.ask, text=part.text)
    if part.model_answer:
        return Written(ask=part.ask, text=part.text, explanation=part.model_answer)
    choices = [choice if isinstance(choice, OwnChoice) else OwnChoice(choice) for choice in part.choices]
    correct = sum(choice.correct for choice in choices)
    if not 0 < correct < len(choices):
        message = "choices need a right one, written {text: ..., correct: true}, and at least one wrong one."
        raise source.error(message, *path, "choices")
    options = tuple(
        Option(f"choice_{index}", (choice.text,), choice.feedback, () if choice.correct else None)
        for index, choice in enumerate(choices, 1)
    )
    shuffle = (
        not any(_REFERS_TO_OTHERS.search(choice.text) for choice in choices) if part.shuffle is None else part.shuffle
    )
    return Choice(
        ask=part.ask, text=part.text, options=options, several=correct > 1, shuffle=shuffle, offered=len(options)
    )


def own_formula(text: str, scope: Mapping[str, str], source: Source, *path: str | int) -> Formula:
    """`scope` maps the names that the author may use to nodes of the graph."""
    try:
        formula = parse(text, AUTHOR_FUNCTIONS)
    except FormulaError as error:
        raise source.error(str(error), *path) from None
    for name in names(formula):
        if name not in scope:
            raise source.error(
                f"unknown name '{name}' in this formula. {suggest(NOTATION.get(name, name), scope)}", *path
            )
    return substitute(formula, scope)


def own_mistakes(part: PartSpec, scope: Mapping[str, str], source: Source, path: KeyPath) -> tuple[Mistake, ...]:
    return tuple(
        Mistake(
            mistake.name or f"own_mistake_{index + 1}",
            own_formula(mistake.formula, scope, source, *path, "mistakes", index, "formula"),
            mistake.feedback,
        )
        for index, mistake in enumerate(part.mistakes)
    )
