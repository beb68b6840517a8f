"""Choices about what the line means. Each wrong option is a misconception that students really hold."""

from slopewise.draw import pickers
from slopewise.questions.kinds import Choice, Option, Written, right, wrong
from slopewise.questions.numeric import INTERCEPT_CAUTION, R_SQUARED_MEANING, SLOPE_MEANING

_MOVE = "{{ ('rise' if slope > 0 else 'fall') if told else 'change' }}"
_Y_STEP = f"a {_MOVE} of {{{{ y.change(slope | abs if told else '$@b$') }}}} in {{{{ y }}}}"
_X_STEP = f"a {_MOVE} of {{{{ x.change(slope | abs if told else '$@b$') }}}} in {{{{ x }}}}"
_A_IN_Y = "{{ y.amount(intercept if told else '$@a$') }}"
_A_IN_X = "{{ x.amount(intercept if told else '$@a$') }}"
_AT_ZERO = "{{ x }} {{ x.be }} {{ x.amount(0) }}"
# Where this sample's own R² would give an answer away, the question is about another sample's.
_PERCENT = "{{ (100 * (r_squared if told else another_r_squared)) | round }}%"
_SHARE = f"about {_PERCENT}"
_R_SQUARED = (
    "{% if told %}Here $R^2 = {{ r_squared }}$."
    "{% else %}Suppose that another sample gives $R^2 = {{ another_r_squared }}$.{% endif %}"
)
_NO_CAUSE = "A fitted line shows association. Whether one variable causes the other depends on how the data arose."
_ON_THE_LINE = wrong(
    "points_on_the_line",
    f"Of all the points, {_SHARE} lie on the line.",
    f"When {{{{ y }}}} {{{{ y.be }}}} plotted against {{{{ x }}}}, {_SHARE} of the points lie exactly on the "
    f"regression line.",
    feedback="$R^2$ compares squared errors; it does not count points. It can be high with no point on the line.",
)
_PREDICTIONS_RIGHT = wrong(
    "share_of_predictions_right",
    f"The line's prediction of {{{{ y }}}} is right {_SHARE} of the time.",
    f"If we use the line to predict {{{{ y }}}} from {{{{ x }}}}, then {_SHARE} of our predictions will turn out "
    f"to be correct.",
    feedback="$R^2$ is about how large the errors are, not how often a prediction is exactly right.",
)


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
                "Either",
                "Either one, since the line is the same both ways",
                feedback="The correlation is the same both ways, but the regression line is not. " + why,
            ),
            wrong(
                "roles_need_an_experiment",
                "Neither",
                "Neither, unless the data come from an experiment",
                feedback="The roles say only what is predicted from what. They claim no cause. " + why,
            ),
        ),
    )


