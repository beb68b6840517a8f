from statistics import fmean

import pytest

from tests.helpers import LECTURE, STUDY, marks, printed_answers, variants_of, verdicts, with_parts

EXACT = "data: {points: [[1, 0.4], [2, 0.7], [3, 1.0], [7, 2.2]]}\nparts: [slope, residual, r_squared]\n"


@pytest.fixture
def study():
    return variants_of(STUDY)[0]


def carried_from(markable, slope):
    variant = markable.exercise.variant
    intercept = fmean(variant.y) - slope * fmean(variant.x)
    _, _, prediction, residual, _ = variant.parts
    later = (intercept, intercept + slope * prediction.at, residual.observed - intercept - slope * residual.at)
    return [slope, *(f"{value:.2f}" for value in later)]


@pytest.mark.parametrize(
    "typed",
    [
        ("1566.5147", "1721.992", "23653.198", "0.734449"),
        ("1566.515", "1721.989", "23653.20", "0.734"),
        ("$1,566.52", "1721.99", "23 653.20", "73.4%"),
    ],
)
def test_the_lectures_figures_are_correct(typed):
    (lecture,) = variants_of(LECTURE)
    assert [part.answer for part in lecture.exercise.variant.parts] == pytest.approx(
        [1566.5147, 1721.992, 23653.198, 0.734449], rel=1e-7
    )
    assert verdicts(lecture, *typed) == ["correct"] * 4


def test_both_ends_of_every_band_are_right_and_just_outside_is_not():
    for markable in variants_of(STUDY, 100):
        for end, outward in ((0, -1e-6), (1, 1e-6)):
            ends = [part.accept[end] for part in markable.exercise.variant.parts]
            assert verdicts(markable, *ends) == ["correct"] * 5
            assert "correct" not in verdicts(markable, *(value + outward for value in ends))


def test_more_correct_digits_never_lose_marks():
    for markable in variants_of(STUDY, 30):
        for extra in range(8):
            typed = (f"{part.answer:.{part.decimals + extra}f}" for part in markable.exercise.variant.parts)
            assert verdicts(markable, *typed) == ["correct"] * 5


def test_a_tie_is_printed_away_from_zero_and_either_neighbour_is_accepted():
    (tie,) = variants_of("data: {points: [[0, 0], [1, -0.635], [2, -1.27]]}\nparts: [{ask: slope, decimals: 2}]\n")
    assert printed_answers(tie.exercise) == ["−0.64"]
    assert verdicts(tie, "-0.63") == verdicts(tie, "-0.64") == ["correct"]


def test_a_true_zero():
    exact = variants_of(EXACT)[0]
    assert printed_answers(exact.exercise) == ["0.300", "0.000", "1.000"]
    assert [verdicts(exact, "", zero)[1] for zero in ("0", "-0.00", "0.2")] == ["correct", "correct", "wrong"]
    assert verdicts(exact, "", "", "1")[2] == "correct"


@pytest.mark.parametrize(
    ("ask", "typed", "verdict"),
    [
        ("r_squared", "73.4", "mistake"),
        ("r_squared", "0.734%", "wrong"),
        *[("percent_explained", typed, "correct") for typed in ("73.4", "73.4%", "0.734")],
        ("percent_explained", "0.734%", "wrong"),
    ],
)
def test_a_bare_number_follows_the_unit_asked_for(ask, typed, verdict):
    assert verdicts(variants_of(with_parts(f"[{ask}]", LECTURE))[0], typed) == [verdict]


def test_tiny_p_values_and_exact_counts():
    (lecture,) = variants_of(with_parts("[p_slope, df]", LECTURE))  # p = 0.000370
    assert printed_answers(lecture.exercise) == ["< 0.001", "10"]
    for typed in ("< 0.001", "p<.001", "0.00037", "0.0004", "3.7e-4", "0.000"):
        assert verdicts(lecture, typed) == ["correct"]
    for typed in ("0.000037", "< 0.0001", "< 0.05", "0.001"):
        assert marks(lecture, typed)[0].score == 0, typed
    assert [verdicts(lecture, "", df)[1] for df in ("10", "10.01", "11", "<10")] == [
        "correct",
        "wrong",
        "mistake",
        "unreadable",
    ]


def test_a_wrong_slope_costs_only_its_own_points(study):
    assert verdicts(study, *carried_from(study, 2.25)) == ["wrong", *["follow_through"] * 3]
    assert sum(mark.score for mark in marks(study, *carried_from(study, 2.25))) == 3


def test_follow_through_credit_is_adjustable_but_not_for_carrying_a_right_answer():
    found = variants_of(STUDY.replace("[slope,", "[{ask: slope, decimals: 2},") + "follow_through: 0.5\n", 40)
    assert [mark.score for mark in marks(found[0], *carried_from(found[0], 2.25))] == [0, 0.5, 0.5, 0.5, 0]
    carried = [
        mark
        for each in found
        for mark in marks(each, *carried_from(each, round(each.exercise.variant.parts[0].answer, 2)))[:4]
    ]
    assert {mark.score for mark in carried} == {1}
    assert "follow_through" in {mark.verdict for mark in carried}


@pytest.mark.parametrize(("typed", "slope"), [("0", 0), ("0.0001", 0.0001), ("", 0), ("dunno", 0), ("999999", 999999)])
def test_nothing_follows_from_a_blank_or_nonsense_answer(study, typed, slope):
    assert sum(mark.score for mark in marks(study, typed, *carried_from(study, slope)[1:])) == 0


