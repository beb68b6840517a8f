import pytest

from slopewise.document.phrases import Phrases
from slopewise.document.text import printer
from slopewise.document.typeset import typeset
from slopewise.formats.markup import MARKDOWN
from slopewise.languages.english import nouns
from slopewise.spec.model import Variable
from tests.helpers import LECTURE, printed_answers, variants_of, verdicts, with_parts


@pytest.mark.parametrize(
    ("unit", "one", "amount"),
    [
        ("hours", "1 hour", "3 hours"),
        ("inches", "1 inch", "3 inches"),
        ("square feet", "1 square foot", "3 square feet"),
        ("miles per hour", "1 mile per hour", "3 miles per hour"),
        ("degrees Celsius", "1 degree Celsius", "3 degrees Celsius"),
        ("thousands of dollars", "1 thousand dollars", "3 thousand dollars"),
        ("calories", "1 calorie", "3 calories"),
        ("%", "1 percentage point", "3%"),
        ("$", "1 dollar", "3 dollars"),
        ("ms", "1 ms", "3 ms"),
        ("", "1", "3"),
    ],
)
def test_units(unit, one, amount):
    phrases = Phrases("x", nouns({"x": Variable("it", unit)})["x"])
    assert (phrases.one, str(typeset(phrases.amount(3)))) == (one, amount)


@pytest.mark.parametrize(
    ("name", "verb"),
    [("sales", "are"), ("hours of study", "are"), ("the number of parcels", "is"), ("body mass", "is")],
)
def test_verbs_agree_with_names(name, verb):
    assert nouns({"x": Variable(name)})["x"].be == verb


@pytest.mark.parametrize(
    ("notation", "equation", "symbol"),
    [
        ("a + bx", "ŷ = 43494.67 − 1566.51x", "b"),
        ("b0 + b1x", "ŷ = 43494.67 − 1566.51x", "b₁"),
        ("mx + b", "ŷ = −1566.51x + 43494.67", "m"),
        ("ax+b", "ŷ = −1566.51x + 43494.67", "a"),
    ],
)
def test_notation_is_one_setting(notation, equation, symbol):
    (markable,) = variants_of(
        with_parts("[slope, equation]", LECTURE).replace("0.857", "-0.857") + f"notation: {notation}\n"
    )
    slope, line = markable.exercise.solution.parts
    assert str(line.answer).replace("y\u0302", "ŷ") == equation
    assert f"slope {symbol} of" in str(slope.item.text) and str(slope.steps[0].maths).startswith(f"{symbol} = ")
    assert "a fall of 1566.51 dollars" in str(slope.explanation)


def test_the_locale_sets_how_numbers_are_printed_and_read():
    (markable,) = variants_of(LECTURE + "locale: de\n")
    assert markable.exercise.sheet.displays[0].rows[1] == ("13,333",)
    assert "0{,}857" in printer(MARKDOWN, ",")(markable.exercise.solution.parts[0].steps[0].maths)
    assert verdicts(markable, "1566,51", "1.722", "23.653,20") == ["correct"] * 3


def test_a_choice_quotes_no_number_that_another_part_asks_for():
    (markable,) = variants_of(
        with_parts("[slope, intercept, r_squared, slope_meaning, intercept_meaning, r_squared_meaning]", LECTURE)
    )
    asked = " ".join(
        str(text) for item in markable.exercise.sheet.items for text in (item.text, *dict(item.options).values())
    )
    assert printed_answers(markable.exercise)[:3] == ["1566.51", "1721.99", "0.734"]
    assert not any(number in asked for number in ("1566", "172", "73"))


def test_a_figure_that_is_asked_for_is_left_out_of_the_summary():
    (markable,) = variants_of("data: {points: [[1, 2], [2, 5], [4, 6]]}\nshow: [table, summary]\nparts: [r]\n")
    labels = " ".join(map(str, markable.exercise.sheet.displays[1].labels))
    assert "Mean" in labels and "Correlation" not in labels


EXACT, FLAT = "[[1, 3], [2, 5], [3, 7], [5, 11]]", "[[1, 3], [2, 5], [3, 5], [4, 3]]"


@pytest.mark.parametrize(
    ("points", "part", "words"),
    [
        (EXACT, "r_squared", "accounts for all of the variation in y."),
        (FLAT, "percent_explained", "none of the variation"),
        (FLAT, "{ask: predicted_change, by: 2}", "predicts no change"),
        (FLAT, "t_slope", "The sample slope is 0"),
        (
            "[[1, 1], [2, 3], [3, 9], [4, 4], [5, 6]]",
            "slope_without_point",
            "keeps the slope at about 1.1",
        ),
    ],
)
def test_exact_fits_and_slopes_that_do_nothing_are_explained_as_such(points, part, words):
    (markable,) = variants_of(f"data: {{points: {points}}}\nparts: [{part}]\n")
    assert words in markable.exercise.solution.parts[0].explanation


def test_no_option_calls_a_slope_of_0_a_fall():
    (markable,) = variants_of(f"data: {{points: {FLAT}}}\nshow: [equation]\nparts: [slope_meaning]\n")
    assert all("a change of 0" in text for _, text in markable.exercise.sheet.items[0].options)


@pytest.mark.parametrize(
    ("notation", "labels"), [("a + bx", ["Intercept", "Slope"]), ("mx + b", ["Slope", "Intercept"])]
)
def test_an_equations_ranges_are_labelled_and_in_its_order(notation, labels):
    (markable,) = variants_of(with_parts("[equation]", LECTURE) + f"notation: {notation}\n")
    ranges = [each.split() for each in str(markable.exercise.solution.parts[0].accepted).split("; ")]
    assert [label for label, *_ in ranges] == labels
    assert all(
        float(low) < {"Slope": 1566.51, "Intercept": 1721.99}[label] < float(high) for label, low, _, high in ranges
    )
