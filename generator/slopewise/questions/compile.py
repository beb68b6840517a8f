"""From a problem's spec to its parts, checking that a student can work out each one."""

from dataclasses import replace

from slopewise.draw.data import DataSource
from slopewise.draw.pickers import DEFAULT_ROWS, ROWS
from slopewise.errors import suggest
from slopewise.formula.tree import names
from slopewise.graph.catalogue import QUANTITIES
from slopewise.graph.quantity import Quantity
from slopewise.graph.routes import Graph
from slopewise.questions import own
from slopewise.questions.catalogue import QUESTIONS
from slopewise.questions.displays import data_names, given_figures, shown_displays
from slopewise.questions.kinds import Numeric, Question
from slopewise.questions.problem import Box, Part, Problem, Wording, WrongWay, base_name
from slopewise.questions.rewording import completed
from slopewise.questions.scopes import Scopes
from slopewise.spec.model import PartSpec, ProblemSpec, Tolerance
from slopewise.spec.source import KeyPath, Source
from slopewise.typed_numbers import read_cell

_PICKER_OPTIONS = ("at", "observed", "by", "factor", "level", "alpha", "rows")
_NUMERIC_OPTIONS = ("decimals", "tolerance", "mistakes", "unit")
_FARTHEST_MISTAKE = 4  # Steps between a mistake and an answer; further off, it explains too little.


def compile_problem(problem_id: str, spec: ProblemSpec, source: Source) -> Problem:
    scopes = Scopes(QUANTITIES | own.parameter_quantities(spec, source))
    parts: list[Part] = []
    for index, entry in enumerate(spec.parts):
        part_spec = entry if isinstance(entry, PartSpec) else PartSpec(entry)
        parts.append(_bind_part(part_spec, ("parts", index), parts, scopes, source))

    displays = shown_displays(spec, source)
    asked = [box.node for part in parts for box in part.boxes]
    given = given_figures(spec, source, displays, asked)
    inputs = [*spec.parameters, *(node for use in scopes.uses.values() for row in use.rows for node in row.values())]
    problem = Problem(
        problem_id,
        spec,
        source,
        DataSource(spec, source),
        displays,
        given,
        Graph(scopes.quantities, [*given, *inputs], asked),
        Graph(scopes.quantities, [*data_names(spec), *inputs]),
        tuple(scopes.uses.values()),
        (),
    )
    answered: list[str] = []
    for index, part in enumerate(parts):
        _check_answerable(part, problem)
        boxes = []
        for box in part.boxes:
            boxes.append(_finish_box(box, part, answered, problem))
            answered.append(box.node)
        parts[index] = replace(part, boxes=tuple(boxes))
    return replace(problem, parts=tuple(parts))


def _question(spec: PartSpec, path: KeyPath, source: Source) -> Question:
    ask = spec.ask.lower().replace(" ", "_").replace("-", "_")
    question = own.own_question(spec, source, path) or QUESTIONS.get(ask)
    if question is None:
        raise source.error(f"unknown part '{spec.ask}'. {suggest(spec.ask, QUESTIONS)}", *path)
    allowed = [option for picker in question.pickers for option in picker.options]
    for option in (*_PICKER_OPTIONS, *(() if isinstance(question, Numeric) else _NUMERIC_OPTIONS)):
        if getattr(spec, option) not in (None, ()) and option not in allowed:
            raise source.error(f"'{option}' does not apply to the part '{spec.ask}'.", *path, option)
    return question


def _bind_part(spec: PartSpec, path: KeyPath, before: list[Part], scopes: Scopes, source: Source) -> Part:
    question = _question(spec, path, source)
    is_own = question is not QUESTIONS.get(question.ask)
    rows, uses = scopes.bind(spec, question.pickers)
    # An author's names mean what they meant in the latest part that used them.
    inherited = {name: node for part in before for name, node in part.scopes[0].items()}
    inherited |= {base_name(box.node): box.node for part in before for box in part.boxes if len(part.scopes) == 1}
    rows = tuple(inherited | row for row in rows)
    scope = {name: name for name in scopes.quantities if "@" not in name} | rows[0]

    if spec.formula:
        if spec.ask in scopes.quantities:
            raise source.error(f"the name '{spec.ask}' is already in use in this problem.", *path, "ask")
        formula = own.own_formula(spec.formula, scope, source, *path, "formula")
        scopes.quantities[spec.ask] = Quantity(
            spec.ask, own.symbol(spec.ask), spec.ask.replace("_", " ").capitalize(), (formula,)
        )
        scope[spec.ask] = spec.ask
    boxes: list[Box] = []
    if isinstance(question, Numeric):
        nodes = [row.get(name, name) for row in rows for name in question.quantities or (question.ask,)]
        if spec.mistakes and len(nodes) > 1:
            raise source.error("'mistakes' applies only to a part with one number.", *path, "mistakes")
        mistakes = {
            mistake.name: WrongWay(mistake.formula, Wording(mistake.feedback, (*path, "mistakes", index)))
            for index, mistake in enumerate(own.own_mistakes(spec, scope, source, path))
        }
        boxes = [Box(scopes.quantities[node], mistakes, ()) for node in nodes]

    # The name tells the part from others with the same question: "prediction (at=14)", "prediction (2)".
    tags = [tag for use in uses if (tag := use.tag.partition(" ")[2]) != "1"]
    name = f"{question.ask} ({', '.join(tags)})" if tags else question.ask
    while any(part.name == name for part in before):
        name += "+"
    explanation = spec.explanation or spec.model_answer
    return Part(
        name,
        path,
        spec,
        question,
        Wording(completed(spec.text, question, uses, source, path), (*path, "text"))
        if spec.text
        else Wording(question.text),
        Wording(explanation, (*path, "explanation")) if explanation else Wording(question.explanation),
        rows,
        tuple(boxes),
        _tolerance(spec, source, path),
        is_own,
    )


