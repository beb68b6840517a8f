"""An author's own questions and parameters, in the same shape as the built-in ones."""

import re
from collections.abc import Mapping

from slopewise.errors import suggest
from slopewise.formula.tree import AUTHOR_FUNCTIONS, Formula, FormulaError, names, parse, substitute
from slopewise.languages.language import Language
from slopewise.papers.problem import Said, WrongWay
from slopewise.record.edition import OWN
from slopewise.regression.data import RANGE
from slopewise.regression.kinds import AnyQuestion, Choice, Numeric, Quantity, Written
from slopewise.spec.model import Parameter, PartSpec, ProblemSpec, Summary, choices_of
from slopewise.spec.source import KeyPath, Source
from slopewise.typed_numbers import any_of

# These belong to the spec's own language. Any other name is the author's, even if something built in has it too.
_RESERVED = ("x", "y", *Summary.__struct_fields__, *RANGE, "answer", "equation", "range")
NOTATION = {"a": "intercept", "b": "slope", "b0": "intercept", "b1": "slope", "m": "slope"}
_NAME = re.compile("[A-Za-z][A-Za-z0-9_]*")


def own_quantity(name: str, routes: tuple[Formula, ...], source: Source, *path: str | int) -> Quantity:
    if not _NAME.fullmatch(name):
        raise source.error(f"the name '{name}' must start with a letter and hold only letters, digits and _.", *path)
    if name in _RESERVED:
        raise source.error(f"'{name}' is a built-in name. Choose another.", *path)
    return Quantity(name=OWN + name, routes=routes)


def parameter_quantities(spec: ProblemSpec, source: Source) -> dict[str, Quantity]:
    """By the author's names."""
    for name, parameter in spec.parameters.items():
        if isinstance(parameter, Parameter) and bool(parameter.range) == bool(parameter.one_of):
            raise source.error(f"give '{name}' either a 'range' or 'one_of'.", "parameters", name)
    return {name: own_quantity(name, (), source, "parameters", name) for name in spec.parameters}


def _refers_to_others(text: str, language: Language) -> bool:
    above, joins = (any_of(language.lists[f"authoring.{key}"]) for key in ("other_choices", "between_letters"))
    return bool(re.search(rf"(?i:{above})|\b[A-D] {joins} [B-E]\b", text))


def own_question(part: PartSpec, language: Language, source: Source, path: KeyPath) -> AnyQuestion | None:
    """None if the part brings no answer of its own, and so must be a built-in one."""
    kinds = [key for key in ("formula", "choices", "model_answer") if getattr(part, key)]
    if not kinds:
        return None
    if len(kinds) > 1:
        raise source.error(f"a part has '{kinds[0]}' or '{kinds[1]}', not both.", *path, kinds[1])
    if not part.text:
        raise source.error(f"a part with '{kinds[0]}' needs its own 'text'.", *path)
    if part.formula:
        return Numeric(ask=part.ask, quantities=(OWN + part.ask,))
    if part.model_answer:
        return Written(ask=part.ask)
    choices = choices_of(part)
    correct = sum(choice.correct for choice in choices)
    if not 0 < correct < len(choices):
        message = "choices need a right one, written {text: ..., correct: true}, and at least one wrong one."
        raise source.error(message, *path, "choices")
    in_order = any(_refers_to_others(choice.text, language) for choice in choices)
    return Choice(
        ask=part.ask,
        options={f"choice_{index}": () if choice.correct else None for index, choice in enumerate(choices, 1)},
        several=correct > 1,
        shuffle=not in_order if part.shuffle is None else part.shuffle,
        offered=len(choices),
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


def own_mistakes(part: PartSpec, scope: Mapping[str, str], source: Source, path: KeyPath) -> dict[str, WrongWay]:
    return {
        mistake.name or f"own_mistake_{index + 1}": WrongWay(
            own_formula(mistake.formula, scope, source, *path, "mistakes", index, "formula"),
            Said(mistake.feedback, (*path, "mistakes", index)),
        )
        for index, mistake in enumerate(part.mistakes)
    }