def _fact(key: str, text: str, feedback: str, *, true: bool) -> Option:
    return Option(key, (text,), feedback, () if true else None)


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
        ask="residual_meaning",
        text="In a scatterplot with the line drawn in, what does the size of a residual measure?",
        explanation=r"A residual is $y - \hat{y}$, a difference in {{ y }} at one value of {{ x }}, so it is measured "
        "straight up or down.",
        options=(
            right(
                "right",
                "Vertical distance to the line.",
                "The vertical distance from the point to the line.",
                "How far the point lies straight above or below the regression line.",
            ),
            wrong(
                "horizontal_distance",
                "Sideways distance to the line.",
                "How far the point lies to the left or right of the regression line.",
                feedback="That would be an error in {{ x }}. The line predicts {{ y }}, which is on the vertical axis.",
            ),
            wrong(
                "perpendicular_distance",
                "Shortest distance to the line.",
                "The distance from the point to the line, measured at right angles to it.",
                feedback="That mixes the units of both axes. A residual is a difference in {{ y }} alone.",
            ),
            wrong(
                "distance_from_mean",
                "Distance from the mean of $y$.",
                "How far the point lies above or below the mean of {{ y }}.",
                feedback=r"That is the deviation $y - \bar{y}$. A residual is measured from the line.",
            ),
        ),
    ),
    Choice(
        ask="least_squares",
        text="In what sense is the least-squares line the best line for predicting {{ y }}?",
        explanation="Of all straight lines, it has the smallest sum of squared vertical distances from the points.",
        options=(
            right(
                "right",
                "It minimises the squared residuals.",
                "It has the smallest sum of squared residuals.",
                "No other line has a smaller total of squared vertical distances from the points.",
            ),
            wrong(
                "not_squared",
                "It minimises the absolute residuals.",
                "No other line has a smaller total of plain vertical distances from the points.",
                feedback="The residuals are squared before they are added, so large misses count for more.",
            ),
            wrong(
                "squared_after_summing",
                "Only its residuals add up to 0.",
                "It is the one line for which the square of the summed residuals is smallest.",
                feedback=r"Every line through $(\bar{x}, \bar{y})$ has residuals that sum to 0. Square first, "
                r"then add.",
            ),
            wrong(
                "through_most_points",
                "It passes through the most points.",
                "No other straight line passes exactly through more of the observed points.",
                feedback="The least-squares line may pass through none of the points. It is close to all of them.",
            ),
        ),
    ),
    Choice(
        ask="line_facts",
        text="Which of these hold for every least-squares line?",
        explanation=r"The line passes through $(\bar{x}, \bar{y})$, its residuals add up to 0 and their squares to as "
        "little as possible, and its slope has the sign of $r$.",
        several=True,
        offered=5,
        options=(
            _fact(
                "through_means",
                r"It passes through $(\bar{x}, \bar{y})$.",
                "The line passes through the means.",
                true=True,
            ),
            _fact("residuals_sum_to_zero", "Its residuals add up to 0.", "The residuals add up to 0.", true=True),
            _fact(
                "sign_of_r", "Its slope has the same sign as the correlation.", "The slope has $r$'s sign.", true=True
            ),
            _fact(
                "smallest_sum",
                "No other line has a smaller residual sum of squares.",
                "Having the smallest residual sum of squares is what defines the line.",
                true=True,
            ),
            _fact(
                "half_above",
                "Half of the points lie above it.",
                "The residuals balance in total, not in number: one large one can offset several small ones.",
                true=False,
            ),
            _fact(
                "through_a_point", "It passes through at least one data point.", "It may miss every point.", true=False
            ),
            _fact(
                "steeper_is_stronger",
                "The steeper it is, the stronger the correlation.",
                "Steepness depends on the units. Strength is how close the points are to the line.",
                true=False,
            ),
            _fact(
                "same_both_ways",
                "Swapping $x$ and $y$ gives the same line.",
                "Predicting $x$ from $y$ minimises other distances, and so gives another line.",
                true=False,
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
            _fact("r_changes_with_units", "The correlation $r$", "$r$ has no units, so it does not change.", true=True),
            _fact("r_squared", "$R^2$", "$R^2$ has no units, so it does not change.", true=True),
            _fact(
                "intercept", "The intercept", "The intercept is a value of $y$ at $x = 0$, which is still 0.", true=True
            ),
            _fact(
                "residuals",
                "The residuals",
                "The residuals are in the units of $y$, which have not changed.",
                true=True,
            ),
            _fact("slope", "The slope", "The slope is per unit of $x$, so it is divided by {{ factor }}.", true=False),
            _fact("sd_x", "The standard deviation of $x$", "$s_x$ is multiplied by {{ factor }}.", true=False),
            _fact("mean_x", "The mean of $x$", "The mean of $x$ is multiplied by {{ factor }}.", true=False),
        ),
    ),
    Choice(
        ask="r_squared_meaning",
        text=f"{_R_SQUARED} What does that say about the data?",
        explanation=f"$R^2$ is the share of the variation in {{{{ y }}}} that the line accounts for: {_SHARE}.",
        pickers=(pickers.ANOTHER_R_SQUARED,),
        about="r_squared",
        options=(
            right(
                "right",
                f"The line explains {_SHARE} of the variation in {{{{ y }}}}.",
                f"The linear relation with {{{{ x }}}} explains {_SHARE} of the variation in {{{{ y }}}}.",
                f"Within the sample, differences in {{{{ x }}}} account, through the regression line, for "
                f"{_SHARE} of the "
                "variation in {{ y }}.",
            ),
            _ON_THE_LINE,
            _PREDICTIONS_RIGHT,
            wrong(
                "causal_wording",
                f"In each case, {_SHARE} of {{{{ y }}}} is caused by {{{{ x }}}}.",
                f"For each observation in the sample, {_SHARE} of the value of {{{{ y }}}} is caused by {{{{ x }}}}.",
                feedback="$R^2$ is a share of the variation between observations, not of a value, and shows no cause.",
            ),
        ),
    ),
    Choice(
        ask="error_reduction",
        text=f"{_R_SQUARED} What does that say about errors in predicting {{{{ y }}}}?",
        pickers=(pickers.ANOTHER_R_SQUARED,),
        explanation="Without {{ x }}, the best guess is the mean of {{ y }}. Using the line instead cuts the total "
        f"squared error by {_SHARE}.",
        about="r_squared",
        options=(
            right(
                "right",
                f"The line cuts the squared error of guessing the mean by {_SHARE}.",
                f"Using the line instead of the mean of {{{{ y }}}} cuts the total squared error by {_SHARE}.",
                f"Compared with always guessing the mean of {{{{ y }}}}, predicting from {{{{ x }}}} removes {_SHARE} "
                "of the total squared error.",
            ),
            _ON_THE_LINE,
            _PREDICTIONS_RIGHT,
            wrong(
                "unexplained_share",
                f"The line leaves {_SHARE} of the squared error of guessing the mean.",
                f"Compared with always guessing the mean of {{{{ y }}}}, predicting from {{{{ x }}}} still leaves "
                f"{_SHARE} of the total squared error.",
                feedback="$R^2$ is the share of the error that the line removes. The share left is $1 - R^2$.",
            ),
        ),
    ),
    Written(
        ask="explain_slope",
        text="In one sentence, say what the slope means for {{ x }} and {{ y }}.",
        explanation=SLOPE_MEANING,
        needs=("slope",),
    ),
    Written(
        ask="explain_r_squared",
        text="In one or two sentences, say what $R^2$ means for these data.",
        explanation=R_SQUARED_MEANING + " Put another way, using the line rather than the mean of {{ y }} cuts the "
        "total squared prediction error by {{ percent_explained }}%.",
        needs=("r_squared",),
    ),
)
