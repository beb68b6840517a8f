"""Choices whose right option depends on what the data looks like."""

from slopewise.draw import pickers
from slopewise.draw.features import (
    LARGE_INFLUENCE,
    LOOKS,
    NO_PATTERN,
    NOTHING_UNUSUAL,
    SMALL_INFLUENCE,
    STRAIGHT,
    zone,
)
from slopewise.questions.kinds import Choice, Option, right, wrong
from slopewise.questions.numeric import LINE_A, OBSERVATION, WHEN

_SEEN = ("scatterplot|r",)
_TREND = (
    "{% if r | abs <= 0.15 %}The points show no upward or downward trend"
    "{% else %}Larger values of {{ x }} go with {{ 'larger' if r > 0 else 'smaller' }} values of {{ y }}{% endif %}"
)
_STRENGTH = (
    "The sign gives only the direction. Strength is how closely the points follow a line, whether it rises or falls."
)
_STANDS_OUT = zone("unusualness", 1)
_TINY = 1e-300


def _strength(word: str, low: float, high: float) -> tuple[Option, ...]:
    return tuple(
        right(
            f"{word.split()[0]}_{direction}",
            f"{word.capitalize()} and {direction}",
            f"A {word}, {direction} association",
            when=(zone(f"{sign}r", low, high),),
            feedback=_TREND + ". " + _STRENGTH,
        )
        for direction, sign in (("positive", ""), ("negative", "-"))
    )


def _correlation(key: str, value: str, feedback: str) -> Option:
    return wrong(key, f"$r = {{{{ ({value}) | round(2) }}}}$", feedback=feedback)


