"""How well the line fits: sums of squares, R² and the analysis of variance."""

from slopewise.graph.predictions import NOT_SQUARED, SQUARED_AFTER_SUMMING
from slopewise.graph.quantity import POSITIVE, Mistake, Quantity, mistake, routes


def _wrong_divisors(formula: str) -> tuple[Mistake, ...]:
    why = "Fitting a slope and an intercept uses up two degrees of freedom, which leaves $n - 2$."
    return (
        mistake("n_for_n_minus_2", formula.format("n"), f"You used $n$. {why}", spreads=True),
        mistake("n_minus_1_for_n_minus_2", formula.format("(n - 1)"), f"You used $n - 1$. {why}", spreads=True),
    )


def _r_squared_mistakes(scale: str) -> tuple[Mistake, ...]:
    return (
        mistake(
            "r_for_r_squared",
            f"{scale}abs(r)",
            "That is the size of the correlation $r$. Square it to get the share of the variation in {{ y }} that "
            "the line explains.",
        ),
        mistake(
            "signed_r_for_r_squared", f"{scale}r", "That is the correlation $r$. Square it: $R^2$ is never negative."
        ),
        mistake(
            "unexplained_share",
            f"{scale}(1 - r_squared)",
            "That is $1 - R^2$, the share of the variation in {{ y }} that the line leaves unexplained.",
        ),
        mistake(
            "negative_square", f"{scale}(-r_squared)", "A square is never negative, whichever way the line slopes."
        ),
    )


QUANTITIES = (
    Quantity("fitted", r"\hat{y}", "Predicted value", routes("intercept + slope * x", "mean_y + slope * dev_x")),
    Quantity("residuals", r"y - \hat{y}", "Residual", routes("y - fitted")),
    Quantity("squared_residuals", r"(y - \hat{y})^2", "Squared residual", routes("residuals ^ 2")),
    Quantity(
        "ss_total",
        r"SS_{\text{total}}",
        "Total sum of squares",
        routes("s_yy", "ss_regression + ss_residual"),
        (mistake("residual_for_total", "ss_residual", "That is measured from the line. Measure from $\\bar{y}$."),),
        possible=POSITIVE,
    ),
    Quantity(
        "ss_residual",
        r"SS_{\text{residual}}",
        "Residual sum of squares",
        routes(
            "sum(squared_residuals)",
            "ss_total - ss_regression",
            "(1 - r ^ 2) * s_yy",
            "s_yy - slope * s_xy",
            "ms_residual * df",
            "residual_sd ^ 2 * (n - 2)",
        ),
        (
            mistake("not_squared", "sum(abs(residuals))", NOT_SQUARED),
            mistake("squared_after_summing", "0", SQUARED_AFTER_SUMMING),
            mistake(
                "distance_from_mean",
                "ss_total",
                "That is the total sum of squares, measured from the mean of {{ y }}. Measure from the line.",
            ),
        ),
        possible=POSITIVE,
    ),
    Quantity(
        "ss_regression",
        r"SS_{\text{regression}}",
        "Regression sum of squares",
        routes("ss_total - ss_residual", "slope * s_xy", "slope ^ 2 * s_xx", "r ^ 2 * ss_total", "f * ms_residual"),
        (
            mistake(
                "residual_for_regression",
                "ss_residual",
                "That is the residual sum, which some books call SSR. The regression sum is the total minus it.",
            ),
        ),
        possible=POSITIVE,
    ),
    Quantity(
        "r_squared",
        "R^2",
        "Coefficient of determination",
        routes("r ^ 2", "ss_regression / ss_total", "1 - ss_residual / ss_total"),
        (
            *_r_squared_mistakes(""),
            mistake(
                "percent_without_sign",
                "100 * r_squared",
                "That is $R^2$ as a percentage. Give a proportion between 0 and 1, or add the % sign.",
            ),
        ),
        form="proportion",
        possible=(0.0, 1.0),
        least_decimals=3,
    ),
    Quantity(
        "percent_explained",
        r"\text{Percent explained}",
        "Percentage of variation explained",
        routes("100 * r_squared"),
        _r_squared_mistakes("100 * "),
        "%",
        form="percent",
        possible=(0.0, 100.0),
        least_decimals=1,
    ),
    Quantity(
        "df",
        r"\text{df}",
        "Residual degrees of freedom",
        routes("n - 2"),
        _wrong_divisors("{}"),
        form="count",
        possible=POSITIVE,
    ),
    Quantity(
        "ms_residual",
        r"MS_{\text{residual}}",
        "Residual mean square",
        routes("ss_residual / df", "ss_regression / f"),
        possible=POSITIVE,
    ),
    Quantity(
        "residual_sd",
        "s",
        "Residual standard deviation",
        routes("sqrt(ss_residual / df)", "sqrt(ms_residual)", "se_slope * sqrt(s_xx)"),
        (mistake("root_left_out", "ms_residual", "That is the residual variance. Take its square root."),),
        "{{ y.difference_unit }}",
        possible=POSITIVE,
    ),
    Quantity(
        "f",
        "F",
        "F statistic",
        routes("ss_regression / ms_residual", "t_slope ^ 2"),
        (
            mistake(
                "sums_for_mean_squares",
                "ss_regression / ss_residual",
                "You divided the sums of squares. $F$ divides the mean squares: each sum over its degrees of freedom.",
            ),
            mistake("ratio_inverted", "1 / f", "The regression mean square goes on top."),
        ),
        possible=POSITIVE,
    ),
)
