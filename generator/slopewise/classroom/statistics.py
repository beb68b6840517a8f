"""How the class did."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from slopewise.marking.results import PartResult, Result

_MOST_MISTAKES = 15


class PartSummary(NamedTuple):
    label: str
    marked: int
    difficulty: float | None  # The share of the points lost.
    discrimination: float | None  # The correlation with the rest of the paper.


class ClassSummary(NamedTuple):
    mean: float
    median: float
    histogram: list[int]
    parts: list[PartSummary]
    mistakes: list[tuple[str, str, int]]


def summarise(results: Sequence[Result]) -> ClassSummary:
    percents = [100 * result.score / (result.out_of or 1) for result in results]
    tenths = Counter(min(int(percent / 10 + 1e-9), 9) for percent in percents)
    several = len({part.problem for result in results for part in result.parts}) > 1

    def label(part: PartResult) -> str:
        return f"{part.id} {part.ask} ({part.problem})" if several else f"{part.id} {part.ask}"

    scores: dict[str, list[tuple[float, float]]] = defaultdict(list)
    mistakes: Counter[tuple[str, str]] = Counter()
    for result in results:
        for part in result.parts:
            rest = (result.score - part.score) / (result.out_of - part.out_of or 1)
            scores[label(part)] += [(part.score / part.out_of, rest)] if part.out_of and not part.pending else []
            mistakes.update((label(part), name.replace("_", " ").replace(".", ": ")) for name in part.mistakes)
    return ClassSummary(
        statistics.fmean(percents),
        statistics.median(percents),
        [tenths[tenth] for tenth in range(10)],
        [_part_summary(name, scores[name]) for name in sorted(scores, key=lambda name: (len(name.split()[0]), name))],
        [(*what, students) for what, students in mistakes.most_common(_MOST_MISTAKES)],
    )


def _part_summary(label: str, pairs: list[tuple[float, float]]) -> PartSummary:
    own, rest = [round(pair[0], 9) for pair in pairs], [round(pair[1], 9) for pair in pairs]
    varies = len(set(own)) > 1 and len(set(rest)) > 1
    return PartSummary(
        label,
        len(pairs),
        1 - statistics.fmean(own) if own else None,
        statistics.correlation(own, rest) if varies else None,
    )
