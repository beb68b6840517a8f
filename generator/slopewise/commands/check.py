"""Worked steps for a student's own data, and a check of their own answers to it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from slopewise import limits
from slopewise.commands.solve import Dataset, check_at
from slopewise.errors import SlopewiseError, suggest
from slopewise.issue.papers import spare_variants
from slopewise.mark.marker import in_asked_unit, is_too_coarse
from slopewise.mark.reading import read_boxes
from slopewise.mark.results import PartResult
from slopewise.mark.scheme import PartRule
from slopewise.questions.catalogue import QUESTIONS
from slopewise.questions.compile import compile_problem
from slopewise.questions.own import NOTATION
from slopewise.render.markup import converter
from slopewise.report.remarks import Markable, markables
from slopewise.sheet.exercise import Exercise
from slopewise.spec.load import Quiz
from slopewise.spec.model import PartSpec, ProblemSpec, Settings, Tolerance
from slopewise.spec.source import Source
from slopewise.typed_numbers import DecimalMark

_ALIASES = {
    **NOTATION,
    "r2": "r_squared",
    "r^2": "r_squared",
    "r²": "r_squared",
    "rsquared": "r_squared",
    "t": "t_slope",
    "p": "p_slope",
    "s": "residual_sd",
    "sse": "ss_residual",
}
# In the order in which results build on each other, so that follow-through does not depend on the order typed.
_CHECKABLE = (
    *("mean_x", "mean_y", "s_xx", "s_yy", "s_xy", "sd_x", "sd_y", "r", "slope", "intercept", "equation"),
    *("prediction", "residual", "ss_total", "ss_residual", "ss_regression", "r_squared", "percent_explained", "df"),
    *("ms_residual", "residual_sd", "f", "se_slope", "se_intercept", "t_slope", "t_r", "p_slope", "t_critical"),
    *("slope_interval", "mean_interval", "prediction_interval"),
)


def _markable(dataset: Dataset, parts: Sequence[PartSpec], working_decimals: int | None = None) -> Markable:
    spec = ProblemSpec(
        x=dataset.x, y=dataset.y, data=dataset.data, parts=tuple(parts), working_decimals=working_decimals
    )
    problem = compile_problem("data", spec, Source(dataset.file))
    quiz = Quiz("data", Settings(locale=dataset.locale), (), {})
    return markables(quiz, problem, spare_variants(problem, "own data", 1, 1))[0]


def worked_solution(dataset: Dataset, at: float | None = None) -> Exercise:
    """The steps to the line, to r and R², and to the prediction at `at`: `.solution` holds them."""
    check_at(at)
    varies = bool(dataset.data.summary) or len({y for _, y in dataset.data.points or ()}) > 1
    parts = [PartSpec("slope"), PartSpec("intercept"), PartSpec("equation", explanation=" ")]
    parts += [] if at is None else [PartSpec("prediction", at=at)]
    parts += [PartSpec("r")] * (varies and not dataset.data.summary) + [PartSpec("r_squared")] * varies
    # Nothing is marked here, so no band need hold any rounding.
    return _markable(dataset, [replace(part, tolerance=Tolerance()) for part in parts], 2).exercise


def check(
    dataset: Dataset,
    answers: Mapping[str, str],
    *,
    at: float | None = None,
    observed: float | None = None,
    level: float | None = None,
    working_decimals: int | None = None,
) -> list[PartResult]:
    """Mark answers such as {"slope": "1.3"} on a data set, each to the decimal places that it was given with.

    `at` is the x of a prediction, residual or interval. `working_decimals` is how coarsely the steps may have been
    rounded; by default, as coarsely as still lets mistakes be told from rounding.
    """
    typed = {_ALIASES.get(name.lower(), name.lower().replace("-", "_")): text for name, text in answers.items()}
    for name in typed:
        if name not in _CHECKABLE:
            raise SlopewiseError(f"cannot check '{name}'. {suggest(name, _CHECKABLE)}")
    check_at(at)
    check_at(observed)
    if level is not None and not 0 < level < 1:
        raise SlopewiseError("the confidence level must be between 0 and 1, such as 0.95.")
    asks = [ask for ask in _CHECKABLE if ask in typed]
    parts = [_part(dataset, ask, at, observed, level) for ask in asks]
    if len(parts) > limits.PARTS or not parts:
        raise SlopewiseError(f"give from 1 to {limits.PARTS} answers, such as slope=1.3 intercept=40.")
    exercise, scheme = _markable(dataset, parts, working_decimals)
    given = {rule.id: typed[ask] for rule, ask in zip(scheme.parts, asks, strict=True)}
    scheme = replace(scheme, parts=tuple(_to_any_places(rule, given[rule.id], scheme.mark) for rule in scheme.parts))
    return [result for result, _ in Markable(exercise, scheme).mark(given, converter("plain", scheme.mark))]


def _part(dataset: Dataset, ask: str, at: float | None, observed: float | None, level: float | None) -> PartSpec:
    options = {option for picker in QUESTIONS[ask].pickers for option in picker.options}
    if "at" in options and at is None:
        raise SlopewiseError(f"to check '{ask}', say at which x, with --at.")
    if "observed" in options and observed is None and len({y for x, y in dataset.data.points or () if x == at}) != 1:
        raise SlopewiseError(f"the data has no single y at x = {at:g}. Give the observed y with --observed.")
    given = {"at": at, "observed": observed, "level": level}
    return PartSpec(ask, **{option: given[option] for option in options})  # type: ignore[arg-type]


def _to_any_places(rule: PartRule, typed: str, mark: DecimalMark) -> PartRule:
    """No one told this student how to round, so any rounding that leaves two significant digits is right."""
    boxes = list(rule.boxes)
    for index, reading in enumerate(read_boxes(typed, rule.layout, len(boxes), mark, rule.unit) or ()):
        if reading is None or reading.below or boxes[index].form == "count":
            continue
        box = boxes[index]
        value, places, *_ = reading = in_asked_unit(reading, box)
        if 0 <= places < box.decimals and abs(value) >= 10.0 ** (1 - places):
            accept = (
                (min(box.accept[0], value), max(box.accept[1], value)) if is_too_coarse(reading, box) else box.accept
            )
            boxes[index] = replace(box, accept=accept, decimals=places)
    return replace(rule, boxes=tuple(boxes))
