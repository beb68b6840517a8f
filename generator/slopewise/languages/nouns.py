"""A column's name and unit in the forms that sentences need."""

from typing import Protocol

from msgspec import Struct


class Named(Protocol):
    """What an author says of a variable."""

    @property
    def name(self) -> str: ...
    @property
    def unit(self) -> str: ...
    @property
    def singular_unit(self) -> str | None: ...
    @property
    def difference_unit(self) -> str | None: ...
    @property
    def plural(self) -> bool | None: ...


class Unit(Struct, frozen=True):
    """As it follows a number, with the space before it if it takes one."""

    one: str
    many: str


class Noun(Struct, frozen=True):
    """A grammar works these out once, and the record keeps them."""

    name: str  # study time
    title: str  # Study time
    heading: str  # Study time (hours)
    plural: bool
    be: str  # is
    unit: str  # thousand dollars
    written_unit: str  # thousands of dollars
    difference_unit: str  # percentage points, where the unit is %
    after_amount: Unit
    after_change: Unit
    step: str  # increase of 1 hour in study time
    per: dict[str, str]  # For each other column, the unit of a slope on it: points per hour.
