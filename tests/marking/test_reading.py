from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slopewise.languages.language import language
from slopewise.marking.choice import Choice
from slopewise.marking.marker import kind_of
from slopewise.marking.reading import Typing
from slopewise.record.edition import Layout
from tests.typed_cases import EQUATIONS, INTERVALS, NAMED

PIECES = [
    *"0123456789.,-+*/^()=<;%xye ",
    "−",
    "10^",
    " to ",
    "±",
    "kg",
    "\n",
    "²",
    "$",
    " per ",
    " in ",
    "hours",
    " lower",
]
nearly_answers = st.lists(st.sampled_from(PIECES), max_size=16).map("".join)


ENGLISH = language("en").reading_words()


def read_boxes(text, layout, boxes, mark, beside=NAMED):
    return kind_of(Layout(layout)).parse(text, Typing(boxes, mark, ENGLISH, beside, (2,) * boxes))


def values(text, layout):
    readings = read_boxes(text, layout, 2, ".")
    return readings and [reading and reading.value for reading in readings]


@pytest.mark.parametrize(("text", "expected"), EQUATIONS)
def test_equations(text, expected):
    assert values(text, "equation") == expected


@pytest.mark.parametrize(("text", "expected"), INTERVALS)
def test_intervals(text, expected):
    assert values(text, "interval") == expected


def test_in_a_table_a_minus_is_always_a_sign():
    assert values("50.1 -2.3", "table") == values("50.1; - 2.3", "table") == [50.1, -2.3]
    assert values("50.1-62.3", "table") is values("50.1 ± 2.3", "table") is None


@pytest.mark.parametrize(
    ("text", "several", "expected"),
    [
        *[(text, False, "B") for text in ("B", "b", "(b)", "b.", "B. Negative: A. is not")],
        *[(text, True, "AC") for text in ("A, C", "ca", "a and c", "A. One; C. Three")],
        *[(text, False, None) for text in ("A or B", "AB", "E", "2", "A line")],
        ("dad", True, None),
    ],
)
def test_choices(text, several, expected):
    assert Choice(several).read(text, 4, ENGLISH) == expected


@settings(max_examples=1500)
@given(
    nearly_answers | st.text(max_size=30),
    st.sampled_from([("number", 1), ("interval", 2), ("equation", 2), ("table", 4)]),
)
def test_any_text_is_read_whole_or_not_at_all(text, kind):
    readings = read_boxes(text, *kind, ".")
    assert readings is None or (len(readings) == kind[1] and all(isfinite(each.value) for each in readings if each))


@pytest.mark.parametrize("layout", ["number", "interval", "equation"])
@pytest.mark.parametrize("piece", ["1 ", "1,", "a ", "1e", "(a) ", "1 111", "(", "-", "x+", "1*", "= ", "1-"])
def test_long_repetitive_text_is_refused_without_hanging(layout, piece):
    assert read_boxes(piece * (490 // len(piece)) + "!?", layout, 2, ".") is None
