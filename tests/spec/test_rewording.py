import pytest

from slopewise import SlopewiseError
from tests.helpers import STUDY, build, variants_of, with_parts


def asked(parts):
    exercise = variants_of(with_parts(f"[{parts}]"))[0].exercise
    return str(exercise.sheet.items[0].text), exercise.variant.parts[0]


def test_numbers_that_a_rewording_leaves_out_are_added():
    text, key = asked("{ask: residual, text: How far off is the line?}")
    assert (
        text
        == f"How far off is the line? Here study time is {key.at:g} hours and exam score is {key.observed:g} points."
    )
    assert asked("{ask: slope_interval, text: Give an interval.}")[0].endswith("Here the confidence level is 95%.")


@pytest.mark.parametrize(
    "part",
    [
        "{ask: prediction, at: 14, text: Predict at 14.}",
        "{ask: slope_interval, text: Use 95%.}",
        "{ask: prediction, text: 'At {{ at }}?'}",
    ],
)
def test_a_complete_rewording_is_left_alone(part):
    assert "Here" not in asked(part)[0]


@pytest.mark.parametrize(
    "part",
    [
        "{ask: prediction, text: Predict at 14.}",
        "{ask: slope_interval, text: Use 99%.}",
        "{ask: decision, text: Test at 0.01.}",
    ],
)
def test_a_rewording_with_a_number_of_its_own_must_set_it(part):
    with pytest.raises(SlopewiseError, match=r"study.yaml:6: this text has a number of its own"):
        build(with_parts(f"[{part}]"))


def test_a_number_sign_does_not_cut_a_story_short():
    with pytest.raises(SlopewiseError, match=r"study.yaml:2: ' #' starts a comment"):
        build(STUDY.replace("Here are", "Clinic #4 has"))


@pytest.mark.parametrize(
    "keys",
    [
        "choices: [One, Two, {text: None of the above, correct: true}]",
        "shuffle: false, choices: [One, Two, {text: Three, correct: true}]",
    ],
)
def test_choices_that_depend_on_their_order_keep_it(keys):
    found = variants_of(with_parts(f"[{{ask: q, text: Which?, {keys}}}]"), 10)
    assert {each.exercise.variant.parts[0].answer for each in found} == {"C"}
