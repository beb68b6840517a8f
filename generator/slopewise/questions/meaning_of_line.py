"""What the line and its coefficients mean. Each wrong option is a misconception that students really hold."""

from slopewise.draw import pickers
from slopewise.questions.kinds import Choice, Written, fact, right, wrong
from slopewise.questions.numeric import INTERCEPT_CAUTION, SLOPE_MEANING

_NO_CAUSE = "A fitted line shows association. Whether one variable causes the other depends on how the data arose."
_MOVE = "{{ ('rise' if slope > 0 else 'fall') if told else 'change' }}"
_Y_STEP = f"a {_MOVE} of {{{{ y.change(slope | abs if told else '$@b$') }}}} in {{{{ y }}}}"
_X_STEP = f"a {_MOVE} of {{{{ x.change(slope | abs if told else '$@b$') }}}} in {{{{ x }}}}"
_A_IN_Y = "{{ y.amount(intercept if told else '$@a$') }}"
_A_IN_X = "{{ x.amount(intercept if told else '$@a$') }}"
_AT_ZERO = "{{ x }} {{ x.be }} {{ x.amount(0) }}"


def _role(ask: str, own: str, other: str, why: str) -> Choice:
    return Choice(
        ask=ask,
        text=f"We want to predict {{{{ y }}}} from {{{{ x }}}}. Which is the {ask} variable?",
        explanation=why,
        options=(
            right("right", f"{{{{ {own}.title }}}}"),
            wrong("roles_swapped", f"{{{{ {other}.title }}}}", feedback="You swapped the roles. " + why),
            wrong(
                "roles_do_not_matter",
                "Both",
                "Either, since the line is the same both ways",
                feedback="The correlation is the same both ways, but the regression line is not. " + why,
            ),
            wrong(
                "roles_need_an_experiment",
                "None",
                "Neither, unless the data come from an experiment",
                feedback="The roles say only what is predicted from what. They claim no cause. " + why,
            ),
        ),
    )


