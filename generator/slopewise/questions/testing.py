"""Choices about tests and intervals."""

from slopewise.draw import pickers
from slopewise.draw.features import zone
from slopewise.questions.kinds import Choice, right, wrong
from slopewise.questions.numeric import WHEN

_SIGNIFICANT, _NOT_SIGNIFICANT = (zone("p_slope - alpha", high=0),), (zone("p_slope - alpha", 1e-12),)
_CLOSE_CALL = (zone("p_slope / alpha", 0.75, 1.3),)
_COMPARISON = r"The p-value is {{ 'below' if p_slope <= alpha else 'above' }} $\alpha = {{ alpha }}$"
_RELATION = "a linear relation between {{ x }} and {{ y }}"
_LEVEL = "{{ 100 * level }}%"

QUESTIONS = (
    Choice(
        ask="hypotheses",
        text=f"Which hypotheses test for {_RELATION}, in either direction? Here $@b$ is the sample slope and "
        r"$\beta$ the population slope.",
        explanation="Hypotheses are about the population. The null says that its slope is 0, and a two-sided "
        "alternative that it is not.",
        options=(
            right("right", r"$H_0: \beta = 0$ against $H_a: \beta \ne 0$"),
            wrong(
                "about_the_sample",
                r"$H_0: @b = 0$ against $H_a: @b \ne 0$",
                feedback=r"The sample slope $@b$ is known, so needs no test. Hypotheses are about $\beta$.",
            ),
            wrong(
                "one_tail_for_two",
                r"$H_0: \beta = 0$ against $H_a: \beta > 0$",
                r"$H_0: \beta = 0$ against $H_a: \beta < 0$",
                feedback="That alternative looks in one direction only. The question allows either.",
            ),
            wrong(
                "hypotheses_swapped",
                r"$H_0: \beta \ne 0$ against $H_a: \beta = 0$",
                feedback="The null hypothesis is the one of no relation: a slope of 0.",
            ),
            wrong(
                "one_tail_about_the_sample",
                r"$H_0: @b = 0$ against $H_a: @b > 0$",
                r"$H_0: @b = 0$ against $H_a: @b < 0$",
                feedback=r"Hypotheses are about the population slope $\beta$, and here either direction counts.",
            ),
            wrong(
                "swapped_about_the_sample",
                r"$H_0: @b \ne 0$ against $H_a: @b = 0$",
                feedback=r"Hypotheses are about the population slope $\beta$, and the null says that it is 0.",
            ),
        ),
    ),
    Choice(
        ask="decision",
        text=r"At $\alpha = {{ alpha }}$, what is the decision in the two-sided test of $H_0$: the population "
        r"slope is 0?",
        explanation=_COMPARISON + ", so we {{ 'reject' if p_slope <= alpha else 'do not reject' }} $H_0$.",
        pickers=(pickers.ALPHA,),
        needs=("p_slope",),
        working=("p_slope",),
        close_call=_CLOSE_CALL,
        options=(
            right(
                "reject",
                "Reject $H_0$.",
                r"Reject $H_0$: the p-value is at most $\alpha$.",
                when=_SIGNIFICANT,
                feedback=_COMPARISON + ". Only a p-value at or below it is evidence enough against $H_0$.",
            ),
            right(
                "keep",
                "Do not reject $H_0$.",
                r"Do not reject $H_0$: the p-value is above $\alpha$.",
                when=_NOT_SIGNIFICANT,
                feedback=_COMPARISON + ". A small p-value is evidence against $H_0$.",
            ),
            wrong(
                "null_proved",
                "$H_0$ is proved.",
                "Accept $H_0$: the test proves it.",
                feedback="A test can find evidence against $H_0$, or fail to. It never proves $H_0$.",
            ),
        ),
    ),
    Choice(
        ask="conclusion",
        text=r"At $\alpha = {{ alpha }}$, what does the two-sided test of the slope let us conclude about the "
        r"population?",
        explanation=_COMPARISON
        + f", so there is {{{{ '' if p_slope <= alpha else 'not ' }}}}enough evidence of {_RELATION}. "
        "{% if p_slope <= alpha %}The test alone says nothing about cause."
        "{% else %}That does not show that there is none.{% endif %}",
        pickers=(pickers.ALPHA,),
        needs=("p_slope",),
        working=("p_slope",),
        close_call=_CLOSE_CALL,
        options=(
            right(
                "evidence",
                f"There is evidence of {_RELATION}.",
                f"The data give convincing evidence that there is {_RELATION}.",
                when=_SIGNIFICANT,
                feedback=_COMPARISON + ", so a slope like this could well arise by chance.",
            ),
            right(
                "no_evidence",
                f"There is too little evidence of {_RELATION}.",
                f"The data do not give convincing evidence of {_RELATION}.",
                when=_NOT_SIGNIFICANT,
                feedback=_COMPARISON + ", so a slope like this would rarely arise by chance.",
            ),
            wrong(
                "null_proved",
                "The test proves that {{ x }} and {{ y }} are unrelated.",
                "The data prove that there is no linear relation of any size between {{ x }} and {{ y }}.",
                feedback="A test never proves that there is no relation. At most it fails to find one.",
            ),
            wrong(
                "causal_wording",
                "The test proves that changes in {{ x }} cause changes in {{ y }}.",
                "The test by itself gives convincing evidence that changes in {{ x }} cause changes in {{ y }}.",
                feedback="The test is about association. Cause depends on how the data were collected.",
            ),
        ),
    ),
    Choice(
        ask="interval_meaning",
        text=f"What does a {_LEVEL} confidence interval for the slope tell us?",
        explanation=f"The interval estimates the population slope, by a method that captures it in {_LEVEL} of "
        f"samples.",
        pickers=(pickers.LEVEL,),
        options=(
            right(
                "right",
                f"We are {_LEVEL} confident that it holds the true slope.",
                f"We are {_LEVEL} confident that the population slope lies inside it.",
                f"It comes from a method that captures the population slope in {_LEVEL} of all random samples.",
            ),
            wrong(
                "about_the_sample",
                f"We are {_LEVEL} confident that it holds this sample's slope.",
                f"It comes from a method that captures the sample's own slope in {_LEVEL} of all random samples.",
                feedback="The sample slope is always at its centre. The uncertainty is about the population slope.",
            ),
            wrong(
                "share_of_observations",
                f"It holds {_LEVEL} of the values of $y$.",
                f"About {_LEVEL} of the observed values of {{{{ y }}}} in the sample lie between its two limits.",
                feedback="The interval is for a slope, not for observations of {{ y }}.",
            ),
            wrong(
                "share_of_future_slopes",
                f"It will hold {_LEVEL} of future sample slopes.",
                f"If the study were repeated, exactly {_LEVEL} of the new sample slopes would fall inside this "
                f"interval.",
                feedback="Each sample gives another interval. The level says how many of those hold the true slope.",
            ),
        ),
    ),
    Choice(
        ask="which_interval",
        text=f"Two intervals can be found for {{{{ y }}}} {WHEN}: a confidence interval for the mean, and a prediction "
        "interval for one new observation. At the same level, how do they compare?",
        explanation="Both are centred on the predicted value and allow for error in the line. The prediction interval "
        "also allows for the scatter of single observations around it, so it is wider.",
        pickers=(pickers.NEW_X,),
        options=(
            right(
                "right",
                "The prediction interval is wider.",
                "The prediction interval is wider, as one case varies more.",
                "The prediction interval is wider, since it adds the scatter of single cases.",
            ),
            wrong(
                "intervals_confused",
                "The confidence interval is wider.",
                "The confidence interval is wider, since it has to cover many cases at once.",
                feedback="Averaging smooths out single cases, so a mean is easier to pin down than one observation.",
            ),
            wrong(
                "same_interval",
                "They are the same interval.",
                "They are the same, since both are built around the same predicted value.",
                feedback="They share a centre, but one observation also scatters around the line.",
            ),
            wrong(
                "different_centres",
                "They differ only in their centres.",
                "They are equally wide, but each is centred on a different predicted value.",
                feedback="Both are centred on the same predicted value. It is their widths that differ.",
            ),
        ),
    ),
)
