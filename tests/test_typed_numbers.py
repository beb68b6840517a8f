from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from slopewise.render.markup import converter

from slopewise.rounding import Number, fixed
from slopewise.typed_numbers import read_number
from tests.typed_cases import NUMBERS


@pytest.mark.parametrize(("text", "mark", "value"), NUMBERS)
def test_numbers_as_people_type_them(text, mark, value):
    reading = read_number(text, mark)
    assert (reading and reading.value) == value


def test_a_multiplier_is_read_only_as_the_unit_asked_for():
    assert read_number("12 thousand dollars", ".", "thousands of dollars").value == 12
    assert read_number("12 thousand dollars", ".", "dollars") is None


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
    printed = converter("plain", mark)(str(Number(value, decimals)))
    assert read_number(printed, mark).value == float(fixed(value, decimals))


@given(
    st.integers(1000, 10**9), st.integers(0, 99), st.sampled_from([",.", ".,", " ,", " .", "'."]), st.sampled_from(".,")
)
def test_grouped_digits_with_decimals_need_no_locale(whole, cents, style, mark):
    text = f"{whole:,}".replace(",", style[0]) + f"{style[1]}{cents:02}"
    assert read_number(text, mark).value == float(f"{whole}.{cents:02}")
