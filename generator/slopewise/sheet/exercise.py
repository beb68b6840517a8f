"""One problem on one paper: the sheet that the student sees, its solution, and the feedback on each mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace

from slopewise.errors import count
from slopewise.key import BoxKey, ChoiceKey, PartKey, Variant, boxes_of
from slopewise.questions.kinds import Choice, Option
from slopewise.questions.problem import Part, Problem, Wording
from slopewise.rounding import Number, marked
from slopewise.sheet.displays import Displays
from slopewise.sheet.model import Block, Field, Item, Plot, Sheet, Solution, Step, Table, Text, Worked
from slopewise.sheet.notation import LineNotation
from slopewise.sheet.phrases import capitalised, escape
from slopewise.sheet.voice import Voice
from slopewise.sheet.working import Working, targets
from slopewise.solver.bands import TINY_P
from slopewise.solver.batch import Batch
from slopewise.solver.records import batches
from slopewise.spec.load import Quiz
from slopewise.spec.model import Summary
from slopewise.spec.source import KeyPath


class _Group:
    """What the exercises of one batch share."""

    def __init__(self, quiz: Quiz, batch: Batch, variants: list[Variant]) -> None:
        self.quiz_title = quiz.title
        asked = {
            box.node: np.array([[float(boxes_of(variant.parts[index])[0].decimals)] for variant in variants])
            for index, part in enumerate(batch.problem.parts)
            for box in part.boxes
        }
        # Fixed data is worked once for all papers, where they are asked for the same places.
        asked = {node: each[:1] if np.ptp(each) == 0 else each for node, each in asked.items()}
        notation = LineNotation(quiz.settings.notation or batch.problem.spec.notation)
        self.voice = Voice(batch, notation, quiz.decimal_mark, asked)
        self.displays = Displays(self.voice)

    @cached_property
    def working(self) -> Working:
        return Working(self.voice)


@dataclass(frozen=True)
class Exercise:
    problem: Problem
    variant: Variant
    _group: _Group
    _row: int

    def parts(self) -> Iterator[tuple[Part, PartKey]]:
        return zip(self.problem.parts, self.variant.parts, strict=True)

    def _ask(self, wording: Wording, part: Part | None = None) -> Text:
        return self._group.voice.say(wording, self._row, part, to_student=True)

    def _tell(self, wording: Wording, part: Part, key: PartKey, scope: int = 0) -> Text:
        answer = next((Number(box.answer, box.decimals) for box in boxes_of(key)), None)
        return self._group.voice.say(wording, self._row, part, scope=scope, answer=answer)

    @cached_property
    def sheet(self) -> Sheet:
        problem, spec = self.problem, self.problem.spec
        calculated = any(box.node not in problem.given for part in problem.parts for box in part.boxes)
        places = count(self.variant.working_decimals, "decimal place")
        numbers = [self.variant.numbers.get(name) for name in Summary.__struct_fields__]
        data = repr((problem.id, self.variant.x, self.variant.y, numbers))
        number = int(self.variant.parts[0].id[:-1])
        title = spec.title or capitalised(problem.id.rstrip("+").replace("_", " "))
        return Sheet(
            number,
            title,
            f"Problem {number}" if title == self._group.quiz_title else f"{number}. {title}",
            self._ask(Wording(spec.story, ("story",))),
            tuple(self._group.displays.blocks(self.variant, self._row)),
            self._ask(Wording(spec.data.source, ("data", "source")))
            if spec.data.source
            else "These data are simulated." * problem.data.simulated,
            f"Keep at least {places} in your working, also in results that you carry forward." * calculated,
            tuple(self._item(part, key, data) for part, key in self.parts()),
        )

    def _item(self, part: Part, key: PartKey, data: str) -> Item:
        fields = tuple(
            Field(
                "Answer" if part.layout == "number" else box.quantity.label,
                escape(part.spec.unit) if part.spec.unit else self._ask(Wording(box.quantity.unit)),
            )
            for box in part.boxes
        )
        return Item(
            key.id,
            key.id[-1],
            blake2s(f"{data}{part.name}".encode(), digest_size=5).hexdigest(),
            part.layout,
            key.points,
            self._ask(part.text, part),
            self._instruction(part, key),
            self.problem.typed_unit(part),
            fields,
            tuple(
                (letter, self._ask(self._own(part, option.phrasings[phrasing]), part))
                for letter, option, phrasing in _offered(part, key)
            ),
            self._observations(part) if part.layout == "table" else None,
        )

    def _own(self, part: Part, text: str) -> Wording:
        return Wording(text, (*part.path, "choices") if part.own else None)

    def _observations(self, part: Part) -> Table:
        x, y = ([self.variant.numbers[scope[name]] for scope in part.scopes] for name in ("at", "observed"))
        # Short headings leave room for the boxes on a phone.
        caption = self._ask(Wording("{{ x.title }} ($x$) and {{ y }} ($y$)"))
        return replace(self._group.displays.points_table(caption, x, y), head=("$x$", "$y$"))

    def _instruction(self, part: Part, key: PartKey) -> str:
        if not (boxes := boxes_of(key)):
            return {"choice": "Choose one.", "choices": "Choose all that apply."}.get(part.layout, "")
        form, cell = part.boxes[0].quantity.form, self._group.voice.cell
        text = f"Round to {count(boxes[0].decimals, 'decimal place')}" if boxes[0].decimals else "Give a whole number"
        text += f", or write < {cell(TINY_P)} if it is smaller than that." if form == "p_value" else "."
        if part.tolerance and (part.tolerance.absolute or part.tolerance.relative):
            sizes = (cell(part.tolerance.absolute), f"{cell(round(100 * part.tolerance.relative, 10))}%")
            text += f" Answers within {' or '.join(size for size in sizes if size.strip('0%'))} are accepted."
        return text

    @cached_property
    def solution(self) -> Solution:
        working, row = self._group.working, self._row
        worked = []
        for (part, key), item in zip(self.parts(), self.sheet.items, strict=True):
            answers = {
                box.node: Number(issued.answer, issued.decimals)
                for box, issued in zip(part.boxes, boxes_of(key), strict=True)
            }
            worked.append(
                Worked(
                    item,
                    self._answer(part, key),
                    _accepted(part, key),
                    working.steps(part, row, answers),
                    self._tell(part.explanation, part, key),
                    working.formula(part),
                    part is working.first_to_use_groundwork,
                )
            )
        plot = self._group.displays.fitted_plot(self.variant, row)
        displays = [
            plot if plot and isinstance(each, Plot) and each.name == "scatterplot" else each
            for each in self.sheet.displays
        ]
        displays += [plot] if plot and plot not in displays else []
        return Solution(tuple(displays), working.groundwork(row), tuple(worked), plot)

    def _answer(self, part: Part, key: PartKey) -> Text:
        """As a student could type it."""
        if isinstance(key, ChoiceKey):
            return ", ".join(key.answer)
        numbers = [Number(box.answer, box.decimals) for box in boxes_of(key)]
        match part.layout:
            case "number":
                return f"\\< {marked(str(TINY_P))}" if _is_tiny_p(part, boxes_of(key)[0]) else str(numbers[0])
            case "interval":
                return f"{numbers[0]} to {numbers[1]}"
            case "equation":
                return f"${self._group.voice.notation.equation(numbers[1], numbers[0])}$"
        return "; ".join(map(str, numbers))

    def feedback(self, index: int, box: int, mistake: str) -> Text:
        """On a mistake in the part at `index`: one of a box's, an option's key, or else too coarse a rounding."""
        part, key = self.problem.parts[index], self.variant.parts[index]
        if isinstance(part.question, Choice):
            option = next(option for option in part.question.options if option.key == mistake)
            return self._tell(self._own(part, option.feedback), part, key)
        which = f"{self.sheet.items[index].fields[box].label}: " * (part.layout in ("interval", "equation"))
        if wrong_way := part.boxes[box].mistakes.get(mistake):
            text = self._tell(wrong_way.feedback, part, key, box * len(part.scopes) // len(part.boxes))
            return text if wrong_way.upstream else which + text
        return f"{which}Your value is right but rounded too coarsely. {self._instruction(part, key)}"

    def standing_alone(
        self, index: int, box: int, *, state_earlier: bool
    ) -> tuple[tuple[Step, ...], tuple[Block, ...]]:
        """For one box asked apart from the rest: the earlier results to state, and all the steps from there."""
        part, working = self.problem.parts[index], self._group.working
        if not part.boxes:
            return (), working.from_scratch(targets(part), (), self._row, {})
        own, issued = part.boxes[box], boxes_of(self.variant.parts[index])[box]
        earlier = set(filter(working.safe_to_state, own.earlier)) - {own.node} if state_earlier else set()
        answers = {own.node: Number(issued.answer, issued.decimals)}
        return working.stated(own.node, earlier, self._row), working.from_scratch(
            [own.node], earlier, self._row, answers
        )

    def points_table(self) -> Table:
        return self._group.displays.points_table("Data", self.variant.x, self.variant.y)

    def line(self) -> tuple[float, float]:
        return self._group.displays.line(self._row)

    def authors_texts(self) -> Iterator[tuple[Text, KeyPath]]:
        """Everything that the author wrote, filled in, so that a fault shows before any paper is issued."""
        spec = self.problem.spec
        yield self.sheet.story, ("story",)
        yield self.sheet.source if spec.data.source else "", ("data", "source")
        for (part, key), item in zip(self.parts(), self.sheet.items, strict=True):
            written = [part.explanation, *(way.feedback for box in part.boxes for way in box.mistakes.values())]
            written += [self._own(part, option.feedback) for _, option, _ in _offered(part, key)]
            yield from ((self._tell(wording, part, key), wording.path) for wording in written if wording.path)
            if part.text.path:
                yield from ((text, part.text.path) for text in (item.text, *(text for _, text in item.options)))


def _accepted(part: Part, key: PartKey) -> Text:
    bands = (box.accept for box in boxes_of(key) if box.accept[0] < box.accept[1] and not _is_tiny_p(part, box))
    return "; ".join(f"{Number(low)} to {Number(high)}" for low, high in bands)


def _is_tiny_p(part: Part, box: BoxKey) -> bool:
    return part.boxes[0].quantity.form == "p_value" and box.answer < TINY_P


def _offered(part: Part, key: PartKey) -> Iterator[tuple[str, Option, int]]:
    if isinstance(part.question, Choice) and isinstance(key, ChoiceKey):
        options = {option.key: option for option in part.question.options}
        for letter, (name, phrasing) in zip(ascii_uppercase, key.options, strict=False):
            yield letter, options[name], phrasing


def exercises(quiz: Quiz, problem: Problem, variants: Sequence[Variant]) -> list[Exercise]:
    found: dict[int, Exercise] = {}
    for rows, batch in batches(problem, variants):
        group = _Group(quiz, batch, [variants[row] for row in rows])
        found.update((row, Exercise(problem, variants[row], group, index)) for index, row in enumerate(rows))
    return [found[row] for row in range(len(variants))]
