"""A key together with its compiled problems: where renderers, exporters and the marker start."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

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
    # The latest chunk of each problem, so that the formats of an ordinary class share their work.
    _latest: dict[tuple[object, str], tuple[list[Variant], list[Any]]] = field(default_factory=dict)

    def by_paper(
        self, make: Maker[_Made], papers: Sequence[Paper] | None = None
    ) -> Iterator[tuple[Paper, list[_Made]]]:
        """Each paper, with what `make` gives for each of its problems."""
        for chunk in self._chunks(self.key.papers if papers is None else papers):
            made = {name: iter(self._make(make, name, chunk)) for name in self.problems}
            for paper in chunk:
                yield paper, [next(made[variant.id]) for variant in paper.problems]

    def by_problem(self, make: Maker[_Made], name: str) -> Iterator[tuple[Paper, _Made]]:
        """What `make` gives for one problem, on each paper that has it."""
        for chunk in self._chunks(self.key.papers):
            papers = (paper for paper in chunk for variant in paper.problems if variant.id == name)
            yield from zip(papers, self._make(make, name, chunk), strict=True)

    def variants(self, name: str) -> list[Variant]:
        return _variants(name, self.key.papers)

    def _make(self, make: Maker[_Made], name: str, chunk: Sequence[Paper]) -> list[_Made]:
        variants = _variants(name, chunk)
        if (make, name) not in self._latest or self._latest[make, name][0] != variants:
            self._latest[make, name] = variants, make(self.key.quiz, self.problems[name], variants)
        return self._latest[make, name][1]

    def _chunks(self, papers: Sequence[Paper]) -> Iterator[Sequence[Paper]]:
        for start in range(0, len(papers), _PAPERS_AT_ONCE):
            yield papers[start : start + _PAPERS_AT_ONCE]
            if self.progress:
                self.progress(min(start + _PAPERS_AT_ONCE, len(papers)), len(papers))


def _variants(name: str, papers: Sequence[Paper]) -> list[Variant]:
    return [variant for paper in papers for variant in paper.problems if variant.id == name]
