"""A key together with its compiled problems: where renderers, exporters and the marker start."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from slopewise.key import Key, Paper, Variant
from slopewise.questions.problem import Problem
from slopewise.spec.load import Quiz

_Made = TypeVar("_Made")
_PAPERS_AT_ONCE = 300  # Memory stays flat however large the class.

Maker = Callable[[Quiz, Problem, Sequence[Variant]], list[_Made]]
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Issued:
    key: Key
    problems: Mapping[str, Problem]
    progress: Progress | None = None

    def by_paper(
        self, make: Maker[_Made], papers: Sequence[Paper] | None = None
    ) -> Iterator[tuple[Paper, list[_Made]]]:
        """Each paper, with what `make` gives for each of its problems."""
        papers = self.key.papers if papers is None else papers
        for chunk in self._chunks(papers):
            made = {
                name: iter(make(self.key.quiz, problem, [v for paper in chunk for v in paper.problems if v.id == name]))
                for name, problem in self.problems.items()
            }
            for paper in chunk:
                yield paper, [next(made[variant.id]) for variant in paper.problems]

    def by_problem(self, make: Maker[_Made], name: str) -> Iterator[tuple[Paper, _Made]]:
        """What `make` gives for one problem, on each paper that has it."""
        for chunk in self._chunks(self.key.papers):
            found = [(paper, variant) for paper in chunk for variant in paper.problems if variant.id == name]
            made = make(self.key.quiz, self.problems[name], [variant for _, variant in found])
            yield from zip((paper for paper, _ in found), made, strict=True)

    def _chunks(self, papers: Sequence[Paper]) -> Iterator[Sequence[Paper]]:
        for start in range(0, len(papers), _PAPERS_AT_ONCE):
            yield papers[start : start + _PAPERS_AT_ONCE]
            if self.progress:
                self.progress(min(start + _PAPERS_AT_ONCE, len(papers)), len(papers))
