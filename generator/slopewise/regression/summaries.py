"""Means, deviations, sums of squares and standard deviations."""

from slopewise.record.edition import Form
from slopewise.regression.kinds import POSITIVE, Numeric, Quantity, mistake, quantity


def _one_variable(v: str, other: str) -> tuple[Quantity, ...]:
    return (
        quantity(v),
        quantity(f"sum_{v}", f"sum({v})", f"n * mean_{v}", groundwork=True, in_full=True),
        quantity(f"sum_{v}{v}", f"sum({v} ^ 2)", groundwork=True, in_full=True),
        quantity(
            f"mean_{v}",
            f"sum_{v} / n",
            wrong=(mistake("divided_by_n_minus_1", f"sum_{v} / (n - 1)"), mistake("other_variable", f"mean_{other}")),
            scale=f"sd_{v}",
            groundwork=True,
        ),
        quantity(f"dev_{v}", f"{v} - mean_{v}", groundwork=True, rank=1),
        quantity(f"dev_{v}{v}", f"dev_{v} ^ 2", groundwork=True, rank=2),
        quantity(
            f"s_{v}{v}",
            f"sum(dev_{v}{v})",
            f"sum_{v}{v} - sum_{v} ^ 2 / n",
            f"sum_{v}{v} - n * mean_{v} ^ 2",
            f"(n - 1) * sd_{v} ^ 2",
            wrong=(mistake("mean_not_subtracted", f"sum_{v}{v}"),),
            possible=POSITIVE,
            groundwork=True,
            copyable=False,
        ),
        quantity(
            f"sd_{v}",
            f"sqrt(s_{v}{v} / (n - 1))",
            wrong=(
                mistake("n_for_n_minus_1", f"sqrt(s_{v}{v} / n)"),
                mistake("root_left_out", f"s_{v}{v} / (n - 1)"),
                mistake("other_variable", f"sd_{other}"),
            ),
            possible=POSITIVE,
        ),
    )


QUANTITIES = (
    quantity("n", form=Form.COUNT),
    *_one_variable("x", "y"),
    *_one_variable("y", "x"),
    quantity("sum_xy", "sum(x * y)", groundwork=True, in_full=True),
    quantity("dev_xy", "dev_x * dev_y", groundwork=True, rank=3),
    quantity(
        "s_xy",
        "sum(dev_xy)",
        "sum_xy - sum_x * sum_y / n",
        "sum_xy - n * mean_x * mean_y",
        "(n - 1) * r * sd_x * sd_y",
        wrong=(mistake("mean_not_subtracted", "sum_xy"),),
        scale="sqrt(s_xx * s_yy)",
        copyable=False,
        groundwork=True,
    ),
)

QUESTIONS = (
    *(Numeric(ask=ask, unit_of=v) for v in "xy" for ask in (f"mean_{v}", f"sd_{v}")),
    *(Numeric(ask=ask) for ask in ("s_xx", "s_yy", "s_xy")),
)
