"""Auto-graded regression exercises from a short YAML spec. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from slopewise.errors import SlopewiseError

if TYPE_CHECKING:
    from slopewise.commands.bank import list_bundled, new
    from slopewise.commands.build import build
    from slopewise.commands.check import check, worked_solution
    from slopewise.commands.grade import grade
    from slopewise.commands.preview import practice, preview
    from slopewise.commands.reference import list_parts, schema
    from slopewise.commands.solve import read_data, solve
    from slopewise.commands.validate import validate

__all__ = [
    "SlopewiseError",
    "build",
    "check",
    "grade",
    "list_bundled",
    "list_parts",
    "new",
    "practice",
    "preview",
    "read_data",
    "schema",
    "solve",
    "validate",
    "worked_solution",
]

# Each is imported on first use, so that a command pays only for the libraries that it needs.
_MODULES = {
    "list_bundled": "bank",
    "new": "bank",
    "worked_solution": "check",
    "practice": "preview",
    "list_parts": "reference",
    "schema": "reference",
    "read_data": "solve",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'slopewise' has no attribute '{name}'")
    return getattr(import_module(f"slopewise.commands.{_MODULES.get(name, name)}"), name)
