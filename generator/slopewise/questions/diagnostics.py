"""Choices about residual plots and unusual points."""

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
from slopewise.questions.kinds import Choice, right, wrong
from slopewise.questions.numeric import OBSERVATION

_STANDS_OUT = zone("unusualness", 1)

QUESTIONS = (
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
