"""Marking one exercise, and putting the outcome into words."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from slopewise.key import Variant
from slopewise.mark.marker import PartMark, mark_problem
from slopewise.mark.results import PartResult
from slopewise.mark.scheme import Scheme, schemes
from slopewise.mark.verdicts import EXPLANATIONS, describe_read
from slopewise.questions.problem import Problem
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.sheet.model import Item, Text
from slopewise.spec.load import Quiz


class Markable(NamedTuple):
    exercise: Exercise
    scheme: Scheme

    def mark(self, answers: Mapping[str, str], plain: Callable[[Text], str]) -> list[tuple[PartResult, list[Text]]]:
        """Each part's result, and its feedback with the maths still in it."""
        items = self.exercise.sheet.items
        lettered = {item.id: _as_letters(answers.get(item.id, ""), item, plain) for item in items}
        return [
            self._result(index, mark, answers.get(mark.id, ""), plain)
            for index, mark in enumerate(mark_problem(self.scheme, lettered))
        ]

    def _result(
        self, index: int, mark: PartMark, typed: str, plain: Callable[[Text], str]
    ) -> tuple[PartResult, list[Text]]:
        exercise = self.exercise
        feedback = list(dict.fromkeys(exercise.feedback(index, box, name) for box, name in mark.mistakes))
        feedback += [EXPLANATIONS[mark.verdict]] if mark.verdict in EXPLANATIONS else []
        result = PartResult(
            mark.id,
            mark.verdict,
            round(mark.score, 6),
            mark.out_of,
            exercise.variant.id,
            exercise.variant.parts[index].ask,
            typed,
            describe_read(mark, self.scheme.parts[index].layout, self.scheme.mark),
            tuple(dict.fromkeys(name for _, name in mark.mistakes)),
            tuple(map(plain, feedback)),
        )
        return result, feedback


def markables(quiz: Quiz, problem: Problem, variants: Sequence[Variant]) -> list[Markable]:
    return list(map(Markable, exercises(quiz, problem, variants), schemes(quiz, problem, variants)))


def _as_letters(typed: str, item: Item, plain: Callable[[Text], str]) -> str:
    """A form gives an option's words, or their start up to a colon, rather than its letter."""
    if not item.options or not typed or (len(typed) == 1 and typed.isalpha()):
        return typed

    def words(text: str) -> str:
        return "".join(re.findall(r"\d[\d.,]*\d|[^\W_]|[-≠<>%]", text.casefold().replace("−", "-")))

    for stop in ("\n", ":"):
        options = [(words(plain(text).partition(stop)[0]), letter) for letter, text in item.options]
        for pieces in ([typed], typed.split(";"), typed.split(", ")):
            matches = [
                [letter for text, letter in options if text == words(piece)] for piece in pieces if piece.strip()
            ]
            if matches and all(len(letters) == 1 for letters in matches):
                return "".join(letters[0] for letters in matches)
    return typed
