from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slopewise.document.printing import PLAIN
from slopewise.document.text import printer
from slopewise.document.typeset import typeset
from slopewise.rounding import Number, fixed
from slopewise.typed_numbers import ReadingWords, read_number
from tests.marking.test_reading import ENGLISH
from tests.typed_cases import NUMBERS


@pytest.mark.parametrize(("text", "mark", "value"), NUMBERS)
def test_numbers_as_people_type_them(text, mark, value):
    reading = read_number(text, mark, ENGLISH)
    assert (reading and reading.value) == value


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [(419.5675, 3, "419.568"), (-0.635, 2, "-0.64"), (-1e-15, 2, "0.00"), (1.005, 2, "1.01")],
)
def test_ties_and_zero_print_as_a_person_would_write_them(value, decimals, text):
    assert fixed(value, decimals) == text


@given(st.decimals(-(10**7), 10**7, places=5), st.integers(0, 4))
def test_rounding_agrees_with_the_decimal_module(value, decimals):
    assert Decimal(fixed(float(value), decimals)) == value.quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)


@given(st.floats(-1e9, 1e9), st.integers(0, 6), st.sampled_from(".,"))
def test_every_number_that_we_print_reads_back(value, decimals, mark):
    printed = printer(PLAIN, mark)(typeset((Number(value, decimals),)))
    assert read_number(printed, mark).value == float(fixed(value, decimals))


@given(
    st.integers(1000, 10**9), st.integers(0, 99), st.sampled_from([",.", ".,", " ,", " .", "'."]), st.sampled_from(".,")
)
def test_grouped_digits_with_decimals_need_no_locale(whole, cents, style, mark):
    text = f"{whole:,}".replace(",", style[0]) + f"{style[1]}{cents:02}"
    assert read_number(text, mark).value == float(f"{whole}.{cents:02}")


def test_words_are_read_only_by_a_languages_own_rules():
    german = ReadingWords(about=("etwa",), multipliers=("millionen",), downward=("weniger",), below=("unter",))
    assert [bool(read_number(text, ",", german)) for text in ("etwa 4", "about 4")] == [True, False]
    assert [read_number(text, ",", german) for text in ("1,79 Millionen", "1,79 weniger")] == [None, None]
    assert read_number("unter 0,001", ",", german).below
