from pathlib import Path

import pytest

import slopewise
from slopewise import SlopewiseError
from tests.helpers import right_answers

CLASS = [{"id": "007", "name": "Sample One"}, {"id": "012", "email": "two@example.edu"}]


def test_issuing_and_marking_write_nothing_and_agree_with_a_folder():
    key = slopewise.issue("study_time", roster=CLASS, seed=4).key
    rows = [{"id": 7, **right_answers(key.papers[0])}, {"email": "TWO@example.edu", "1a": 99, "1b": None}]
    overrides = [{"student_id": "012", "part": "1a", "score": 0.5}]
    marking = slopewise.mark(key, rows, overrides=overrides)
    assert [result.score for result in marking.results] == [5, 0.5] and not list(Path().iterdir())
    assert slopewise.build("study_time", "out", roster=CLASS, seed=4).key == key == slopewise.open_key("out")
    assert slopewise.grade("out", rows, overrides=overrides).results == marking.results


def test_a_key_from_memory_can_be_added_to_saved_and_printed():
    first = slopewise.issue("study_time", roster=CLASS[:1]).key
    second = slopewise.issue("study_time", roster=CLASS, earlier=first).key
    assert second.papers[:1] == first.papers and len(second.papers) == 2
    slopewise.save_key(second, "out")
    assert slopewise.build("study_time", "out").key == second and len(list(Path("out/students").glob("*.html"))) == 2
    with pytest.raises(SlopewiseError, match="has a key already"):
        slopewise.save_key(first, "out")


def test_notices_are_values():
    key = slopewise.issue("study_time", roster=CLASS).key
    marking = slopewise.mark(key, [{"id": "007", **right_answers(key.papers[0]), "1e": "?"}, {"id": "9"}])
    unknown, missing, unreadable = marking.notices
    assert (unknown.kind, unknown.place, unknown.student) == ("unknown_student", "responses:2", "9")
    assert (missing.students, unreadable.part) == (("012",), "1e")
    assert marking.notes[1] == "No answers from 1 of the students: 012."


def test_one_code_to_reissue_need_not_be_in_a_list():
    first = slopewise.issue("study_time", variants=2).key
    again = slopewise.issue("study_time", earlier=first, reissue=first.papers[1].code).key
    assert again.retired == (first.papers[1].code,) and again.papers[0] == first.papers[0]


@pytest.mark.parametrize("function", [slopewise.issue, slopewise.build, slopewise.validate, slopewise.preview])
def test_no_variants_is_an_error(function):
    with pytest.raises(SlopewiseError, match="--variants must be"):
        function("study_time", variants=0)


def test_practice_is_marked_with_public_names():
    (problem,) = slopewise.practice("study_time", seed=1)
    slope = float(str(problem.exercise.solution.parts[0].answer))
    assert [problem.mark({"1a": typed})[0].verdict for typed in (slope, -slope)] == ["correct", "mistake"]
