"""Questions answered with numbers."""

from slopewise.draw import pickers
from slopewise.questions.kinds import Numeric

WHEN = "when {{ x }} {{ x.be }} {{ x.amount(at) }}"
OBSERVATION = (
    "In one observation, {{ x }} {{ x.be }} {{ x.amount(at) }} and {{ y }} {{ y.be }} {{ y.amount(observed) }}."
)
LINE_A = "${{ equation(intercept_a, slope_a) }}$"
SLOPE_MEANING = (
    "{% if slope == 0 %}The line is flat: it predicts the same value of {{ y }} for any value of {{ x }}."
    "{% else %}For each {{ x.step }}, the line predicts a {{ 'rise' if slope > 0 else 'fall' }} "
    "of {{ y.change(slope | abs) }} in {{ y }}.{% endif %}"
)
INTERCEPT_CAUTION = (
    "{% if min_x > 0.2 * (max_x - min_x) or max_x < 0 %} No observation is near there, so the intercept fixes the "
    "height of the line but is not a prediction to rely on.{% endif %}"
)
R_SQUARED_MEANING = (
    "The linear relation with {{ x }} accounts for {{ percent_explained }}% of the variation in {{ y }}; the "
    "rest is scatter "
    "around the line."
)
_CONFIDENT = "We are {{ 100 * level }}% confident that"


def _one_variable(v: str) -> tuple[Numeric, ...]:
    name = f"{{{{ {v} }}}}"
    return (
        Numeric(
            ask=f"mean_{v}",
            text=rf"Find $\bar{{{v}}}$, the mean of {name}.",
            explanation=f"The mean of {name} is {{{{ {v}.amount(answer) }}}}.",
        ),
        Numeric(
            ask=f"sd_{v}",
            text=f"Find $s_{v}$, the sample standard deviation of {name}.",
            explanation=f"A typical value of {name} lies about {{{{ {v}.change(answer) }}}} from the mean.",
        ),
        Numeric(
            ask=f"s_{v}{v}",
            text=f"Find $S_{{{v}{v}}}$, the sum of the squared deviations of {name} from the mean.",
            explanation=f"This sum measures the total variation in {name}.",
        ),
    )


def _interval(ask: str, text: str, explanation: str, *extra: pickers.Picker) -> Numeric:
    return Numeric(
        ask=ask,
        text=text,
        explanation=explanation,
        layout="interval",
        quantities=(f"{ask}_low", f"{ask}_high"),
        pickers=(pickers.LEVEL, *extra),
    )


