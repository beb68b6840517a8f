"""Tests and intervals."""

from slopewise.graph.quantity import POSITIVE, Mistake, Quantity, mistake, routes

_Y = "{{ y.unit }}"
_WRONG_ROW = "That figure belongs to the intercept. Use the row of the output for {{ x }}."
_P_SYMBOL = r"p\text{-value}"


def _interval(name: str, centre: str, error: str, unit: str, *mistakes: Mistake) -> tuple[Quantity, ...]:
    margin = f"{name}_margin"
    no_multiplier = mistake(
        "critical_value_left_out",
        error,
        "You went one standard error each way. Multiply the standard error by the critical value $t^*$ first.",
        spreads=True,
    )
    return (
        Quantity(margin, r"\text{ME}", "Margin of error", routes(f"t_critical * {error}"), (*mistakes, no_multiplier)),
        Quantity(f"{name}_low", r"\text{lower}", "Lower limit", routes(f"{centre} - {margin}"), unit=unit),
        Quantity(f"{name}_high", r"\text{upper}", "Upper limit", routes(f"{centre} + {margin}"), unit=unit),
    )


QUANTITIES = (
    Quantity(
        "se_slope",
        "SE_{@b}",
        "Standard error of the slope",
        routes("residual_sd / sqrt(s_xx)", "residual_sd / (sd_x * sqrt(n - 1))", "slope / t_slope"),
        (
            mistake("wrong_row", "se_intercept", _WRONG_ROW, spreads=True),
            mistake("root_left_out", "residual_sd / s_xx", "Divide $s$ by the square root of $S_{xx}$."),
            mistake(
                "standard_error_of_a_mean",
                "residual_sd / sqrt(n)",
                "That is the formula for a mean. A slope's precision depends on the spread of {{ x }}: "
                "$s / \\sqrt{S_{xx}}$.",
            ),
        ),
        "{{ y.per(x) }}",
        possible=POSITIVE,
    ),
    Quantity(
        "se_intercept",
        "SE_{@a}",
        "Standard error of the intercept",
        routes("residual_sd * sqrt(1 / n + mean_x ^ 2 / s_xx)", "intercept / t_intercept"),
        (mistake("wrong_row", "se_slope", "That figure belongs to the slope. Use the intercept's row."),),
        _Y,
        possible=POSITIVE,
    ),
    Quantity("t_intercept", "t_{@a}", "t statistic of the intercept", routes("intercept / se_intercept")),
    Quantity(
        "p_intercept", _P_SYMBOL, "p-value of the intercept", routes("two_tail_p(t_intercept, n - 2)"), form="p_value"
    ),
    Quantity(
        "t_slope",
        "t",
        "t statistic of the slope",
        routes("slope / se_slope", "r * sqrt(df) / sqrt(1 - r ^ 2)"),
        (
            mistake("wrong_row", "t_intercept", _WRONG_ROW),
            mistake("ratio_inverted", "se_slope / slope", "Divide the slope by its standard error, not the reverse."),
            mistake("sign_lost", "-t_slope", "The size is right, but $t$ has the same sign as the slope."),
            mistake(
                "residual_sd_for_standard_error",
                "slope / residual_sd",
                "You divided by $s$, the scatter of {{ y }} around the line. Divide by the slope's standard error.",
            ),
        ),
    ),
    Quantity(
        "t_r",
        "t",
        "t statistic of the correlation",
        routes("r * sqrt(df) / sqrt(1 - r ^ 2)", "r * sqrt(df / (1 - r ^ 2))", "r / sqrt((1 - r ^ 2) / df)"),
        (
            mistake("r_not_squared", "r * sqrt(df) / sqrt(1 - r)", "The denominator holds $1 - r^2$, not $1 - r$."),
            mistake("sign_lost", "-t_r", "The size is right, but $t$ has the same sign as $r$."),
        ),
    ),
    Quantity(
        "p_slope",
        _P_SYMBOL,
        "Two-sided p-value",
        # n - 2 rather than df, so that the page's one table of t serves for follow-through.
        routes("two_tail_p(t_slope, n - 2)", "two_tail_p(t_r, n - 2)"),
        (
            mistake(
                "one_tail_for_two",
                "p_slope / 2",
                "That is one tail. The alternative says only that the slope is not 0, so count both tails.",
            ),
            mistake("doubled_twice", "2 * p_slope", "You doubled a p-value that already counted both tails."),
            mistake("wrong_row", "p_intercept", _WRONG_ROW),
        ),
        form="p_value",
        possible=(0.0, 1.0),
    ),
    Quantity("alpha", r"\alpha", "Significance level"),
    Quantity("level", "C", "Confidence level"),
    Quantity(
        "t_critical",
        "t^*",
        "Critical value",
        routes("t_quantile((1 + level) / 2, n - 2)"),
        (
            mistake(
                "z_for_t",
                "t_quantile((1 + level) / 2, 1e9)",
                "You used the normal critical value $z^*$. The scatter around the line is estimated from the sample, "
                "so use $t^*$ with $n - 2$ degrees of freedom.",
                spreads=True,
            ),
            mistake("n_minus_1_for_n_minus_2", "t_quantile((1 + level) / 2, n - 1)", "Use $n - 2$ degrees of freedom."),
            mistake(
                "one_tail_for_two",
                "t_quantile(level, n - 2)",
                "Your critical value leaves all the remaining probability in one tail. Split it between the two.",
                spreads=True,
            ),
        ),
        possible=POSITIVE,
        least_decimals=3,
        table_decimals=3,
    ),
    Quantity(
        "se_mean",
        r"SE_{\text{mean}}",
        "Standard error of the mean response",
        routes("residual_sd * sqrt(1 / n + (at - mean_x) ^ 2 / s_xx)"),
    ),
    Quantity(
        "se_individual",
        r"SE_{\text{new}}",
        "Standard error for one new observation",
        routes("residual_sd * sqrt(1 + 1 / n + (at - mean_x) ^ 2 / s_xx)", "sqrt(residual_sd ^ 2 + se_mean ^ 2)"),
    ),
    *_interval("slope_interval", "slope", "se_slope", "{{ y.per(x) }}"),
    *_interval(
        "mean_interval",
        "prediction",
        "se_mean",
        _Y,
        mistake(
            "intervals_confused",
            "t_critical * se_individual",
            "That is the interval for one new observation. The mean of {{ y }} is known more closely: leave out the "
            "leading 1 under the root.",
            spreads=True,
        ),
    ),
    *_interval(
        "prediction_interval",
        "prediction",
        "se_individual",
        _Y,
        mistake(
            "intervals_confused",
            "t_critical * se_mean",
            "That is the interval for the mean of {{ y }}. One observation also scatters around the line: add 1 "
            "under the root.",
            spreads=True,
        ),
    ),
)
