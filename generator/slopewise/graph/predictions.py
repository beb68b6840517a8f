"""Using the line: predictions, residuals, other lines, other units and unusual points."""

from slopewise.graph.quantity import POSITIVE, Quantity, mistake, routes

_Y = "{{ y.unit }}"
_SLOPE = "{{ y.per(x) }}"
NOT_SQUARED = "You added the sizes of the residuals. Square each one, then add."
SQUARED_AFTER_SUMMING = "You added the residuals before squaring, so they cancelled. Square each one first, then add."


def _other_line(line: str) -> tuple[Quantity, ...]:
    letter = line.upper()
    return (
        Quantity(f"intercept_{line}", f"a_{letter}", f"Intercept of line {letter}"),
        Quantity(f"slope_{line}", f"b_{letter}", f"Slope of line {letter}"),
        Quantity(
            f"fitted_{line}", rf"\hat{{y}}_{letter}", "Prediction", routes(f"intercept_{line} + slope_{line} * x")
        ),
        Quantity(f"errors_{line}", rf"y - \hat{{y}}_{letter}", "Residual", routes(f"y - fitted_{line}")),
        Quantity(f"squares_{line}", rf"(y - \hat{{y}}_{letter})^2", "Squared residual", routes(f"errors_{line} ^ 2")),
        Quantity(
            f"ss_line_{line}",
            rf"SS_{letter}",
            f"Residual sum of squares of line {letter}",
            routes(f"sum(squares_{line})"),
            (
                mistake("not_squared", f"sum(abs(errors_{line}))", NOT_SQUARED),
                mistake("summed_only", f"sum(errors_{line})", "You added the residuals without squaring them."),
                mistake("squared_after_summing", f"sum(errors_{line}) ^ 2", SQUARED_AFTER_SUMMING),
            ),
            possible=POSITIVE,
        ),
    )


