"""Which quantities can be worked out from what is known, and by which formulas."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice, product

from slopewise.formula.tree import Call, Formula, names, substitute
from slopewise.graph.quantity import Quantity

_MOST_ALTERNATIVES = 16


class Graph:
    """The quantities that follow from `known`. Routes use only what was reached earlier, so there are no cycles."""

    def __init__(self, quantities: Mapping[str, Quantity], known: Iterable[str], asked: Sequence[str] = ()) -> None:
        self._asked = asked
        self.quantities = quantities
        self.known = frozenset(known)
        self.routes: dict[str, tuple[Formula, ...]] = {}
        # Every name on any route to a quantity, itself included.
        self.sources = {name: frozenset([name]) for name in self.known}
        while sum(self._reach(quantity) for quantity in quantities.values() if quantity.name not in self):
            pass

    def __contains__(self, name: str) -> bool:
        return name in self.sources

    def _reach(self, quantity: Quantity) -> bool:
        usable = [route for route in quantity.routes if all(name in self for name in names(route))]
        if usable:
            # A student goes straight from the printed figures if they can, or else from their earlier answers.
            before = self._asked[: self._asked.index(quantity.name)] if quantity.name in self._asked else ()
            at_hand = (self.known, self.known.union(before))
            usable.sort(key=lambda route: [not each.issuperset(names(route)) for each in at_hand])
            self.routes[quantity.name] = tuple(usable)
            used = (self.sources[name] for route in usable for name in names(route))
            self.sources[quantity.name] = frozenset([quantity.name]).union(*used)
        return bool(usable)

    def path(self, targets: Iterable[str], stop: Collection[str] = ()) -> list[str]:
        """What must be worked out on the usual route to the targets, in order, going back no further than `stop`."""
        steps: dict[str, None] = {}

        def visit(name: str) -> None:
            if name in self.routes and name not in stop and name not in steps:
                for needed in names(self.routes[name][0]):
                    visit(needed)
                steps[name] = None

        for target in targets:
            visit(target)
        return list(steps)

    def swapped(self, target: str, name: str, wrong: Formula) -> Formula:
        """The target's usual formula with `wrong` in the place of the quantity `name`."""
        written = {name: wrong}
        for step in self.path([target], stop=[name]):
            if any(used in written for used in names(self.routes[step][0])):
                written[step] = substitute(self.routes[step][0], written)
        return written[target]

    def written_out(self, formula: Formula, earlier: Collection[str]) -> Formula:
        """The formula with each result that depends on an earlier answer replaced by its usual route."""
        dependent = (
            name for name in names(formula) if name not in earlier and not self.sources[name].isdisjoint(earlier)
        )
        return substitute(formula, {name: self.written_out(self.routes[name][0], earlier) for name in dependent})

    def in_terms_of(self, target: str, earlier: Collection[str]) -> tuple[Formula, ...]:
        """The ways to work out the target from earlier answers, each written out down to those answers."""
        found: dict[str, list[Formula]] = {}

        def ways(name: str) -> list[Formula]:
            if name in earlier or self.sources[name].isdisjoint(earlier):
                return [name]
            if name not in found:
                by_route = [_choices(route, [ways(used) for used in names(route)]) for route in self.routes[name]]
                # The first way of every route comes before the second of any.
                ranked = sorted((rank, index) for index, each in enumerate(by_route) for rank in range(len(each)))
                written = (by_route[index][rank] for rank, index in ranked)
                useful = (way for way in written if not set(names(way)).isdisjoint(earlier) and _size(way) < 200)
                found[name] = [*islice(useful, _MOST_ALTERNATIVES), name]
            return found[name]

        return tuple(way for way in ways(target) if way != target or target in earlier)


def _choices(route: Formula, options: list[list[Formula]]) -> list[Formula]:
    used = names(route)
    combinations = islice(product(*options), _MOST_ALTERNATIVES)
    return [substitute(route, dict(zip(used, chosen, strict=True))) for chosen in combinations]


def _size(formula: Formula) -> int:
    return 1 + sum(map(_size, formula.arguments)) if isinstance(formula, Call) else 1
