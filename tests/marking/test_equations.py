import random

import pytest
import sympy
from sympy.parsing.sympy_parser import parse_expr, rationalize, standard_transformations

from slopewise.marking.marker import mark_problem
from tests.helpers import variants_of
from tests.marking.test_reading import values

X, Y = sympy.symbols("x y")


def generated_equations(count):
    """Each as it is typed, and with every product written out."""
    rng = random.Random(0)

    def side(depth):
        if not depth or rng.random() < 0.2:
            number = f"{rng.uniform(0.1, 50):.2f}"
            return rng.choice([number, number, f"{number}#x", f"{number}#y", "x", "y"])
        number, inner = f"{rng.uniform(0.1, 50):.2f}", side(depth - 1)
        forms = [f"{number}#({inner})", f"({inner})/{number}", f"-({inner})", f"({inner})*{number}"]
        forms += [f"{inner} {sign} {side(depth - 1)}" for sign in "+-"] * 3
        return rng.choice([*forms, f"({inner})#(x + {number})"])

    equations = (f"{side(rng.randint(0, 2))} = {side(3)}" for _ in range(count))
    return [(each.replace("#", rng.choice(["", " ", "*", "·"])), each.replace("#", "*")) for each in equations]


def test_sympy_solves_generated_equations_to_the_same_line():
    lines = 0
    for typed, explicit in generated_equations(300):
        left, right = (
            parse_expr(side, transformations=(*standard_transformations, rationalize)) for side in explicit.split("=")
        )
        total = sympy.Poly(left - right, X, Y)
        of_x, of_y, constant = map(total.coeff_monomial, (X, Y, 1))
        if total.total_degree() != 1 or not of_y:
            assert values(typed, "equation") is None, typed
        elif "x" in typed:
            expected = [float(-of_x / of_y), float(-constant / of_y)]
            assert values(typed, "equation") == pytest.approx(expected, rel=1e-9, abs=1e-9), typed
            lines += 1
    assert 100 < lines < 250


def verdict(scheme, text):
    return mark_problem(scheme, {scheme.parts[0].id: text})[0].verdict


def test_a_line_is_marked_as_the_line_it_is():
    scheme = variants_of("data: {points: [[1, 5.03], [2, 7.01], [3, 8.99], [4, 10.97]]}\nparts: [equation]\n")[0].scheme
    for text in ("y = 1.98(x + 1.54)", "y - 8 = 1.98(x - 2.5)", "y - 1.98x = 3.05", "x = 0.505y - 1.54"):
        assert verdict(scheme, text) == "correct", text
    coarse_or_padded = ("y = 1.98(x + 2)", "y = 1.98(x + 1.5)", "y = 1.98(x + 1000) - 1976", "y = 0.02/0.011x + 3.05")
    for text in ("y = 1.98(x + 3.05)", "x = 3.05 + 1.98y", *coarse_or_padded):
        assert verdict(scheme, text) in ("wrong", "mistake"), text


@pytest.mark.parametrize(
    ("x", "y", "slope", "intercept"),
    [
        ([1, 25], [0, 100], 2, 30),
        ([1990, 2024], [0, 100], 1.3, -2560),
        ([2, 28], [0, 60000], -1500, 50000),
        ([8000, 110000], [0, 40], -0.0002, 30),
    ],
)
def test_other_forms_rounded_as_asked_are_right(x, y, slope, intercept):
    spec = f"""
x: {{name: age, range: {x}}}
y: {{name: price, range: {y}}}
data: {{n: 10, slope: {slope}, intercept: {intercept}, r: {0.9 if slope > 0 else -0.9}}}
parts: [equation]
"""
    for variant in variants_of(spec, 40):
        boxes = variant.scheme.parts[0].boxes
        b, a = (box.answer for box in boxes)
        at, typed_slope = 0.37 * x[0] + 0.63 * x[1] + 1 / 7, f"{b:.{boxes[0].decimals}f}"
        zero, x0, y0 = (f"{each:.{boxes[1].decimals}f}" for each in (a / b, at, a + b * at))
        for text in (f"y = {typed_slope}(x + {zero})", f"y - {y0} = {typed_slope}(x - {x0})"):
            assert verdict(variant.scheme, text) == "correct", (text, boxes)
