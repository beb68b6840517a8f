"""How much of the variation the line explains: sums of squares, R² and the analysis of variance."""

import numpy as np

from slopewise.randomness import on_grid
from slopewise.record.edition import Form
from slopewise.regression.kinds import POSITIVE, Choice, Mistake, Numeric, Written, always, mistake, never, quantity
from slopewise.regression.pickers import Picker, Picking
from slopewise.rounding import Array


def _another_r_squared(p: Picking) -> dict[str, Array]:
    """Well away from the sample's own, and from a half, which would equal the share left unexplained."""
    candidates = on_grid(p.uniforms(12), 0.15, 0.9, 2)
    fit = (abs(candidates - p.value("r_squared")) > 0.1) & (abs(candidates - 0.5) > 0.08)
    return {"another_r_squared": np.take_along_axis(candidates, fit.argmax(1, keepdims=True), 1)}


def _r_squared_mistakes(scale: str) -> tuple[Mistake, ...]:
    return (
        mistake("r_for_r_squared", f"{scale}abs(r)"),
        mistake("signed_r_for_r_squared", f"{scale}r"),
        mistake("unexplained_share", f"{scale}(1 - r_squared)"),
        mistake("negative_square", f"{scale}(-r_squared)"),
    )


# Where this sample's own R² would give an answer away, the question is about another sample's.
_ANOTHER = Picker("another", ("another_r_squared",), (), _another_r_squared)

QUANTITIES = (
    quantity("another_r_squared"),
    quantity(
        "ss_total",
        "s_yy",
        "ss_regression + ss_residual",
        wrong=(mistake("residual_for_total", "ss_residual"),),
        possible=POSITIVE,
    ),
    quantity(
        "ss_residual",
        "sum(squared_residuals)",
        "ss_total - ss_regression",
        "(1 - r ^ 2) * s_yy",
        "s_yy - slope * s_xy",
        "ms_residual * df",
        "residual_sd ^ 2 * (n - 2)",
        "(1 - r_squared) * ss_total",
        wrong=(
            mistake("not_squared", "sum(abs(residuals))"),
            mistake("squared_after_summing", "0"),
            mistake("distance_from_mean", "ss_total"),
        ),
        possible=POSITIVE,
        scale="s_yy",
    ),
    quantity(
        "ss_regression",
        "ss_total - ss_residual",
        "slope * s_xy",
        "slope ^ 2 * s_xx",
        "r ^ 2 * ss_total",
        "f * ms_residual",
        "r_squared * ss_total",
        wrong=(mistake("residual_for_regression", "ss_residual"),),
        possible=POSITIVE,
        scale="s_yy",
    ),
    quantity(
        "r_squared",
        "r ^ 2",
        "ss_regression / ss_total",
        "1 - ss_residual / ss_total",
        "percent_explained / 100",
        wrong=(*_r_squared_mistakes(""), mistake("percent_without_sign", "100 * r_squared")),
        form=Form.PROPORTION,
        possible=(0.0, 1.0),
        least_decimals=3,
    ),
    quantity(
        "percent_explained",
        "100 * r_squared",
        wrong=_r_squared_mistakes("100 * "),
        form=Form.PERCENT,
        possible=(0.0, 100.0),
        least_decimals=1,
    ),
    quantity(
        "df",
        "n - 2",
        wrong=(
            mistake("n_for_n_minus_2", "n", spreads=True),
            mistake("n_minus_1_for_n_minus_2", "n - 1", spreads=True),
        ),
        form=Form.COUNT,
        possible=POSITIVE,
    ),
    quantity("ms_residual", "ss_residual / df", "ss_regression / f", possible=POSITIVE, scale="s_yy"),
    quantity(
        "residual_sd",
        "sqrt(ss_residual / df)",
        "sqrt(ms_residual)",
        "se_slope * sqrt(s_xx)",
        wrong=(mistake("root_left_out", "ms_residual"),),
        possible=POSITIVE,
        scale="2 * sd_y",
    ),
    quantity(
        "f",
        "ss_regression / ms_residual",
        "t_slope ^ 2",
        "t_r ^ 2",
        "df * r_squared / (1 - r_squared)",
        wrong=(mistake("sums_for_mean_squares", "ss_regression / ss_residual"), mistake("ratio_inverted", "1 / f")),
        possible=POSITIVE,
    ),
)

_MISREADINGS = never("points_on_the_line", "share_of_predictions_right")

QUESTIONS = (
    *(Numeric(ask=ask) for ask in ("ss_total", "ss_residual", "ss_regression", "r_squared", "percent_explained")),
    Choice(
        ask="r_squared_meaning",
        pickers=(_ANOTHER,),
        about="r_squared",
        options=always("right") | _MISREADINGS | never("causal_wording"),
    ),
    Choice(
        ask="error_reduction",
        pickers=(_ANOTHER,),
        about="r_squared",
        options=always("right") | _MISREADINGS | never("unexplained_share"),
    ),
    Written(ask="explain_r_squared", needs=("r_squared",)),
    *(Numeric(ask=ask) for ask in ("df", "ms_residual", "residual_sd", "f")),
)
