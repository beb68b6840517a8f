"""What residuals, least squares and R² mean."""

from slopewise.draw import pickers
from slopewise.questions.kinds import Choice, Written, fact, right, wrong
from slopewise.questions.numeric import R_SQUARED_MEANING

# Where this sample's own R² would give an answer away, the question is about another sample's.
_PERCENT = "{{ (100 * (r_squared if told else another_r_squared)) | round }}%"
_SHARE = f"about {_PERCENT}"
_R_SQUARED = (
    "{% if told %}Here $R^2 = {{ r_squared }}$."
    "{% else %}Suppose that another sample gives $R^2 = {{ another_r_squared }}$.{% endif %}"
)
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


QUESTIONS = (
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
            fact(
                "through_means",
                r"It passes through $(\bar{x}, \bar{y})$.",
                "The line passes through the means.",
                true=True,
            ),
            fact("residuals_sum_to_zero", "Its residuals add up to 0.", "The residuals add up to 0.", true=True),
            fact(
                "sign_of_r", "Its slope has the same sign as the correlation.", "The slope has $r$'s sign.", true=True
            ),
            fact(
                "smallest_sum",
                "No other line has a smaller residual sum of squares.",
                "Having the smallest residual sum of squares is what defines the line.",
                true=True,
            ),
            fact(
                "half_above",
                "Half of the points lie above it.",
                "The residuals balance in total, not in number: one large one can offset several small ones.",
                true=False,
            ),
            fact(
                "through_a_point", "It passes through at least one data point.", "It may miss every point.", true=False
            ),
            fact(
                "steeper_is_stronger",
                "The steeper it is, the stronger the correlation.",
                "Steepness depends on the units. Strength is how close the points are to the line.",
                true=False,
            ),
            fact(
                "same_both_ways",
                "Swapping $x$ and $y$ gives the same line.",
                "Predicting $x$ from $y$ minimises other distances, and so gives another line.",
                true=False,
            ),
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
        ask="explain_r_squared",
        text="In one or two sentences, say what $R^2$ means for these data.",
        explanation=R_SQUARED_MEANING + " Put another way, using the line rather than the mean of {{ y }} cuts the "
        "total squared prediction error by {{ percent_explained }}%.",
        needs=("r_squared",),
    ),
)
