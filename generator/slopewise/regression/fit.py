"""The full set of statistics for anyone's own data."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import UNSET, Struct, UnsetType

from slopewise.formula.graph import reachable
from slopewise.formula.values import Values
from slopewise.regression.catalogue import QUANTITIES
from slopewise.rounding import Array


class Fit(Struct, frozen=True):
    """A least-squares fit. A value that is undefined for the data is None."""

    n: int
    mean_x: float
    mean_y: float
    sd_x: float
    sd_y: float
    r: float | None
    slope: float
    intercept: float
    r_squared: float | None
    fitted: list[float] | None
    residuals: list[float] | None
    ss_residual: float
    ss_regression: float
    ss_total: float
    residual_sd: float
    se_slope: float
    se_intercept: float
    t_slope: float | None
    p_slope: float | None
    f: float | None
    prediction: float | UnsetType = UNSET


def fit_points(x: Sequence[float], y: Sequence[float], at: float | None) -> Fit:
    """Works on the distances from the first point, so that values near 1e9 lose no digits."""
    origin = {"x": x[0], "y": y[0]}
    known = {"x": np.array([x], float) - x[0], "y": np.array([y], float) - y[0], "n": np.full((1, 1), float(len(x)))}
    known["at"] = np.full((1, 1), (at or 0) - x[0])
    shifted = Values(reachable(QUANTITIES, known), known)
    moved = {f"mean_{axis}": shifted(f"mean_{axis}") + origin[axis] for axis in "xy"}
    moved |= {name: shifted(name) + y[0] for name in ("fitted", "prediction")}
    kept = {name: shifted(name) for name in Fit.__struct_fields__ if "intercept" not in name} | {
        "s_xx": shifted("s_xx")
    }
    return _fit(kept | moved, at)


def fit_summary(summary: Mapping[str, float], at: float | None) -> Fit:
    return _fit({name: np.full((1, 1), value) for name, value in {**summary, "at": at or 0}.items()}, at)


def _fit(known: dict[str, Array], at: float | None) -> Fit:
    values = Values(reachable(QUANTITIES, known), known)

    def plain(name: str) -> object:
        if name not in values.graph or not np.isfinite(values(name)).all():
            return None
        row = (values(name)[0] + 0.0).tolist()
        return row if name in ("fitted", "residuals") else int(row[0]) if name == "n" else row[0]

    fields = {name: plain(name) for name in Fit.__struct_fields__ if name != "prediction" or at is not None}
    if fields["t_slope"] is None:
        fields["p_slope"] = None
    return Fit(**fields)  # type: ignore[arg-type]
