"""From the data to the least-squares line."""

from slopewise.graph.quantity import POSITIVE, Quantity, mistake, routes


def _groundwork(name: str, symbol: str, label: str, *formulas: str) -> Quantity:
    return Quantity(name, symbol, label, routes(*formulas), groundwork=True)


def _one_variable(v: str) -> tuple[Quantity, ...]:
    other = "y" if v == "x" else "x"
    name, unit, bar = f"{{{{ {v} }}}}", f"{{{{ {v}.unit }}}}", rf"\bar{{{v}}}"
    wrong_variable = f"That is the figure for {{{{ {other} }}}}. The question asks about {name}."
    return (
        Quantity(v, v, name),
        _groundwork(f"sum_{v}", rf"\Sigma {v}", f"Sum of {name}", f"sum({v})", f"n * mean_{v}"),
        _groundwork(f"sum_{v}{v}", rf"\Sigma {v}^2", f"Sum of squared {v}", f"sum({v} ^ 2)"),
        Quantity(
            f"mean_{v}",
            bar,
            f"Mean of {name}",
            routes(f"sum_{v} / n"),
            (
                mistake("divided_by_n_minus_1", f"sum_{v} / (n - 1)", "A mean divides the total by $n$, not $n - 1$."),
                mistake("other_variable", f"mean_{other}", wrong_variable),
            ),
            unit,
            groundwork=True,
        ),
        _groundwork(f"dev_{v}", f"{v} - {bar}", "Deviation", f"{v} - mean_{v}"),
        _groundwork(f"dev_{v}{v}", f"({v} - {bar})^2", "Squared deviation", f"dev_{v} ^ 2"),
        Quantity(
            f"s_{v}{v}",
            f"S_{{{v}{v}}}",
            f"Sum of squared deviations of {name}",
            routes(
                f"sum(dev_{v}{v})",
                f"sum_{v}{v} - sum_{v} ^ 2 / n",
                f"sum_{v}{v} - n * mean_{v} ^ 2",
                f"(n - 1) * sd_{v} ^ 2",
            ),
            (
                mistake(
                    "mean_not_subtracted",
                    f"sum_{v}{v}",
                    f"You added the squares of the values themselves. Subtract the mean of {name} from each first.",
                ),
            ),
            possible=POSITIVE,
            groundwork=True,
        ),
        Quantity(
            f"sd_{v}",
            f"s_{v}",
            f"Standard deviation of {name}",
            routes(f"sqrt(s_{v}{v} / (n - 1))"),
            (
                mistake(
                    "n_for_n_minus_1",
                    f"sqrt(s_{v}{v} / n)",
                    r"You divided by $n$. For a sample divide by $n - 1$: on a calculator that is $s$, not $\sigma$.",
                ),
                mistake(
                    "root_left_out",
                    f"s_{v}{v} / (n - 1)",
                    f"That is the variance of {name}. Its square root is the standard deviation.",
                ),
                mistake("other_variable", f"sd_{other}", wrong_variable),
            ),
            f"{{{{ {v}.difference_unit }}}}",
            possible=POSITIVE,
        ),
    )


_DIRECTION = (
    "The size is right but the sign is not. As {{ x }} {{ x.verb('go') }} up, {{ y }} {{ y.verb('tend') }} to go "
    "{{ 'up' if slope > 0 else 'down' }}, so "
)
_SWAPPED = (
    "You swapped the variables. The line predicts {{ y }} from {{ x }}, so the spread of {{ y }} goes on top: "
    "$@b = r \\cdot s_y / s_x = S_{xy} / S_{xx}$."
)

QUANTITIES = (
    Quantity("n", "n", "Number of observations", form="count"),
    *_one_variable("x"),
    *_one_variable("y"),
    _groundwork("sum_xy", r"\Sigma xy", "Sum of products", "sum(x * y)"),
    _groundwork("dev_xy", r"(x - \bar{x})(y - \bar{y})", "Product of deviations", "dev_x * dev_y"),
    Quantity(
        "s_xy",
        "S_{xy}",
        "Sum of products of deviations",
        routes(
            "sum(dev_xy)", "sum_xy - sum_x * sum_y / n", "sum_xy - n * mean_x * mean_y", "(n - 1) * r * sd_x * sd_y"
        ),
        (mistake("mean_not_subtracted", "sum_xy", "You multiplied the values themselves. Subtract the means first."),),
        groundwork=True,
    ),
    Quantity(
        "r",
        "r",
        "Correlation",
        routes(
            "s_xy / sqrt(s_xx * s_yy)",
            "s_xy / (sqrt(s_xx) * sqrt(s_yy))",
            "s_xy / ((n - 1) * sd_x * sd_y)",
            "sum(dev_x / sd_x * (dev_y / sd_y)) / (n - 1)",
            "sign(slope) * sqrt(r_squared)",
            "slope * sd_x / sd_y",
            "t_slope / sqrt(t_slope ^ 2 + n - 2)",
        ),
        (
            mistake("sign_lost", "-r", _DIRECTION + "$r$ has the same sign as the slope."),
            mistake("r_squared_for_r", "r_squared", "That is $R^2$. Take its square root, with the slope's sign."),
            mistake(
                "n_for_n_minus_1",
                "s_xy / (n * sd_x * sd_y)",
                "You divided by $n$. With sample standard deviations, divide by $n - 1$.",
            ),
        ),
        possible=(-1.0, 1.0),
        least_decimals=3,
    ),
    Quantity(
        "slope",
        "@b",
        "Slope",
        routes(
            "s_xy / s_xx",
            "r * (sd_y / sd_x)",
            "r * sd_y / sd_x",
            "s_xy / (n - 1) / sd_x ^ 2",
            "t_slope * se_slope",
        ),
        (
            mistake("x_and_y_swapped", "r * (sd_x / sd_y)", _SWAPPED, spreads=True),
            mistake(
                "r_for_slope",
                "r",
                "That is the correlation, which has no units. Multiply it by $s_y / s_x$ to get the predicted change "
                "in {{ y }} for an {{ x.step }}.",
            ),
            mistake("sign_lost", "-slope", _DIRECTION + "the slope is {{ 'positive' if slope > 0 else 'negative' }}."),
            mistake(
                "slope_and_intercept_exchanged",
                "intercept",
                "That is the intercept. The slope is the number that multiplies $x$, {{ x }}.",
            ),
            mistake(
                "ratio_inverted",
                "1 / slope",
                "That is run over rise. A slope is change in {{ y }} over change in {{ x }}.",
            ),
        ),
        "{{ y.per(x) }}",
    ),
    Quantity(
        "intercept",
        "@a",
        "Intercept",
        routes("mean_y - slope * mean_x", "(sum_y - slope * sum_x) / n", "t_intercept * se_intercept"),
        (
            mistake(
                "plus_for_minus",
                "mean_y + slope * mean_x",
                "You added $@b\\bar{x}$ to the mean of {{ y }}. Subtract it, minding the slope's sign: "
                "$@a = \\bar{y} - @b\\bar{x}$.",
                spreads=True,
            ),
            mistake(
                "means_swapped",
                "mean_x - slope * mean_y",
                "You swapped the means. Start from the mean of {{ y }}, and subtract the slope times the mean of "
                "{{ x }}.",
                spreads=True,
            ),
            mistake(
                "slope_and_intercept_exchanged",
                "slope",
                "That is the slope. The intercept stands alone: it is the predicted value of {{ y }} when $x = 0$.",
            ),
        ),
        "{{ y.unit }}",
    ),
)