QUANTITIES = (
    Quantity("at", "x", "Value of {{ x }}"),
    Quantity("observed", "y", "Observed value of {{ y }}"),
    Quantity(
        "prediction",
        r"\hat{y}",
        "Predicted value",
        routes("intercept + slope * at", "mean_y + slope * (at - mean_x)"),
        (
            mistake(
                "intercept_left_out",
                "slope * at",
                "You multiplied the slope by {{ x.amount(at) }} but left out the intercept. Add it: $@line$.",
                spreads=True,
            ),
            mistake(
                "slope_and_intercept_exchanged",
                "slope + intercept * at",
                "You multiplied {{ x }} by the intercept. It is the slope that multiplies $x$: $@line$.",
            ),
            mistake(
                "solved_for_x",
                "(at - intercept) / slope",
                "You put {{ at }} in for $\\hat{y}$ and solved for $x$. It is a value of {{ x }}, so it goes in "
                "for $x$.",
            ),
        ),
        _Y,
    ),
    Quantity(
        "residual",
        "e",
        "Residual",
        routes("observed - prediction"),
        (
            mistake(
                "predicted_minus_actual",
                "prediction - observed",
                "You computed predicted minus actual. A residual is the actual value of {{ y }}, "
                "{{ y.amount(observed) }}, minus the predicted one, so points above the line have positive residuals.",
            ),
            mistake(
                "distance_from_mean",
                "observed - mean_y",
                "You measured from the mean of {{ y }}. A residual is measured from the line: subtract the value "
                "predicted when {{ x }} {{ x.be }} {{ x.amount(at) }}.",
            ),
            mistake(
                "stopped_at_prediction", "prediction", "That is the predicted value. Subtract it from the actual one."
            ),
        ),
        "{{ y.difference_unit }}",
    ),
    Quantity("by", r"\Delta x", "Change in {{ x }}"),
    Quantity(
        "predicted_change",
        r"\Delta \hat{y}",
        "Predicted change",
        routes("slope * by"),
        (
            mistake(
                "intercept_added",
                "intercept + slope * by",
                "You added the intercept. It is part of both predictions, so it cancels from their difference.",
            ),
            mistake("one_unit_only", "slope", "That is the change for {{ x.one }}. Multiply it by {{ by }}."),
            mistake("sign_lost", "-predicted_change", "Check the sign: a predicted fall is a negative change."),
        ),
        "{{ y.difference_unit }}",
    ),
    Quantity(
        "prediction_at_mean",
        r"\hat{y}",
        "Predicted value at the mean",
        routes("mean_y", "intercept + slope * mean_x"),
        (mistake("other_variable", "mean_x", "That is the mean of {{ x }}. The prediction is a value of {{ y }}."),),
        _Y,
    ),
    *(Quantity(f"residual_{index}", f"e_{index}", "Residual") for index in range(1, 5)),
    Quantity(
        "missing_residual",
        "e_5",
        "Missing residual",
        routes("-(residual_1 + residual_2 + residual_3 + residual_4)"),
        (
            mistake(
                "sign_lost",
                "-missing_residual",
                "That is the sum of the other four. The fifth must cancel it, so it has the opposite sign.",
            ),
        ),
        _Y,
    ),
    Quantity(
        "residual_sum",
        r"\Sigma (y - \hat{y})",
        "Sum of the residuals",
        routes("0", "sum(residuals)"),
        unit="{{ y.difference_unit }}",
        least_decimals=1,
    ),
    *_other_line("a"),
    *_other_line("b"),
    Quantity("another_r_squared", "R^2", "R² of another sample"),
    Quantity("factor", "c", "Conversion factor"),
    Quantity(
        "slope_in_new_units",
        r"{@b}'",
        "Slope in the new units",
        routes("slope / factor"),
        (
            mistake(
                "converted_backwards",
                "slope * factor",
                "You multiplied by {{ factor }}. A slope is a change in $y$ over a change in $x$, and it is the "
                "$x$ that "
                "was multiplied, so divide.",
            ),
            mistake("units_ignored", "slope", "Unlike $r$, the slope has units, so it changes when they do."),
        ),
    ),
    Quantity(
        "r_in_new_units",
        "r'",
        "Correlation in the new units",
        routes("r"),
        tuple(
            mistake(name, formula, "The correlation has no units, so rescaling {{ x }} leaves it as it was.")
            for name, formula in (("r_divided_by_factor", "r / factor"), ("r_multiplied_by_factor", "r * factor"))
        ),
        possible=(-1.0, 1.0),
        least_decimals=3,
    ),
    Quantity(
        "leverage",
        "h",
        "Leverage",
        routes("1 / n + (at - mean_x) ^ 2 / s_xx"),
        (
            mistake(
                "one_over_n_left_out", "(at - mean_x) ^ 2 / s_xx", "Add $1/n$, the leverage of a point at the mean."
            ),
        ),
        possible=(0.0, 1.0),
    ),
    Quantity("dropped_x", "x_0", "The point left out", routes("at")),
    Quantity("dropped_y", "y_0", "Its response", routes("observed")),
    Quantity(
        "s_xx_without",
        "S_{xx}'",
        "Sum of squared deviations without the point",
        routes(
            "sum_xx - dropped_x ^ 2 - (sum_x - dropped_x) ^ 2 / (n - 1)",
            "sum_xx - dropped_x ^ 2 - (n - 1) * ((sum_x - dropped_x) / (n - 1)) ^ 2",
        ),
    ),
    Quantity(
        "s_xy_without",
        "S_{xy}'",
        "Sum of products without the point",
        routes(
            "sum_xy - dropped_x * dropped_y - (sum_x - dropped_x) * (sum_y - dropped_y) / (n - 1)",
            "sum_xy - dropped_x * dropped_y - (n - 1) * ((sum_x - dropped_x) / (n - 1)) * ((sum_y - dropped_y) / "
            "(n - 1))",
        ),
    ),
    Quantity(
        "s_yy_without",
        "S_{yy}'",
        "Sum of squared deviations without the point",
        routes("sum_yy - dropped_y ^ 2 - (sum_y - dropped_y) ^ 2 / (n - 1)"),
    ),
    Quantity(
        "slope_without_point",
        r"{@b}'",
        "Slope without the point",
        routes(
            "s_xy_without / s_xx_without",
            "s_xy_without / sqrt(s_xx_without * s_yy_without)"
            " * (sqrt(s_yy_without / (n - 2)) / sqrt(s_xx_without / (n - 2)))",
        ),
        (mistake("point_kept", "slope", "That is the slope with every point. Drop the unusual one and fit again."),),
        _SLOPE,
    ),
)
