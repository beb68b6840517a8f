"""A column of submission times."""

import re
from collections.abc import Sequence
from datetime import datetime

_SHORT_DATE = re.compile(r"(\d\d?)[./-](\d\d?)[./-]\d")


def read_times(cells: Sequence[str]) -> list[datetime | None]:
    """One order of day and month serves the whole column.

    If no date settles it, the order that keeps the times closest together wins: they all belong to one quiz.
    """
    orders = (False, True) if any(map(_SHORT_DATE.match, cells)) else (False,)
    readings = [[_read(cell, day_first) for cell in cells] for day_first in orders]

    def misfit(times: list[datetime | None]) -> tuple[int, float]:
        known = [time for time in times if time]
        return times.count(None), (max(known) - min(known)).total_seconds() if known else 0

    return min(readings, key=misfit)


def _read(cell: str, day_first: bool) -> datetime | None:
    from dateutil import parser

    short = _SHORT_DATE.match(cell)
    try:
        time = parser.parse(re.sub(r"\s*(GMT|UTC).*", "", cell), dayfirst=day_first and bool(short), ignoretz=True)
    except (ValueError, OverflowError):
        return None
    return time if not short or time.day == int(short[1 if day_first else 2]) else None
