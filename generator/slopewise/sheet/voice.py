"""A problem's wording, filled in with the numbers of each paper in a batch."""

import re
from collections.abc import Mapping
from functools import cache

from slopewise.draw.features import FEATURES
from slopewise.errors import suggest
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Part, Wording, base_name
from slopewise.rounding import Array, Number, plain
from slopewise.sheet.notation import LineNotation
from slopewise.sheet.phrases import Phrases
from slopewise.sheet.sandbox import Compiled, WordingError, compile_text, fill
from slopewise.solver.batch import Batch, default_decimals
from slopewise.typed_numbers import DecimalMark

_RANGE = ("min_x", "max_x")


class Voice:
    def __init__(self, batch: Batch, notation: LineNotation, mark: DecimalMark, asked: dict[str, Array]) -> None:
        """`asked` gives the decimal places of each answer."""
        self.batch, self.notation, self.mark, self.asked = batch, notation, mark, asked
        self.problem = problem = batch.problem
        self._constants = {"x": Phrases(problem.spec.x), "y": Phrases(problem.spec.y), "equation": notation.equation}
        self._has_boxes = any(part.boxes for part in problem.parts)
        self._unchanging: dict[tuple[str, str, bool], str] = {}
        self._compiled = cache(self._compile)
        self.numbers = cache(self._numbers)

    def say(
        self,
        wording: Wording,
        row: int,
        part: Part | None = None,
        *,
        scope: int = 0,
        to_student: bool = False,
        answer: Number | None = None,
    ) -> str:
        """An author's text on a student's paper may quote only what that paper shows."""
        key = (wording.text, part.name if part else "", to_student)
        if key in self._unchanging:
            return self._unchanging[key]
        try:
            compiled, constants, nodes = self._compiled(wording, part, scope, to_student)
            if compiled is None:
                text = constants["text"]
            else:
                text = fill(
                    compiled,
                    {**constants, "answer": answer, **{name: self.numbers(node)[row] for name, node in nodes.items()}},
                )
        except WordingError as error:
            raise self.problem.source.error(str(error), *wording.path or ()) from None
        text = str(text).strip()
        if compiled is None or not (nodes or "answer" in compiled.names):
            self._unchanging[key] = text
        return text

    def _compile(
        self, wording: Wording, part: Part | None, scope: int, to_student: bool
    ) -> tuple[Compiled | None, Mapping[str, object], dict[str, str]]:
        text = wording.text if wording.path else self.notation.apply(wording.text)
        if not re.search("{[{%]", text):
            return None, {"text": text}, {}
        compiled, problem = compile_text(text), self.problem
        about = part.question.about if part and isinstance(part.question, Choice) else None
        constants = {**self._constants, "told": about in problem.given or not self._has_boxes}
        nodes = {}
        for name in compiled.names:
            if name in constants or (name == "answer" and not to_student and part and part.boxes):
                continue
            node = nodes[name] = part.scopes[scope].get(name, name) if part else name
            if wording.path and node not in problem.full_graph and node not in _RANGE:
                known = ["x", "y", *_RANGE, *dict.fromkeys(map(base_name, problem.full_graph.sources))]
                raise WordingError(f"'{name}' has no value here. {suggest(name, known)}")
            if wording.path and to_student and node not in problem.graph.known and node not in ("n", *_RANGE):
                raise WordingError(
                    f"'{name}' is not shown to students, so their text cannot quote it. Add it to 'show'."
                )
        return compiled, constants, nodes

    def _numbers(self, node: str) -> list[Number]:
        """What is printed on the paper keeps all its digits; a result is rounded as it would be asked for."""
        batch, values = self.batch, self.batch(node)
        if node in self.problem.graph.known or node in FEATURES or node == "n":
            return [Number(value) for value in batch.per_paper(values).tolist()]
        decimals = batch.per_paper(
            self.asked.get(node, default_decimals(self.problem.graph.quantities[node], values))
        ).tolist()
        return [
            Number(value, int(places)) for value, places in zip(batch.per_paper(values).tolist(), decimals, strict=True)
        ]

    def cell(self, value: float, decimals: int | None = None) -> str:
        """A number for a table or an axis."""
        return (plain(value) if decimals is None else f"{value + 0.0:.{decimals}f}").replace(".", self.mark)