def test_a_value_between_the_right_one_and_the_one_that_follows_earns_nothing(study):
    slope, intercept, prediction, *_ = (part.answer for part in study.exercise.variant.parts)
    assert verdicts(study, slope, intercept + 10, prediction + 10)[2] == "follow_through"
    assert verdicts(study, slope, intercept + 10, prediction + 5)[2] == "wrong"


def test_a_mistake_is_explained_in_the_storys_terms_even_on_top_of_a_wrong_slope(study):
    typed = carried_from(study, 2.25)
    answers = dict(zip(("1a", "1b", "1c", "1d"), map(str, [*typed[:3], -float(typed[3])]), strict=True))
    result = study.mark(answers)[3]
    assert result.mistakes == ("predicted_minus_actual",)
    assert "predicted minus actual" in result.feedback[0] and "exam score" in result.feedback[0]


def test_too_coarse_a_rounding_is_told_so():
    (lecture,) = variants_of(LECTURE)
    results = lecture.mark({"1a": "1600", "1d": "0.7"})
    assert results[0].mistakes == results[3].mistakes == ("rounded_too_coarsely",)
    assert "3 decimal places" in results[3].feedback[0]


@pytest.mark.parametrize(
    ("tolerance", "margin"), [("20", 20), ("2%", 31.33), ("{relative: 0.02}", 31.33), ("{absolute: 0.1}", 0.1)]
)
def test_an_authors_tolerance_replaces_the_band_and_is_stated(tolerance, margin):
    (lecture,) = variants_of(with_parts(f"[{{ask: slope, tolerance: {tolerance}}}]", LECTURE))
    assert lecture.exercise.variant.parts[0].accept == pytest.approx(
        (1566.5147 - margin, 1566.5147 + margin), abs=0.001
    )
    assert "Answers within" in lecture.exercise.sheet.items[0].instruction


def test_an_equation_shares_its_points_between_its_numbers():
    (lecture,) = variants_of(with_parts("[equation]", LECTURE))
    typed = ("y = 1566.51x + 1721.99", "y = 1566.51x + 900", "y = 1721.99x + 1566.51")
    assert [(marks(lecture, each)[0].verdict, marks(lecture, each)[0].score) for each in typed] == [
        ("correct", 2),
        ("wrong", 1),
        ("mistake", 0),
    ]


def test_a_choice_can_follow_from_a_wrong_number():
    (markable,) = variants_of(with_parts("[residual, over_or_under]"))
    residual, choice = markable.exercise.variant.parts
    opposite = "ABC"[[key for key, _ in choice.options].index("over" if residual.answer > 0 else "under")]
    assert verdicts(markable, round(-residual.answer, 2), opposite) == ["mistake", "follow_through"]
    assert verdicts(markable, round(residual.answer, 2), opposite) == ["correct", "mistake"]


def test_a_wrong_tick_cancels_a_right_one():
    markable = next(
        each for each in variants_of(with_parts("[line_facts]"), 20) if len(each.exercise.variant.parts[0].answer) == 2
    )
    right = markable.exercise.variant.parts[0].answer
    wrong = min(set("ABCDE") - set(right))
    assert [marks(markable, typed)[0].score for typed in (right, right[0], right + wrong, "ABCDE")] == [1, 0.5, 0.5, 0]


def test_an_authors_formula_gets_steps_follow_through_and_mistakes():
    own = '{ask: change, text: "{{ k }} more?", formula: slope * k, '
    own += 'mistakes: [{formula: slope + k, feedback: "Times {{ k }}."}]}'
    (lecture,) = variants_of(with_parts(f"[slope, {own}]", LECTURE) + "parameters: {k: 3}\n")
    assert "3 = 4699.54" in str(lecture.exercise.solution.parts[1].steps[-1].maths)
    assert verdicts(lecture, "1566.51", "4699.54") == ["correct", "correct"]
    assert verdicts(lecture, "1000", "3000") == ["wrong", "follow_through"]
    assert lecture.mark({"1b": "1569.51"})[1].feedback == ("Times 3.",)


def test_an_equation_with_the_variables_reversed_is_not_right():
    (lecture,) = variants_of(with_parts("[equation]", LECTURE))
    assert verdicts(lecture, "income = 1721.99 + 1566.51 education") == ["correct"]
    assert verdicts(lecture, "education = 1721.99 + 1566.51 income") == ["unreadable"]


def test_the_printed_line_runs_through_the_data_when_x_is_a_year():
    for markable in variants_of(
        "x: {name: year, range: [1990, 2020]}\ny: {name: level, range: [350, 420]}\ndata: {n: 9}\nparts: [equation]\n",
        20,
    ):
        variant = markable.exercise.variant
        slope, intercept = (round(box.answer, box.decimals) for box in variant.parts[0].boxes)
        assert intercept + slope * fmean(variant.x) == pytest.approx(fmean(variant.y), abs=0.6)


def test_a_forms_numeric_options_and_trailing_semicolons_are_read():
    (markable,) = variants_of(
        with_parts("[{ask: q, text: Which?, choices: [{text: 2, correct: true}, 2.5, 25]}, line_facts]")
    )
    ticks = ";".join(markable.exercise.variant.parts[1].answer) + ";"
    assert [result.verdict for result in markable.mark({"1a": "2", "1b": ticks})] == ["correct", "correct"]
    assert markable.mark({"1a": "2.5"})[0].verdict == "wrong"
