"""Choices about direction and strength, whose right option depends on the data."""

from slopewise.draw.features import LOOKS, zone
from slopewise.questions.kinds import Choice, Option, right, wrong

_SEEN = ("scatterplot|r",)
_TREND = (
    "{% if r | abs <= 0.15 %}The points show no upward or downward trend"
    "{% else %}Larger values of {{ x }} go with {{ 'larger' if r > 0 else 'smaller' }} values of {{ y }}{% endif %}"
)
_STRENGTH = (
    "The sign gives only the direction. Strength is how closely the points follow a line, whether it rises or falls."
)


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
)
