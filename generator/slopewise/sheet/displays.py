"""The tables, figures and plots that present a problem's data."""

from collections.abc import Iterator
from functools import cache

from slopewise.key import Variant
from slopewise.questions.displays import COEFFICIENT_ROWS, DISPLAYS, OUTPUT_FOOTER
from slopewise.questions.problem import Wording, base_name
from slopewise.rounding import decimals_in, fixed
from slopewise.sheet.model import Block, Plot, Step, Table
from slopewise.sheet.phrases import axis_title, escape
from slopewise.sheet.plots import Overlay, plot
from slopewise.sheet.voice import Voice
from slopewise.solver.bands import TINY_P

_OWN_LAYOUT = ("table", "scatterplot", "residual_plot", "equation", "output", "anova")
_MOST_POINTS_READ_OUT = 40
_MOST_POINTS_PLOTTED = 2000


class Displays:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.problem = problem = voice.problem
        self._titles = (axis_title(problem.spec.x), axis_title(problem.spec.y))
        self._heads = tuple(
            f"${axis}$" if title == axis else f"{escape(title)}, ${axis}$"
            for title, axis in zip(self._titles, "xy", strict=True)
        )
        listed = (
            name for shown in problem.displays if shown not in _OWN_LAYOUT for name in DISPLAYS.get(shown, (shown,))
        )
        self._figures = tuple(name for name in dict.fromkeys(listed) if name in problem.given)

        batch = voice.batch
        self._printed_places = cache(lambda name: batch.per_paper(batch.printed_decimals(name)).astype(int).tolist())

    def blocks(self, variant: Variant, row: int) -> Iterator[Block]:
        figures = self._figures
        for display in self.problem.displays:
            match display:
                case "table":
                    yield self.points_table("Data", variant.x, variant.y)
                case "scatterplot":
                    yield self.scatterplot(variant)
                case "residual_plot":
                    yield self._residual_plot(variant, row)
                case "equation":
                    line = self.voice.notation.equation(
                        *(self.voice.numbers(name)[row] for name in ("intercept", "slope"))
                    )
                    yield Step(
                        self.voice.say(Wording("Least-squares line for {{ y }} ($y$) on {{ x }} ($x$)"), row),
                        f"${line}$",
                    )
                case "output":
                    yield self._coefficients(row)
                    yield self._listed("Model summary", OUTPUT_FOOTER, row)
                case "anova":
                    yield self._anova(row)
                case _ if figures:
                    yield self._listed("Summary statistics", figures, row)
                    figures = ()

    def points_table(self, caption: str, x: list[float], y: list[float]) -> Table:
        (x_places, y_places), cell = self.problem.data.decimals, self.voice.cell
        return Table(caption, self._heads, [(cell(a, x_places), cell(b, y_places)) for a, b in zip(x, y, strict=True)])

    def _figure(self, name: str, row: int) -> str:
        if name not in self.problem.given:
            return "?"
        value = self.voice.numbers(name)[row]
        if self.problem.graph.quantities[name].form == "p_value":
            return (f"< {TINY_P}" if value < TINY_P else fixed(value, 4)).replace(".", self.voice.mark)
        is_rounded = name not in self.problem.full_graph.known and not name.startswith("sum_")
        return self.voice.cell(value, self._printed_places(name)[row] if is_rounded else None)

    def _listed(self, caption: str, names: tuple[str, ...], row: int) -> Table:
        quantities = (self.problem.graph.quantities[name] for name in names)
        labels = tuple(self.voice.say(Wording(f"{each.label}, ${each.symbol}$"), row) for each in quantities)
        return Table(caption, ("Statistic", "Value"), [(self._figure(name, row),) for name in names], labels)

    def _coefficients(self, row: int) -> Table:
        return Table(
            self.voice.say(Wording("Regression of {{ y }} on {{ x }}"), row),
            ("Term", "Estimate", "Std. error", "$t$", "p-value"),
            [tuple(self._figure(name, row) for name in names) for names in COEFFICIENT_ROWS],
            ("Intercept", self.voice.say(Wording("{{ x.title }}"), row)),
        )

    def _anova(self, row: int) -> Table:
        cell = {name: self._figure(name, row) for name in DISPLAYS["anova"]}
        rows = [
            ("1", cell["ss_regression"], cell["ss_regression"], cell["f"]),
            (cell["df"], cell["ss_residual"], cell["ms_residual"], ""),
            (self.voice.cell(self.voice.numbers("n")[row] - 1), cell["ss_total"], "", ""),
        ]
        head = ("Source", "df", "Sum of squares", "Mean square", "$F$")
        return Table("Analysis of variance", head, list(rows), ("Regression", "Residual", "Total"))

    def _read_out(self, x: list[float], y: list[float]) -> str:
        """For those who cannot see the plot and have no table to read."""
        if len(x) > _MOST_POINTS_READ_OUT:
            return ""
        return (
            " The points are "
            + ", ".join(f"({self.voice.cell(a)}; {self.voice.cell(b)})" for a, b in zip(x, y, strict=True))
            + "."
        )

    def scatterplot(self, variant: Variant, overlay: Overlay | None = None, caption: str = "") -> Plot:
        spec = self.problem.spec
        description = f"Scatterplot of {spec.y.name} against {spec.x.name} for {len(variant.x)} observations."
        if "table" not in self.problem.displays:
            description += self._read_out(variant.x, variant.y)
        every = len(variant.x) // _MOST_POINTS_PLOTTED + 1
        name = "fit" if overlay else "scatterplot"
        return plot(
            name, description, self._titles, variant.x[::every], variant.y[::every], self.voice.mark, overlay, caption
        )

    def _residual_plot(self, variant: Variant, row: int) -> Plot:
        values = self.voice.batch.facts("residuals")
        residuals: list[float] = values[row % len(values)].tolist()
        spec = self.problem.spec
        # No finer than the eye can read them off, since a part may ask for one.
        step = float(f"{max(map(abs, residuals)) / 8:.1g}") or 1
        rough = [round(round(residual / step) * step, decimals_in(step)) for residual in residuals]
        description = (
            f"Residuals plotted against {spec.x.name}.{self._read_out(variant.x, rough).replace('are', 'are near')}"
        )
        titles = (self._titles[0], f"Residual ({spec.y.unit})" if spec.y.unit else "Residual")
        return plot("residuals", description, titles, variant.x, residuals, self.voice.mark, Overlay(0, 0))

    def line(self, row: int) -> tuple[float, float]:
        """The intercept and slope of the data itself."""
        intercepts, slopes = (self.voice.batch.facts(name) for name in ("intercept", "slope"))
        return intercepts.item(row % len(slopes)), slopes.item(row % len(slopes))

    def fitted_plot(self, variant: Variant, row: int) -> Plot | None:
        if not variant.x:
            return None
        predicted, observed = [], []
        for part in self.problem.parts:
            worked = {base_name(box.node) for box in part.boxes} | set(getattr(part.question, "working", ()))
            for scope in part.scopes:
                if "residual" in worked:
                    observed.append((variant.numbers[scope["at"]], variant.numbers[scope["observed"]]))
                elif worked & {"prediction", "mean_interval_low", "prediction_interval_low"}:
                    predicted.append(variant.numbers[scope["at"]])
        overlay = Overlay(*self.line(row), predicted, observed)
        caption = "The data and the least-squares line."
        caption += " A diamond marks a prediction." * bool(predicted) + " A dashed segment marks a residual." * bool(
            observed
        )
        return self.scatterplot(variant, overlay, caption)
