"""Worked steps: for each quantity its formula, the numbers put in and the result."""

from collections.abc import Collection, Iterator
from functools import cache

import numpy as np

from slopewise.formula.tex import to_tex
from slopewise.formula.tree import Call, names
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Part, Wording
from slopewise.rounding import Number, fixed, marked, plain, round_half_up
from slopewise.sheet.model import Block, Step, Table
from slopewise.sheet.voice import Voice
from slopewise.solver.bands import TINY_P
from slopewise.solver.steps import printed_steps

BREAK = r" \allowbreak "  # Where a long line may wrap.
_MOST_ROWS = 40
# Stating a result that few variants differ in, such as t*, would answer the question that asks for it.
_FEWEST_VALUES_TO_STATE = 20
_DEVIATIONS, _EACH = "Deviations from the means", "Working for each observation"


def targets(part: Part) -> list[str]:
    working = part.question.working if isinstance(part.question, Choice) else ()
    return [box.node for box in part.boxes] or list(map(part.node, working))


class Working:
    def __init__(self, voice: Voice) -> None:
        self.voice, self.graph = voice, voice.problem.graph
        batch, parts = voice.batch, voice.problem.parts
        steps = self.graph.path(target for part in parts for target in targets(part))
        self._arrays = batch.shown | printed_steps(self.graph, batch.shown, steps, voice.asked, batch.working_decimals)
        self._columns = {name for name, values in self._arrays.items() if values.shape[1] > 1}
        self._groundwork = [
            name for name in self.graph.quantities if name in steps and self.graph.quantities[name].groundwork
        ]
        if self._columns.isdisjoint(self._groundwork):
            self._groundwork = []
        self._plans: dict[str, list[str]] = {}
        self.first_to_use_groundwork: Part | None = None
        done = set(self._groundwork)
        for part in parts:
            path = self.graph.path(own := targets(part))
            self._plans[part.name] = list(
                dict.fromkeys([*(name for name in path if name not in done or name in own), *own])
            )
            if self.first_to_use_groundwork is None and not set(path).isdisjoint(self._groundwork):
                self.first_to_use_groundwork = part
            done.update(path)
        self._rows = cache(lambda name: self._arrays[name].tolist())
        self._places = cache(self._column_places)
        self._symbol = cache(lambda name: voice.notation.apply(self.graph.quantities[name].symbol))
        self._symbolic = cache(lambda name: to_tex(self.graph.routes[name][0], self._symbol, r" \, "))
        self._line = cache(self._line_template)
        self.safe_to_state = cache(lambda name: len(np.unique(self._arrays[name])) >= _FEWEST_VALUES_TO_STATE)
        self._layout = cache(self._arrange)
        self.formula = cache(self._formula)

    def groundwork(self, row: int) -> tuple[Block, ...]:
        return tuple(self._blocks(tuple(self._groundwork), row, {}, _DEVIATIONS))

    def steps(self, part: Part, row: int, answers: dict[str, Number]) -> tuple[Block, ...]:
        return tuple(self._blocks(tuple(self._plans[part.name]), row, answers, _EACH))

    def _formula(self, part: Part) -> Step | None:
        lines = [self._line(name)[0] for name in targets(part)[:2] if name in self.graph.routes]
        maths = f",{BREAK}\\quad ".join(line for line in dict.fromkeys(lines) if " = " in line)
        return Step("Start from", rf"$\displaystyle {maths}$") if maths else None

    def from_scratch(
        self, goals: list[str], stated: Collection[str], row: int, answers: dict[str, Number]
    ) -> tuple[Block, ...]:
        """Every step to the goals, for a question that has no earlier parts to lean on."""
        path = list(dict.fromkeys([*self.graph.path(goals, stop=stated), *goals]))
        groundwork = tuple(name for name in self._groundwork if name in path)
        rest = tuple(name for name in path if name not in groundwork)
        return (*self._blocks(groundwork, row, answers, _DEVIATIONS), *self._blocks(rest, row, answers, _EACH))

    def stated(self, goal: str, earlier: Collection[str], row: int) -> tuple[Step, ...]:
        """The earlier results that the goal uses, to the places that the solution carries: honest rounding."""
        used = (name for step in self.graph.path([goal], stop=earlier) for name in names(self.graph.routes[step][0]))
        return tuple(
            Step(
                self.voice.say(Wording(self.graph.quantities[name].label), row),
                f"${self._symbol(name)} = {marked(plain(self.value(name, row)))}$",
            )
            for name in dict.fromkeys(used)
            if name in earlier
        )

    def value(self, name: str, row: int) -> float:
        rows = self._rows(name)
        return float(rows[row % len(rows)][0])

    def _blocks(self, plan: tuple[str, ...], row: int, answers: dict[str, Number], caption: str) -> Iterator[Block]:
        before, columns, totals, after = self._layout(plan)
        yield from (self._step(name, row, answers.get(name)) for name in before)
        if columns:
            yield self._table(caption, columns, totals, row)
        yield from (self._step(name, row, answers.get(name)) for name in after)

    def _arrange(self, plan: tuple[str, ...]) -> tuple[list[str], list[str], dict[str, str], list[str]]:
        """The steps that the table needs, its columns, the steps that total them, and the steps that follow."""
        columns = [name for name in plan if name in self._columns]
        if not columns:
            return list(plan), [], {}, []
        columns = [
            "x",
            "y",
            *sorted(
                columns, key=lambda name: (len(name), name[-1] != name[-2]) if name.startswith("dev_") else (0, False)
            ),
        ]
        totals = {
            column: name
            for name in plan
            for column in columns
            if self.graph.routes.get(name, [0])[0] == Call("sum", (column,))
        }
        needed = self.graph.path(columns)
        lines = [name for name in plan if name not in columns and name not in (totals.get("x"), totals.get("y"))]
        return (
            [name for name in lines if name in needed],
            columns,
            totals,
            [name for name in lines if name not in needed],
        )

    def _column_places(self, name: str) -> list[int]:
        values = self._arrays[name]
        fits = [(abs(round_half_up(values, places) - values) <= 1e-15 * abs(values)).all(1) for places in range(15)]
        places: list[int] = np.argmax([*fits, np.ones(len(values), bool)], axis=0).tolist()
        return places

    def _table(self, caption: str, columns: list[str], totals: dict[str, str], row: int) -> Table:
        cells, sums = [], []
        for name in columns:
            rows = self._rows(name)
            places = self._places(name)[row % len(rows)]
            values = rows[row % len(rows)]
            cells.append(
                (f"%.{places}f\n" * len(values[:_MOST_ROWS]) % tuple(values[:_MOST_ROWS]))
                .replace(".", self.voice.mark)
                .split()
            )
            sums.append(self.voice.cell(self.value(totals[name], row), places) if name in totals else "")
        if len(values) > _MOST_ROWS:
            caption += f" (the first {_MOST_ROWS} of {len(values)} rows; the totals cover all)"
        head = tuple(f"${self._symbol(name)}$" for name in columns)
        return Table(caption, head, list(zip(*cells, strict=True)), totals=tuple(sums) if totals else ())

    def _line_template(self, name: str) -> tuple[str, tuple[str, ...]]:
        """The line in symbols, and the names whose numbers are then put in."""
        pieces = [self._symbol(name)]
        if name in self.graph.routes:
            route = self.graph.routes[name][0]
            if names(route) and self._symbolic(name).replace(r" \, ", "") != pieces[0]:
                pieces.append(self._symbolic(name))
            if isinstance(route, Call) and self._columns.isdisjoint(names(route)):
                return " = ".join(pieces), names(route)
        return " = ".join(pieces), ()

    def _step(self, name: str, row: int, answer: Number | None) -> Step:
        quantity = self.graph.quantities[name]
        line, used = self._line(name)
        if used:
            values = [self.value(each, row) for each in used]
            template = _substituted(self.graph.routes[name][0], used, tuple(value < 0 for value in values))
            line += f"{BREAK}= " + template % {each: plain(value) for each, value in zip(used, values, strict=True)}
        value = self.value(name, row)
        if quantity.form == "p_value" and value < TINY_P:
            result = f"< {marked(str(TINY_P))}"
        elif answer is None or answer.decimals is None:
            result = f"= {marked(plain(value))}"
        else:
            rounded = fixed(answer, answer.decimals)
            result = (
                f"= {marked(rounded)}"
                if float(rounded) == value
                else rf"= {marked(plain(value))} \approx {marked(rounded)}"
            )
        label = quantity.label + (", as given" if name in self.graph.known else "")
        return Step(self.voice.say(Wording(label), row), rf"$\displaystyle {line}{BREAK}{result}$")


@cache
def _substituted(route: Call, used: tuple[str, ...], negative: tuple[bool, ...]) -> str:
    """The formula with a %(name)s slot for each number; which are negative decides the brackets."""
    slots = {name: marked(f"{'-' * sign}%({name})s") for name, sign in zip(used, negative, strict=True)}
    return to_tex(route, slots.__getitem__, r" \times ").replace("-%(", "%(")
