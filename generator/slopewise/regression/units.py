"""What a change of units does to the line and the correlation."""

from slopewise.regression.kinds import Choice, Numeric, always, mistake, never, quantity
from slopewise.regression.pickers import constant

_FACTOR = constant("factor", 10)

QUANTITIES = (
    quantity("factor"),
    quantity(
        "slope_in_new_units",
        "slope / factor",
        wrong=(mistake("converted_backwards", "slope * factor"), mistake("units_ignored", "slope")),
    ),
    quantity(
        "r_in_new_units",
        "r",
        wrong=(mistake("r_divided_by_factor", "r / factor"), mistake("r_multiplied_by_factor", "r * factor")),
        possible=(-1.0, 1.0),
        least_decimals=3,
    ),
)

QUESTIONS = (
    Numeric(ask="slope_in_new_units", pickers=(_FACTOR,)),
    Numeric(ask="r_in_new_units", pickers=(_FACTOR,)),
    Choice(
        ask="units_effect",
        pickers=(_FACTOR,),
        several=True,
        offered=5,
        options=always("r_changes_with_units", "r_squared", "intercept", "residuals")
        | never("slope", "sd_x", "mean_x"),
    ),
)