QUESTIONS = (
    _role("explanatory", "x", "y", "The explanatory variable, $x$, is the one we predict from: {{ x }}."),
    _role("response", "y", "x", "The response variable, $y$, is the one being predicted: {{ y }}."),
    Choice(
        ask="correlation_or_regression",
        text="What does the regression line give us that the correlation alone does not?",
        explanation="The correlation measures the direction and strength of a linear association. The line goes "
        "further: it turns a value of {{ x }} into a predicted value of {{ y }}.",
        options=(
            right(
                "right",
                "Predicted values of {{ y }}.",
                "A way to predict {{ y }} from {{ x }}.",
                "The change in {{ y }} to expect for an {{ x.step }}.",
            ),
            wrong(
                "causal_wording",
                "Proof of cause and effect.",
                "Proof that changes in {{ x }} are the cause of changes in {{ y }}.",
                feedback=_NO_CAUSE,
            ),
            wrong(
                "direction",
                "The direction of the association.",
                "Whether larger values of {{ x }} go with larger or smaller values of {{ y }}.",
                feedback="The sign of the correlation already gives the direction.",
            ),
            wrong(
                "strength",
                "The strength of the association.",
                "How tightly the points for {{ x }} and {{ y }} cluster around a line.",
                feedback="That is what the correlation measures. The line's equation says nothing about the scatter.",
            ),
        ),
    ),
    Choice(
        ask="slope_meaning",
        text="Which statement is justified by the slope{{ '' if told else ' $@b$' }} of the least-squares line alone?",
        explanation=SLOPE_MEANING + " That describes an average pattern: not every case, and not a cause.",
        about="slope",
        options=(
            right(
                "right",
                f"An {{{{ x.step }}}} predicts {_Y_STEP}.",
                f"For each {{{{ x.step }}}}, the line predicts {_Y_STEP}.",
                f"On average across these observations, an {{{{ x.step }}}} goes with {_Y_STEP}.",
            ),
            wrong(
                "causal_wording",
                f"An {{{{ x.step }}}} causes {_Y_STEP}.",
                f"Bringing about an {{{{ x.step }}}} will cause {_Y_STEP}.",
                f"On average across these observations, an {{{{ x.step }}}} is the cause of {_Y_STEP}.",
                feedback=_NO_CAUSE,
            ),
            wrong(
                "predicted_left_out",
                f"An {{{{ x.step }}}} guarantees {_Y_STEP}.",
                f"For each {{{{ x.step }}}}, there is always {_Y_STEP}.",
                f"In every single case, without exception, an {{{{ x.step }}}} comes with {_Y_STEP}.",
                feedback="The slope is a change in the predicted value of {{ y }}. Single cases need not follow it.",
            ),
            wrong(
                "variables_reversed",
                f"An {{{{ y.step }}}} predicts {_X_STEP}.",
                f"For each {{{{ y.step }}}}, the line predicts {_X_STEP}.",
                f"On average across these observations, an {{{{ y.step }}}} goes with {_X_STEP}.",
                feedback="You reversed the variables. The slope is the change in {{ y }} per {{ x.one }} of {{ x }}.",
            ),
        ),
    ),
    Choice(
        ask="intercept_meaning",
        text="What does the intercept{{ '' if told else ' $@a$' }} of the least-squares line say?",
        explanation="The intercept is the predicted value of {{ y }} when " + _AT_ZERO + "." + INTERCEPT_CAUTION,
        about="intercept",
        options=(
            right(
                "right",
                f"When {_AT_ZERO}, the line predicts {_A_IN_Y}.",
                f"When {_AT_ZERO}, the predicted value of {{{{ y }}}} is {_A_IN_Y}.",
                f"For an observation in which {_AT_ZERO}, the line gives {_A_IN_Y} as its prediction of {{{{ y }}}}.",
            ),
            wrong(
                "predicted_left_out",
                f"When {_AT_ZERO}, {{{{ y }}}} must be {_A_IN_Y}.",
                f"In every observation in which {_AT_ZERO}, the actual value of {{{{ y }}}} is exactly {_A_IN_Y}.",
                feedback="The intercept is a predicted value. Actual values of {{ y }} need not equal it.",
            ),
            wrong(
                "variables_reversed",
                f"When {{{{ y }}}} {{{{ y.be }}}} {{{{ y.amount(0) }}}}, the line predicts {_A_IN_X}.",
                f"When {{{{ y }}}} {{{{ y.be }}}} {{{{ y.amount(0) }}}}, the value of {{{{ x }}}} that the line "
                f"predicts is {_A_IN_X}.",
                feedback="You reversed the variables. The intercept is a value of {{ y }}, taken where $x = 0$.",
            ),
            wrong(
                "intercept_as_mean",
                f"The mean of {{{{ y }}}} is {_A_IN_Y}.",
                f"Taking all of the observations in these data together, the mean of {{{{ y }}}} is {_A_IN_Y}.",
                feedback="The line reaches the mean of {{ y }} at the mean of {{ x }}. The intercept is at $x = 0$.",
            ),
        ),
    ),
    Choice(
        ask="units_effect",
        text="Suppose that every value of {{ x }} is multiplied by {{ factor }}, as in a change of units. Which of "
        "these stay the same?",
        explanation="Quantities with no units, or with only the units of {{ y }}, stay the same. Those that carry the "
        "units of {{ x }} change.",
        pickers=(pickers.FACTOR,),
        several=True,
        offered=5,
        options=(
            fact("r_changes_with_units", "The correlation $r$", "$r$ has no units, so it does not change.", true=True),
            fact("r_squared", "$R^2$", "$R^2$ has no units, so it does not change.", true=True),
            fact(
                "intercept", "The intercept", "The intercept is a value of $y$ at $x = 0$, which is still 0.", true=True
            ),
            fact(
                "residuals",
                "The residuals",
                "The residuals are in the units of $y$, which have not changed.",
                true=True,
            ),
            fact("slope", "The slope", "The slope is per unit of $x$, so it is divided by {{ factor }}.", true=False),
            fact("sd_x", "The standard deviation of $x$", "$s_x$ is multiplied by {{ factor }}.", true=False),
            fact("mean_x", "The mean of $x$", "The mean of $x$ is multiplied by {{ factor }}.", true=False),
        ),
    ),
    Written(
        ask="explain_slope",
        text="In one sentence, say what the slope means for {{ x }} and {{ y }}.",
        explanation=SLOPE_MEANING,
        needs=("slope",),
    ),
)