QUESTIONS = (
    *_one_variable("x"),
    *_one_variable("y"),
    Numeric(
        ask="s_xy",
        text="Find $S_{xy}$, the sum of the products of the deviations from the two means.",
        explanation="This sum has the same sign as the slope and the correlation.",
    ),
    Numeric(
        ask="r",
        text="Find the correlation $r$ between {{ x }} and {{ y }}.",
        explanation="{% if r | abs < 0.2 %}There is little or no linear association"
        "{% else %}There is a {{ 'perfect' if r | abs > 0.9999999 else 'strong' if r | abs >= 0.8 else 'moderate' "
        "if r | abs >= 0.4 else 'weak' }} {{ 'positive' if r > 0 else 'negative' }} linear association{% endif %} "
        "between {{ x }} and {{ y }}.",
    ),
    Numeric(
        ask="slope",
        text="Find the slope $@b$ of the least-squares line $@line$ for predicting {{ y }} from {{ x }}.",
        explanation=SLOPE_MEANING,
    ),
    Numeric(
        ask="intercept",
        text="Find the intercept $@a$ of the least-squares line for predicting {{ y }}.",
        explanation="When {{ x }} {{ x.be }} {{ x.amount(0) }}, the predicted value of {{ y }} is "
        "{{ y.amount(answer) }}." + INTERCEPT_CAUTION,
    ),
    Numeric(
        ask="equation",
        text="Write the equation of the least-squares line for predicting {{ y }} ($y$) from {{ x }} ($x$).",
        explanation=SLOPE_MEANING,
        layout="equation",
        quantities=("slope", "intercept"),
    ),
    Numeric(
        ask="predicted_change",
        text="By how much does the predicted value of {{ y }} change when {{ x }} {{ x.verb('increase') }} by "
        "{{ x.change(by) }}? Give a fall as a negative number.",
        explanation="For an increase of {{ x.change(by) }}, the line predicts a "
        "{{ 'fall' if answer < 0 else 'rise' }} of "
        "{{ y.change(answer | abs) }} in {{ y }}, wherever that step starts.",
        pickers=(pickers.STEP,),
    ),
    Numeric(
        ask="prediction",
        text=f"Use the least-squares line to predict {{{{ y }}}} {WHEN}.",
        explanation=f"The predicted value of {{{{ y }}}} is {{{{ y.amount(answer) }}}} {WHEN}."
        "{% if at < min_x or at > max_x %} This is outside the observed range of {{ x }}, so it is an extrapolation "
        "and may be far off.{% endif %}",
        pickers=(pickers.NEW_X,),
    ),
    Numeric(
        ask="prediction_at_mean",
        text="What value of {{ y }} does the least-squares line predict at the mean of {{ x }}?",
        explanation=r"The least-squares line always passes through $(\bar{x}, \bar{y})$, so the prediction is the "
        "mean of {{ y }}, {{ y.amount(answer) }}.",
    ),
    Numeric(
        ask="residual",
        text=f"{OBSERVATION} Find its residual.",
        explanation="{% if answer == 0 %}This observation lies on the line: its prediction has no error."
        "{% else %}This observation lies {{ y.change(answer | abs) }} {{ 'above' if answer > 0 else 'below' }} the "
        "line, so the line {{ 'under' if answer > 0 else 'over' }}-predicts it.{% endif %}",
        pickers=(pickers.POINT,),
    ),
    Numeric(
        ask="residual_table",
        text="Use the least-squares line to find the predicted value and the residual of each observation below.",
        explanation="A positive residual marks a point above the line, and a negative one a point below it.",
        layout="table",
        quantities=("prediction", "residual"),
        pickers=(pickers.ROWS,),
        needs=("table|scatterplot",),
    ),
    Numeric(
        ask="residual_sum",
        text="What must all the residuals from the least-squares line add up to?",
        explanation="The residuals from a least-squares line always add up to 0: the predictions that are too high "
        "balance those that are too low.",
    ),
    Numeric(
        ask="missing_residual",
        text="A separate sample of five observations has its own least-squares line. Four of its residuals are "
        "{{ residual_1 }}; {{ residual_2 }}; {{ residual_3 }}; {{ residual_4 }}. Find the fifth.",
        explanation="The residuals from a least-squares line add up to 0, so the fifth must cancel the other four.",
        pickers=(pickers.FOUR_RESIDUALS,),
    ),
    Numeric(
        ask="ss_residual",
        text="Find the residual sum of squares for the least-squares line.",
        explanation="No other straight line has a smaller sum of squared errors in predicting {{ y }} for these data.",
    ),
    Numeric(
        ask="ss_other_line",
        text=f"Line A is {LINE_A}. Find its residual sum of squares for these data.",
        explanation="The smaller this sum, the better a line fits. The least-squares line makes it smallest.",
        quantities=("ss_line_a",),
        pickers=(pickers.TWO_LINES,),
    ),
    Numeric(
        ask="r_squared",
        text="Find the coefficient of determination $R^2$, as a proportion.",
        explanation=R_SQUARED_MEANING,
    ),
    Numeric(
        ask="percent_explained",
        text="What percentage of the variation in {{ y }} does the regression on {{ x }} explain?",
        explanation=R_SQUARED_MEANING,
    ),
    Numeric(
        ask="ss_total",
        text="Find the total sum of squares for {{ y }}.",
        explanation="This is the squared error of guessing the mean of {{ y }} for every observation.",
    ),
    Numeric(
        ask="ss_regression",
        text="Find the regression (explained) sum of squares.",
        explanation="This is the part of the total variation in {{ y }} that the line accounts for.",
    ),
    Numeric(
        ask="df",
        text="How many residual degrees of freedom are there?",
        explanation="Estimating the slope and the intercept uses up two of the {{ n }} observations.",
    ),
    Numeric(
        ask="ms_residual",
        text="Find the residual mean square.",
        explanation="This estimates the variance of {{ y }} around the line.",
    ),
    Numeric(
        ask="residual_sd",
        text="Find the residual standard deviation $s$.",
        explanation="The line's predictions of {{ y }} are typically off by about {{ y.change(answer) }}.",
    ),
    Numeric(
        ask="f",
        text="Find the $F$ statistic for the regression.",
        explanation="The regression has 1 degree of freedom, so its mean square equals its sum of squares. That is "
        "{{ answer }} times the residual mean square.",
    ),
    Numeric(
        ask="se_slope",
        text="Find the standard error of the slope.",
        explanation="Slopes from samples like this one typically differ from the population slope by about "
        "{{ answer }}.",
    ),
    Numeric(
        ask="se_intercept",
        text="Find the standard error of the intercept.",
        explanation="Intercepts from samples like this one typically differ from the population intercept by about "
        "{{ y.change(answer) }}.",
    ),
    Numeric(
        ask="t_slope",
        text="Find the $t$ statistic for testing whether the population slope is 0.",
        explanation="The sample slope lies {{ answer | abs }} standard errors "
        "{{ 'above' if answer > 0 else 'below' }} 0.",
    ),
    Numeric(
        ask="t_r",
        text=r"Find the $t$ statistic for testing whether the population correlation $\rho$ is 0.",
        explanation="With {{ df }} degrees of freedom, this is the same test as that of the slope.",
    ),
    Numeric(
        ask="p_slope",
        text="Find the two-sided p-value for the test that the population slope is 0.",
        explanation="If the population slope were 0, this would be the chance of a $t$ statistic at least as far "
        "from 0 as this sample's.",
    ),
    Numeric(
        ask="t_critical",
        text="Find the critical value $t^*$ for a {{ 100 * level }}% confidence interval for the slope.",
        explanation="With {{ df }} degrees of freedom, {{ 100 * level }}% of the $t$ distribution lies within "
        "{{ answer }} of 0.",
        pickers=(pickers.LEVEL,),
    ),
    _interval(
        "slope_interval",
        "Find a {{ 100 * level }}% confidence interval for the population slope.",
        _CONFIDENT + " the mean of {{ y }} in the population changes by between {{ slope_interval_low }} and "
        "{{ y.change(slope_interval_high) }} for each {{ x.step }}.",
    ),
    _interval(
        "mean_interval",
        f"Find a {{{{ 100 * level }}}}% confidence interval for the mean of {{{{ y }}}} {WHEN}.",
        f"{_CONFIDENT}, {WHEN}, the mean of {{{{ y }}}} lies between "
        "{{ mean_interval_low }} and {{ y.amount(mean_interval_high) }}.",
        pickers.NEW_X,
    ),
    _interval(
        "prediction_interval",
        f"Find a {{{{ 100 * level }}}}% prediction interval for {{{{ y }}}} in one new case, {WHEN}.",
        f"{_CONFIDENT}, {WHEN}, {{{{ y }}}} in one new case will lie between "
        "{{ prediction_interval_low }} and {{ y.amount(prediction_interval_high) }}.",
        pickers.NEW_X,
    ),
    Numeric(
        ask="leverage",
        text="Find the leverage $h$ of the observation in which {{ x }} {{ x.be }} {{ x.amount(at) }}.",
        explanation="The average leverage is $2/n$. A point well above that can pull the line toward itself.",
        pickers=(pickers.UNUSUAL_POINT,),
        needs=("table|scatterplot",),
    ),
    Numeric(
        ask="slope_without_point",
        text=f"{OBSERVATION} Leave it out, fit the line again, and give the new slope.",
        explanation="Leaving this point out moves the slope from {{ slope }} to {{ answer }}.",
        pickers=(pickers.UNUSUAL_POINT,),
        needs=("table|scatterplot",),
    ),
    Numeric(
        ask="slope_in_new_units",
        text="Suppose that {{ x }} {{ x.be }} recorded in another unit, so that every $x$ is multiplied by "
        "{{ factor }}. Find the slope of the new least-squares line.",
        explanation="A slope is a change in $y$ over a change in $x$, so multiplying $x$ by {{ factor }} divides it by "
        "{{ factor }}.",
        pickers=(pickers.FACTOR,),
    ),
    Numeric(
        ask="r_in_new_units",
        text="Find the correlation after every $x$ is multiplied by {{ factor }}.",
        explanation="The correlation has no units, so a change of units leaves it as it was.",
        pickers=(pickers.FACTOR,),
    ),
)
