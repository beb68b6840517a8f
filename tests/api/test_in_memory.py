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


@pytest.mark.parametrize("empty", [None, float("nan")])
def test_a_programs_numbers_are_not_read_as_typed_text(empty):
    Path("p.yaml").write_text("locale: de\nx: a\ny: b\ndata: {points: [[1, 2], [2, 5], [4, 6]]}\nparts: [slope, r]")
    key = slopewise.issue("p.yaml", roster=[{"id": 7}]).key
    (result,) = slopewise.mark(key, iter([{"id": 7.0, "1a": 1.214, "1b": empty}])).results
    alone = slopewise.practice("p.yaml")[0].mark({"1A": 1.214, "1b": empty})
    assert [part.verdict for part in result.parts] == [part.verdict for part in alone] == ["correct", "blank"]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda issued: slopewise.mark(issued, []), "key must be a Key"),
        (lambda issued: slopewise.save_key(issued, "out"), "key must be a Key"),
        (lambda issued: slopewise.mark(issued.key, [["7", 1]]), "each response must be"),
        (lambda issued: slopewise.issue("study_time", earlier="out"), "earlier must be"),
        (lambda issued: slopewise.build("study_time", "out", seed="1"), "seed must be"),
        (lambda issued: slopewise.issue("study_time", roster=["Ann"]), "each row of roster"),
        (lambda issued: slopewise.practice("study_time")[0].mark({"slope": 1}), "no part 'slope'"),
    ],
)
def test_a_wrong_argument_is_named_and_nothing_is_written(call, complaint):
    with pytest.raises(SlopewiseError, match=complaint):
        call(slopewise.issue("study_time"))
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "roster",
    [[{"name": "Li Wei"}, {"name": "Wei Li"}], [{"id": "12", "username": "one"}, {"id": "13", "username": "12"}]],
)
def test_students_who_are_only_alike_each_get_their_own_paper(roster):
    key = slopewise.issue("study_time", roster=roster).key
    assert slopewise.issue("study_time", roster=roster, earlier=key).key == key
    rows = [
        dict([next(iter(who.items()))]) | right_answers(paper) for who, paper in zip(roster, key.papers, strict=True)
    ]
    assert [result.score for result in slopewise.mark(key, rows).results] == [5, 5]


def test_correcting_a_formula_does_not_pass_for_renumbering():
    spec = """{x: a, y: b, data: {points: [[1, 2], [2, 5], [4, 6]]}, parts: [
        {ask: change, text: Change, formula: slope * %d}, {ask: half, text: Half, formula: change / 2}]}"""
    for factor, score in ((2, 2), (3, 1)):
        Path("p.yaml").write_text(spec % factor)
        slopewise.build("p.yaml", "out", roster=[{"id": "1"}])
        assert slopewise.grade("out", {"id": "1", "1a": "2.43", "1b": "1.21"}).results[0].score == score