def _tolerance(spec: PartSpec, source: Source, path: KeyPath) -> Tolerance | None:
    if not isinstance(spec.tolerance, str):
        return spec.tolerance
    size = read_cell(spec.tolerance.removeprefix("±"), None, point_is_decimal=True)
    if size is None or size < 0:
        raise source.error("'tolerance' must be a number such as 0.05, or a percentage such as 2%.", *path, "tolerance")
    return Tolerance(relative=size / 100) if spec.tolerance.endswith("%") else Tolerance(absolute=size)


def _check_answerable(part: Part, problem: Problem) -> None:
    spec, source = problem.spec, problem.source
    has_range = spec.x.range or not spec.data.summary
    for need in (*part.question.needs, *(box.node for box in part.boxes)):
        options = need.split("|")
        if any(o in problem.displays or part.node(o) in problem.graph or (o == "min_x" and has_range) for o in options):
            continue
        if need == "min_x":
            raise source.error(f"the part '{part.spec.ask}' needs a 'range' for x.", *part.path)
        if part.spec.formula and need not in problem.full_graph:
            missing = next(n for n in names(problem.graph.quantities[need].routes[0]) if n not in problem.full_graph)
            message = f"'{base_name(missing)}' has no value here. It needs the points, or an earlier part that asks it."
            raise source.error(message, *part.path, "formula")
        remedy = options[0] if options[0] in ("scatterplot", "residual_plot") else "table"
        shown = ", ".join(problem.displays) or "nothing"
        advice = f"Add {remedy} to 'show'." if not spec.data.summary else "Ask something else, or give the points."
        raise source.error(
            f"a student cannot work out '{part.spec.ask}' from what is shown ({shown}). {advice}", *part.path
        )
    if ROWS in part.question.pickers and (part.spec.rows or DEFAULT_ROWS) > problem.data.sizes[0]:
        raise source.error("the table asks for more rows than the data has. Lower 'rows'.", *part.path)


def _finish_box(box: Box, part: Part, answered: list[str], problem: Problem) -> Box:
    graph = problem.graph
    for wrong_way in box.mistakes.values():
        for name in names(wrong_way.formula):
            if name not in graph:
                message = f"a student cannot work out '{base_name(name)}' from what is shown."
                raise problem.source.error(message, *wrong_way.feedback.path or part.path)
    mistakes = dict(box.mistakes)
    # An author's earlier results are not looked into: formulas written out through them could grow without bound.
    builds_on_own = any(base_name(node) not in QUANTITIES for node in graph.sources[box.node].intersection(answered))
    steps = [] if builds_on_own else graph.path([box.node])
    near = [box.node]
    for _ in range(_FARTHEST_MISTAKE):
        near += [used for step in near if step in steps for used in names(graph.routes[step][0]) if used not in near]
    for step in dict.fromkeys(near):
        is_own = step == box.node
        for mistake in graph.quantities[step].mistakes:
            # A printed figure can be misread, but not miscalculated.
            plausible = step not in graph.known or (isinstance(mistake.formula, str) and mistake.formula in graph.known)
            if (is_own or mistake.spreads) and plausible and all(name in graph for name in names(mistake.formula)):
                lead = "" if is_own else f"The slip is in an earlier step, the {graph.quantities[step].label.lower()}. "
                mistakes.setdefault(
                    mistake.name if is_own else f"{base_name(step)}.{mistake.name}",
                    WrongWay(
                        graph.swapped(box.node, step, mistake.formula), Wording(lead + mistake.feedback), not is_own
                    ),
                )
    earlier = tuple(node for node in dict.fromkeys(answered) if node in graph.sources[box.node])
    return Box(box.quantity, mistakes, earlier)
