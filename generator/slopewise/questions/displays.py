"""What each display tells a student."""

from collections.abc import Collection

from slopewise.errors import suggest
from slopewise.graph.catalogue import QUANTITIES
from slopewise.graph.routes import Graph
from slopewise.spec.model import ProblemSpec, Summary
from slopewise.spec.source import Source

COEFFICIENT_ROWS = (
    ("intercept", "se_intercept", "t_intercept", "p_intercept"),
    ("slope", "se_slope", "t_slope", "p_slope"),
)
OUTPUT_FOOTER = ("residual_sd", "r_squared", "n")
DISPLAYS: dict[str, tuple[str, ...]] = {
    "table": ("x", "y", "n"),
    "scatterplot": (),
    "residual_plot": (),
    "summary": Summary.__struct_fields__,
    "sums": ("n", "sum_x", "sum_y", "sum_xx", "sum_yy", "sum_xy"),
    "equation": ("intercept", "slope"),
    "output": (*COEFFICIENT_ROWS[0], *COEFFICIENT_ROWS[1], *OUTPUT_FOOTER),
    "anova": ("ss_regression", "ss_residual", "ss_total", "df", "ms_residual", "f", "n"),
}
# A single figure can be shown by its name.
FIGURES = tuple(
    dict.fromkeys(["s_xx", "s_yy", "s_xy", *(n for each in DISPLAYS.values() for n in each if n not in "xy")])
)
_NEED_POINTS = ("table", "scatterplot", "residual_plot")
_READ_OFF = ("equation", "output", "anova")


def data_names(spec: ProblemSpec) -> tuple[str, ...]:
    return DISPLAYS["summary" if spec.data.summary else "table"]


def shown_displays(spec: ProblemSpec, source: Source) -> tuple[str, ...]:
    if spec.show is None:
        return ("summary",) if spec.data.summary else ("table", "scatterplot")
    shown = tuple(name.lower().replace(" ", "_") for name in spec.show)
    for index, name in enumerate(shown):
        if name not in DISPLAYS and name not in FIGURES:
            raise source.error(f"unknown display '{name}'. {suggest(name, [*DISPLAYS, *FIGURES])}", "show", index)
        if spec.data.summary and (name in _NEED_POINTS or not _from_summary(DISPLAYS.get(name, (name,)))):
            raise source.error(f"'{name}' needs the points, and this data is only a summary.", "show", index)
    return tuple(dict.fromkeys(shown))


def _from_summary(figures: tuple[str, ...]) -> bool:
    graph = Graph(QUANTITIES, DISPLAYS["summary"])
    return all(name in graph for name in figures)


def given_figures(spec: ProblemSpec, source: Source, shown: tuple[str, ...], asked: Collection[str]) -> frozenset[str]:
    """Reading a figure off output or an equation is a fair question; in a plain list it would just be the answer."""
    blankable = [
        name for display in shown if display in ("output", "anova") for name in DISPLAYS[display] if name != "n"
    ]
    for index, name in enumerate(spec.blank):
        if name not in blankable:
            hint = suggest(name, blankable) if blankable else "Add output or anova to 'show'."
            raise source.error(f"there is no cell '{name}' to leave blank. {hint}", "blank", index)
    given = {
        name
        for display in shown
        for name in DISPLAYS.get(display, (display,))
        if display in _READ_OFF or name not in asked
    }
    return frozenset(given.difference(spec.blank))
