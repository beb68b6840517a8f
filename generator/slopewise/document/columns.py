"""The numbers in one column of a table of working."""

from decimal import Decimal
from math import fsum, isclose

import numpy as np

from slopewise.document.steps import places_for
from slopewise.rounding import Array, DecimalMark, round_half_up, written

_FLOAT_DIGITS = 15


class Column:
    """It has a row of values for each paper, and prints each row to the fewest places that show all of it."""

    def __init__(self, values: Array, mark: DecimalMark) -> None:
        most = places_for(abs(values).max(1, keepdims=True), _FLOAT_DIGITS)
        places = np.maximum(most, 0)
        for fewer in range(1, _FLOAT_DIGITS):
            tried = np.maximum(most - fewer, 0)
            fits = (abs(round_half_up(values, tried) - values) <= 1e-15 * abs(values)).all(1, keepdims=True)
            places = np.where(fits, tried, places)
        self._mark = mark
        self._rows: list[tuple[list[float], int, bool]] = list(
            zip(values.tolist(), places[:, 0].astype(int).tolist(), (most[:, 0] < 0).tolist(), strict=True)
        )

    def cells(self, row: int, most: int) -> list[str]:
        values, places, is_huge = self._rows[row % len(self._rows)]
        shown = tuple(values[:most])
        if is_huge:
            return [written(value, self._mark) for value in shown]
        return (f"%.{places}f\n" * len(shown) % shown).replace(".", self._mark).split()

    def total(self, row: int, total: float) -> str:
        """It lines up with the cells, unless it is rounded to fewer places than they are."""
        values, places, _ = self._rows[row % len(self._rows)]
        if not isclose(total, fsum(values), rel_tol=1e-14, abs_tol=10.0**-places / 2):
            return written(total, self._mark)
        return f"{Decimal(written(total, '.')):.{places}f}".replace(".", self._mark)
