"""What is said about a marked answer. The line through POINTS is ŷ = 1.70 + 2.30x."""

from pathlib import Path

import pytest

import slopewise
from slopewise.cli.tutor import show_verdict
from slopewise.marking.boxes import TOO_EARLY
from slopewise.marking.kind import PartMark
from tests.helpers import build, variants_of

POINTS = "data: {points: [[1, 3], [2, 8], [3, 9], [4, 9], [5, 14]]}\n"
TICKS = "{ask: own, text: Which, shuffle: false, choices: [{text: p, correct: true}, {text: q, correct: true}, r, s]}"


def problem(parts, settings=""):
    return variants_of(f"{POINTS}{settings}parts: {parts}\n")[0]


def results(markable, *typed):
    return markable.mark({part.id: text for part, text in zip(markable.scheme.parts, typed, strict=False)})


def rounded_early(*lost_at):
    mistakes = ((0, TOO_EARLY),)
    return PartMark("1a", "mistake", 0.5, 1, "1.8", (1.8,), mistakes, "", ("mistake",), (0.5,), lost_at)


def test_each_number_of_an_equation_has_its_verdict_and_half_credit_is_explained():
    (result,) = results(problem("[equation]"), "y = 55 + 2.30x")
    assert [(each.label, each.value, each.verdict, each.credit) for each in result.numbers] == [
        ("Slope", 2.3, "correct", 1),
        ("Intercept", 55, "wrong", 0),
    ]
    assert result.heading == "Partly right."
    assert result.feedback == (
        "Slope: Correct.",
        "Intercept: Not right.",
        "The 2 numbers share the points equally, so this answer is worth 50% of them.",
    )


def test_a_table_explains_a_repeated_mistake_once_and_names_an_empty_box():
    markable = problem("[{ask: residual_table, rows: 3}]")
    cells = [f"{box.answer * (-1 if at % 2 else 1):.2f}" for at, box in enumerate(markable.scheme.parts[0].boxes)]
    (result,) = results(markable, "; ".join([*cells[:5], ""]))
    assert sum("predicted minus actual" in text for text in result.feedback) == 1
    assert {
        "Predicted value, row 3: Correct.",
        "Residual, row 3: Left empty.",
        "This applies to: Residual, row 1; Residual, row 2.",
    } <= set(result.feedback)


@pytest.mark.parametrize(
    ("ticked", "heading", "account"),
    [
        ("A", "Partly right.", "1 of the 2 right options, so this answer is worth 50%"),
        (
            "ABC",
            "Partly right.",
            "1 of the wrong ones. Each wrong tick cancels a right one, so this answer is worth 50%",
        ),
        ("AC", "Not right.", "cancels a right one, so this answer is worth 0%"),
    ],
)
def test_ticks_are_accounted_for(ticked, heading, account):
    (result,) = results(problem(f"[{TICKS}]"), ticked)
    assert result.heading == heading and account in result.feedback[-1]


@pytest.mark.parametrize(("share", "explained"), [(0.25, True), (1, False)])
def test_follow_through_names_its_share_only_where_that_is_reduced(share, explained):
    result = results(problem("[slope, intercept]", f"follow_through: {share}\n"), "2.60", "0.80")[1]
    assert result.verdict == "follow_through"
    assert ("follows from a wrong one earns" in result.feedback[-1]) == ("25%" in result.feedback[-1]) == explained


def test_a_value_that_is_called_right_is_not_headed_not_right():
    (result,) = results(problem("[slope]"), "2")
    assert "Your value is right" in result.feedback[0] and "earns no points" in result.feedback[-1]
    assert result.heading == "Rounded too coarsely."


@pytest.mark.parametrize(
    ("lost_at", "where"),
    [((), []), (("slope", "mean_x"), ["Precision was probably lost at: Slope (b); Mean of x (x\u0304)."])],
)
def test_early_rounding_names_the_step_the_instruction_and_the_share(lost_at, where, capsys):
    markable = problem("[intercept]")
    result = markable.remark(0, rounded_early(*lost_at), "1.8").result
    assert result.feedback == (
        "Your method is right, but you rounded your working too early, and that changed the answer.",
        *where,
        f"The instruction was: {markable.exercise.sheet.instruction}",
        "A number whose working was rounded too early earns 50% of its points.",
    )
    show_verdict("", result)
    assert capsys.readouterr().out.startswith("Right method, rounded too early.\n  Your method is right")


def graded(answers, *scores):
    (paper,) = build(f"{POINTS}parts: [equation, explain_slope]\n", variants=1).key.papers
    overrides = [{"paper": paper.code, "part": part, "score": score} for part, score in scores]
    (result,) = slopewise.grade("out", [{"paper": paper.code, **answers}], overrides=overrides or None).results
    return result.parts, next(Path("out").rglob("feedback/*.html")).read_text("utf-8")


def test_a_written_answer_has_no_score_until_it_is_given_one():
    assert "0 of 1" not in (page := graded({"1b": "It rises."})[1]) and "worth up to 1 point." in page
    assert "0 of 1 point." in graded({"1b": "It rises."}, ("1b", 0))[1]


def test_an_override_leaves_nothing_that_contradicts_it():
    answers = {"1a": "y = 15.5 + 2.30x"}
    (marked, _), page = graded(answers)
    assert "<li>Intercept: Not right.</li>" in page and "worth 50%" in page
    (part, _), page = graded(answers, ("1a", 0.75 * marked.out_of))
    assert part.mistakes == ("plus_for_minus",) and "You added" in page and "worth 50%" not in page
    (part, _), page = graded(answers, ("1a", marked.out_of))
    assert part.mistakes == part.feedback == part.numbers == () and "You added" not in page
