"""Files as each released format wrote them. They must open in every later release, so they are never rewritten."""

import shutil
from pathlib import Path

import pytest
from slopewise.key import read_key

import slopewise
from tests.helpers import data_of


@pytest.mark.parametrize("stored", sorted(Path(__file__).parent.glob("format*")), ids=lambda path: path.name)
def test_a_stored_key_grades_its_answers_and_builds_again(stored):
    Path("out/instructor").mkdir(parents=True)
    shutil.copy(stored / "key.json", "out/instructor")
    rebuilt = slopewise.build(stored / "every_kind.yaml", "out")
    assert data_of(rebuilt.key) == data_of(read_key(stored / "key.json"))
    shutil.copy(stored / "key.json", "out/instructor")
    (result,) = slopewise.grade("out", stored / "answers.json").results
    assert [part.verdict for part in result.parts] == [*["correct"] * 7, "needs_review", "correct"]
