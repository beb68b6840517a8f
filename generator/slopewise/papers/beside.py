"""The units and names that a student may write with an answer."""

from slopewise.papers.problem import Part, Problem
from slopewise.record.edition import Layout
from slopewise.regression.kinds import Numeric
from slopewise.typed_numbers import Beside


def beside(problem: Problem, part: Part) -> Beside:
    variables, response = problem.data.variables, problem.data.model.response
    if part.question.layout is Layout.EQUATION:
        others = [f"{name} {each.name} {each.unit}" for name, each in variables.items() if name != response]
        taken = " ".join(others).lower().split()
        return Beside(" ".join(word for word in variables[response].name.lower().split() if word not in taken))
    column = part.question.unit_of if isinstance(part.question, Numeric) else None
    return Beside(part.spec.unit or variables[column or response].unit)