QUESTIONS = (
    Choice(
        ask="direction",
        text="What is the direction of the association between {{ x }} and {{ y }}?",
        explanation=_TREND + ".",
        needs=("scatterplot|r|slope",),
        options=(
            right(
                "positive",
                "Positive",
                when=(zone("r", 0.35),),
                feedback="In a positive association the points rise from left to right.",
            ),
            right(
                "negative",
                "Negative",
                when=(zone("r", high=-0.35),),
                feedback="In a negative association the points fall from left to right.",
            ),
            right(
                "none",
                "None",
                "There is almost no trend",
                when=LOOKS["none"],
                feedback="There is a trend, even though not every point follows it. Compare the left with the right.",
            ),
            wrong(
                "scatter_means_mixed",
                "Mixed",
                "It cannot be told",
                feedback="Single points go both ways in any real data. The direction is that of the overall trend.",
            ),
        ),
    ),
    Choice(
        ask="strength",
        text="Which best describes the linear association between {{ x }} and {{ y }}?",
        explanation=_TREND + "{% if r | abs >= 0.8 %}, and the points lie close to a line{% elif r | abs > 0.15 %}, "
        "but the points scatter widely around the line{% endif %}. " + _STRENGTH,
        needs=_SEEN,
        offered=5,
        close_call=(zone("abs(r)", 0.58, 0.87),),
        options=(
            *_strength("strong", 0.8, 1.001),
            *_strength("weak to moderate", 0.35, 0.62),
            right(
                "none",
                "Almost none",
                "Almost no linear association",
                when=LOOKS["none"],
                feedback=_TREND + ". A downward trend is as much an association as an upward one.",
            ),
        ),
    ),
    Choice(
        ask="match_r",
        text="Without calculating, which of these is the correlation between {{ x }} and {{ y }}?",
        explanation=_TREND + ", which gives the sign. The closer the points lie to a line, the nearer $|r|$ is to 1.",
        needs=("scatterplot",),
        close_call=(zone("abs(r)", 0.62, 0.85),),
        options=(
            right("true", "$r = {{ r | round(2) }}$", when=(zone("abs(r)", 0.35),)),
            _correlation("sign_lost", "-r", _TREND + ", so $r$ has the other sign."),
            _correlation("wrong_strength", "far_r", "The sign is right. " + _STRENGTH),
            _correlation("wrong_sign_and_strength", "-far_r", _TREND + ", so $r$ has the other sign. " + _STRENGTH),
        ),
    ),
    Choice(
        ask="deterministic",
        text="Is the linear relation between {{ x }} and {{ y }} in these data deterministic?",
        explanation="A linear relation is deterministic when every point lies on the line, so that $|r| = 1$. "
        "{{ 'Here every point does.' if r | abs > 0.9999999 else 'Here the points scatter around the line.' }}",
        needs=_SEEN,
        close_call=(zone("abs(r)", 0.96, 1 - 1e-11),),
        options=(
            right(
                "yes",
                "Yes: every point lies on one line.",
                "Yes: the line predicts every observation without error, so $|r| = 1$.",
                when=LOOKS["exact"],
                feedback="Some points lie off the line, so its predictions have errors.",
            ),
            right(
                "no",
                "No: some points lie off the line.",
                "No: the line's predictions have errors, so $|r|$ is less than 1.",
                when=(zone("abs(r)", high=0.995),),
                feedback="Look again: one straight line passes through every point.",
            ),
            wrong(
                "any_trend_is_deterministic",
                "Yes: any clear trend is deterministic.",
                "Yes: a least-squares line can be found, and that is all it takes.",
                feedback="A line can be fitted to any data. Deterministic means that it misses no point.",
            ),
            wrong(
                "needs_slope_of_one",
                "No: that takes a slope of exactly 1.",
                "No: for that, the slope of the line would have to be 1 or −1.",
                feedback="It is $r$, not the slope, that must be 1 or −1. The slope depends on the units.",
            ),
        ),
    ),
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
    Choice(
        ask="residual_pattern",
        text="What does the residual plot say about the straight-line model?",
        explanation="{% if curvature > 0.5 %}The residuals bend: those at both ends lie on one side of 0 and those in "
        "the middle on the other.{% elif fan > 2 %}The residuals are centred on 0, but their spread changes with "
        "{{ x }}.{% else %}The residuals form an even band around 0, with no bend and no fan.{% endif %}",
        needs=("residual_plot",),
        options=(
            right(
                "fine",
                "No pattern: a line is suitable.",
                "The residuals scatter evenly around 0, so a line is suitable.",
                when=NO_PATTERN,
                feedback="Residuals always average 0. Follow their centre and their spread from left to right.",
            ),
            right(
                "curved",
                "A curve: the relation is not linear.",
                "The residuals bend, so a straight line misses the shape of the data.",
                when=LOOKS["curved"],
                feedback="A curve would put both ends on one side of 0 and the middle on the other.",
            ),
            right(
                "fanning",
                "A fan: the spread is not constant.",
                "The residuals fan out, so the spread around the line is not constant.",
                when=LOOKS["fanning"],
                feedback="A fan would be narrow at one end of the plot and wide at the other.",
            ),
            wrong(
                "flat_means_unrelated",
                "No slope: the variables are unrelated.",
                "The residuals have no overall slope, so the two variables are unrelated.",
                feedback="Residuals never have an overall slope: the line has already taken the trend out.",
            ),
        ),
    ),
    Choice(
        ask="unusual_point",
        text="Which describes the most unusual point in the scatterplot?",
        explanation="A point has high leverage when its value of $x$ is far from the others, and is an outlier "
        "when it is far from the line that the others follow. Here "
        "{{ 'one point is both' if remoteness > 4 and outlyingness > 4 else 'one point is far out in $x$ but in line "
        "with the rest' if remoteness > 4 else 'one point is off the line but has an ordinary $x$' if outlyingness > 4 "
        "else 'no point is either' }}.",
        needs=("scatterplot",),
        options=(
            right(
                "outlier",
                "It is an outlier with low leverage.",
                "It is far from the trend, but has an ordinary value of $x$.",
                when=(*LOOKS["outlier"][:2], STRAIGHT),
                feedback="That would be a point far above or below the others, near the middle of the $x$ axis.",
            ),
            right(
                "leverage",
                "It has high leverage, but is no outlier.",
                "It has an extreme value of $x$, but follows the trend of the rest.",
                when=LOOKS["leverage"][:2],
                feedback="That would be a point far to one side that the line of the others runs through.",
            ),
            right(
                "influential",
                "It is an outlier with high leverage.",
                "It has an extreme value of $x$ and is far from the trend of the rest.",
                when=LOOKS["influential"][:2],
                feedback="That would be a point far to one side that the line of the others misses widely.",
            ),
            right(
                "nothing",
                "No point stands out from the rest.",
                "No point stands out from the rest, either in $x$ or from the trend.",
                when=NOTHING_UNUSUAL,
                feedback="One point does stand apart. Check both its value of $x$ and its distance from the trend.",
            ),
        ),
    ),
    Choice(
        ask="outlier_effect",
        text=f"{OBSERVATION} What happens to the slope if it is left out?",
        explanation="A point moves the slope much only if it is both far out in $x$ and off the trend of the "
        "others. Leaving this one out takes the slope from {{ slope }} to {{ slope_without_point }}.",
        pickers=(pickers.UNUSUAL_POINT,),
        needs=("scatterplot",),
        options=(
            right(
                "large_change",
                "It changes a lot: this point pulls the line.",
                "It changes a lot, because this point is far out in $x$ and off the trend.",
                when=(_STANDS_OUT, LARGE_INFLUENCE),
                feedback="To tilt the line, a point must be both far out in $x$ and off the trend. This one is not.",
            ),
            right(
                "small_change",
                "It changes little: this point has little pull.",
                "It changes little, because this point does not tilt the line toward itself.",
                when=(_STANDS_OUT, SMALL_INFLUENCE),
                feedback="This point is far out in $x$ and off the trend, so it tilts the line toward itself.",
            ),
            wrong(
                "every_outlier_moves_the_slope",
                "It changes a lot, as with any unusual point.",
                "It changes a lot, because every unusual point has a large effect on the slope.",
                feedback="Not every unusual point moves the slope. One near the mean of $x$, or on the trend, "
                "does not.",
            ),
            wrong(
                "one_point_never_matters",
                "It changes little, as with any one point.",
                "It changes little, because a single point can never move a least-squares line.",
                feedback="One point can move the line a long way, if it is far out in $x$ and off the trend.",
            ),
        ),
    ),
)
