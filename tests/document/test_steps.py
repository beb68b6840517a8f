import math
import re
from decimal import ROUND_HALF_UP, Decimal

import pytest
from scipy import stats

from tests.helpers import LECTURE, PROBLEMS, variants_of

CALCULATOR = {
    "sqrt": math.sqrt,
    "sign": lambda v: math.copysign(1, v),
    "invT": stats.t.ppf,
    "tail": lambda t, df: stats.t.sf(abs(t), df),
}


def typed_in(text):
    text = re.sub(r"P\(T > \|(.*?)\|", r"tail(\1", text).replace("; df =", ",")
    for printed, key in {"−": "-", "×": "*", "²": "**2", "√": "sqrt"}.items():
        text = text.replace(printed, key)
    return eval(text, dict(CALCULATOR))


def rounds_to(value, printed):
    printed = Decimal(printed.replace("−", "-"))
    return Decimal(f"{value:.13g}").quantize(printed, ROUND_HALF_UP) == printed


@pytest.mark.parametrize("spec", [*PROBLEMS, LECTURE], ids=[*PROBLEMS, "lecture"])
def test_each_printed_line_comes_out_of_a_calculator(spec):
    for markable in variants_of(spec, 25):
        solution = markable.exercise.solution
        for block in (*solution.groundwork, *(step for worked in solution.parts for step in worked.steps)):
            if block.kind == "table":
                for column, total in zip(zip(*block.rows, strict=True), block.totals, strict=False):
                    assert not total or sum(map(Decimal, column)) == Decimal(total)
                continue
            *_, numbers, result = ["", *re.split("(?<!; df) = ", str(block.maths))]
            if re.fullmatch(r"(?:[-−\d.+×/()²√|;, ]|sign|invT|P\(T >|df =)+", numbers):
                assert all(rounds_to(typed_in(numbers), printed) for printed in result.split(" ≈ ")), str(block.maths)


def test_the_lecture_is_worked_as_the_lecture_works_it():
    slope, intercept, *_ = variants_of(LECTURE)[0].exercise.solution.parts
    assert str(slope.steps[0].maths).startswith("b = r s_y / s_x = 0.857 × 8655.131 / 4.735 = 1566.51")
    assert rounds_to(typed_in(str(intercept.steps[0].maths).split(" = ")[2]), "1721.99")
    assert (
        str(slope.explanation)
        == "For each increase of 1 year in education, the line predicts a rise of 1566.51 dollars in income."
    )
