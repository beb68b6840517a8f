"""What makes a draw fit to issue."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from slopewise.draw.data import Demand
from slopewise.draw.features import inside
from slopewise.formula.evaluate import Lookup
from slopewise.questions.kinds import Choice
from slopewise.questions.problem import Part, base_name
from slopewise.rounding import Mask
from slopewise.solver.bands import part_bands
from slopewise.solver.batch import Batch


def _as_seen_by(part: Part, batch: Batch) -> Lookup:
    return lambda name: batch(part.node(name))


def right_options(batch: Batch, part: Part, question: Choice) -> dict[str, Mask]:
    """For each option that can be right, the papers on which it is."""
    return {
        option.key: inside(option.when, _as_seen_by(part, batch))
        for option in question.options
        if option.when is not None
    }


def demands(batch: Batch) -> Iterator[Demand]:
    """Without these a paper cannot be marked at all."""
    for name in sorted(batch.problem.given):
        shown = np.asarray(np.isfinite(batch(name)).all(1, keepdims=True))
        yield Demand(shown, f"'{name}' is undefined for this data, so it cannot be shown", ("show",))
    for part in batch.problem.parts:
        for box in part.boxes:
            defined = np.isfinite(batch(box.node)).all(1, keepdims=True) & (abs(batch(box.node)[:, :1]) < 1e18)
            yield Demand(defined, f"'{base_name(box.node)}' is undefined or far too large for this data", part.path)
        if isinstance(question := part.question, Choice) and not question.several:
            one_right = sum(mask.astype(int) for mask in right_options(batch, part, question).values()) == 1
            complaint = f"the data shows no plain answer to '{question.ask}'; give it a clearer 'pattern' or 'r'"
            yield Demand(np.asarray(one_right), complaint, part.path)


def wishes(batch: Batch) -> dict[str, Mask]:
    """What makes marking sharp, each under the words that say it failed. Fixed data may not allow them all."""
    met: dict[str, Mask] = {}

    def wish(failure: str, mask: Mask) -> None:
        met[failure] = met.get(failure, True) & mask

    for part in batch.problem.parts:
        if part.boxes:
            for bands in part_bands(batch, part):
                fault = "the band is wider than 2%" if part.tolerance is None else "the tolerance fails honest rounding"
                wish(f"{part.name}: {fault}", bands.tight & np.isfinite(bands.accept).all(0))
                for name in bands.mistakes:
                    wish(f"{part.name}: the mistake '{name}' gives the right answer", bands.clear_of(name))
        elif isinstance(part.question, Choice) and part.question.close_call:
            close = inside(part.question.close_call, _as_seen_by(part, batch))
            wish(f"{part.name}: the choice is a close call", ~close)
    return met


def all_met(masks: list[Mask], size: int) -> Mask:
    return reduce(np.logical_and, (mask[:, 0] for mask in masks), np.ones(size, bool))
