"""Choices about a line's predictions, whose right option depends on the data."""

from slopewise.draw import pickers
from slopewise.draw.features import zone
from slopewise.questions.kinds import Choice, right, wrong
from slopewise.questions.numeric import LINE_A, OBSERVATION, WHEN

_TINY = 1e-300


QUESTIONS = (
    Choice(
        ask="extrapolation",
        text="The observed values of {{ x }} run from {{ min_x }} to {{ x.amount(max_x) }}. Is it reasonable to use "
        f"the line to predict {{{{ y }}}} {WHEN}?",
        explanation="The line describes the data only over the observed range, and {{ x.amount(at) }} is "
        "{{ 'inside' if min_x <= at <= max_x else 'outside' }} it.",
        pickers=(pickers.INSIDE_OR_BEYOND,),
        needs=("min_x",),
        options=(
            right(
                "inside",
                "Yes: that is inside the observed range.",
                "Yes: the line was fitted to data that covers this value of $x$.",
                when=(zone("(at - min_x) * (max_x - at)", 0),),
                feedback="No observation is near {{ x.amount(at) }}, so nothing shows that the line holds there.",
            ),
            right(
                "outside",
                "No: that would be extrapolation.",
                "No: that is outside the observed range, where the pattern may differ.",
                when=(zone("(at - min_x) * (max_x - at)", high=-_TINY),),
                feedback="{{ x.amount(at) }} lies within the observed range, so this is not extrapolation.",
            ),
            wrong(
                "extrapolation_trusted",
                "Yes: the line holds for any value.",
                "Yes: once a line is fitted, it is reliable for any value of $x$ at all.",
                feedback="The equation gives a number for any $x$, but the data supports it only over its own range.",
            ),
            wrong(
                "only_observed_values",
                "No: a line cannot predict new cases.",
                "No: a line may be used only for the very observations that it was fitted to.",
                feedback="Predicting new cases is what the line is for, within the observed range of {{ x }}.",
            ),
        ),
    ),
    Choice(
        ask="over_or_under",
        text=f"{OBSERVATION} How does the least-squares line predict this observation?",
        explanation="{% if residual == 0 %}The residual is 0, so the point lies on the line.{% else %}The actual value "
        "is {{ 'above' if residual > 0 else 'below' }} the predicted one, so the residual is "
        "{{ 'positive' if residual > 0 else 'negative' }} and the line "
        "{{ 'under' if residual > 0 else 'over' }}-predicts.{% endif %}",
        pickers=(pickers.POINT,),
        needs=("residual",),
        working=("residual",),
        options=(
            right(
                "under",
                "It under-predicts.",
                "It under-predicts: the point is above the line.",
                when=(zone("residual", _TINY),),
                feedback="The line under-predicts when the actual value is the larger, so the residual is positive.",
            ),
            right(
                "over",
                "It over-predicts.",
                "It over-predicts: the point is below the line.",
                when=(zone("residual", high=-_TINY),),
                feedback="The line over-predicts when the actual value is the smaller, so the residual is negative.",
            ),
            right(
                "exact",
                "It is exactly right.",
                "It is exactly right: the point is on the line.",
                when=(zone("residual", 0, 0),),
                feedback="The residuals add up to 0, but this one is not 0. Compare the actual and predicted values.",
            ),
        ),
    ),
    Choice(
        ask="better_line",
        text=f"Line A is {LINE_A} and line B is ${{{{ equation(intercept_b, slope_b) }}}}$. By the least-squares "
        "criterion, which fits these data better?",
        explanation="The better line is the one with the smaller residual sum of squares.",
        pickers=(pickers.TWO_LINES,),
        needs=("table",),
        working=("ss_line_a", "ss_line_b"),
        close_call=(zone("ss_line_a / ss_line_b", 0.8, 1.25),),
        options=(
            *(
                right(
                    f"line_{own}",
                    f"Line {own.upper()}",
                    f"Line {own.upper()} fits these data better",
                    when=(zone(f"ss_line_{other} - ss_line_{own}", _TINY),),
                    feedback=f"Line {own.upper()} has the larger residual sum of squares, so it fits less well.",
                )
                for own, other in ("ab", "ba")
            ),
            wrong(
                "equally_well",
                "Neither",
                "They fit equally well",
                feedback="Square each line's residuals and add them. The two sums differ.",
            ),
        ),
    ),
)
