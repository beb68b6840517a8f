"""Each test copies the package, edits the copy as a later release might, and runs it on folders issued before."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import slopewise
from slopewise.record.key import ChoiceKey, boxes_of
from tests.helpers import ROOT, unpack, write_rows

# Each is a list of (file, text, replacement).
UPGRADES = {
    "a built-in takes an author's name": [
        ("regression/line.py", "QUANTITIES = (", 'QUANTITIES = (quantity("k", "2 * n"), quantity("saving", "n"),'),
        ("languages/en/topics.yaml", "\nquantities:\n", "\nquantities:\n  k: {symbol: k, label: K}\n"),
    ],
    "an option is renamed": [
        ("regression/residuals.py", '"under":', '"too_low":'),
        ("languages/en/topics.yaml", "      under:", "      too_low:"),
    ],
    "a mistake is renamed and reworded": [
        ("regression/line.py", '"sign_lost"', '"wrong_sign"'),
        (
            "languages/en/topics.yaml",
            "step }}.\n      sign_lost: >-\n        The size",
            "step }}.\n      wrong_sign: >-\n        Its size",
        ),
    ],
    "less is carried forward": [("papers/today.py", "(1 / 50, 1000.0)", "(0.99, 1.01)")],
    "bands get another floor": [("papers/today.py", "least_margin=0.001", "least_margin=0.03")],
    "a spec's default changes": [("spec/model.py", "self_check: bool = False", "self_check: bool = True")],
}
AFTER_THE_UPGRADE = """
import pathlib, sys, msgspec, slopewise
assert "upgraded" in slopewise.__file__
found = []
for folder, responses in (("out", ["responses.csv", "inbox"]), ("new", ["new.csv"])):
    marks = [slopewise.grade(folder, responses).results]
    stored = slopewise.open_key(folder).quiz.settings["self_check"]
    late = [{"id": "0099", "name": "Late Sample"}]
    notices = slopewise.build("quiz.yaml", folder, roster=late, formats="md").notices
    marks.append(slopewise.grade(folder, responses).results)
    spec = pathlib.Path("rent.yaml")
    spec.write_text(spec.read_text().replace("agency", "agent"))
    notices += slopewise.build("quiz.yaml", folder, formats="md").notices
    marks.append(slopewise.grade(folder, responses).results)
    spec.write_text(spec.read_text().replace("agent", "agency"))
    found.append({"marks": marks, "stored": stored, "notices": notices, "papers": slopewise.open_key(folder).papers})
sys.stdout.buffer.write(msgspec.json.encode(found))
"""


def upgraded_package(edits):
    package = Path("upgraded/slopewise")
    for source, target in (("generator/slopewise", ""), ("templates", "templates"), ("problem_banks", "problem_banks")):
        shutil.copytree(ROOT / source, package / target)
    for file, text, replacement in edits:
        content = (package / file).read_text("utf-8")
        assert text in content
        (package / file).write_text(content.replace(text, replacement), "utf-8")
    return package.parent.resolve()


def varied_answers(number, paper):
    """Right answers, named mistakes, slips that are carried forward, and every option."""
    slip, row = [1, -1, 0.8, 1.02][number % 4], {"paper": paper.code}
    for part in (part for variant in paper.problems for part in variant.parts):
        numbers = "; ".join(f"{box.answer * slip:.5f}" for box in boxes_of(part))
        row[part.id] = "ABC"[number % 3] if isinstance(part, ChoiceKey) else numbers
    return row | {"1f": f"{paper.problems[0].parts[0].answer * slip * paper.problems[0].numbers['k']:.2f}"}


def bands(papers):
    parts = (part for paper in papers for variant in paper["problems"] for part in variant["parts"])
    return [(part["id"], part.get("accept"), part.get("answer"), part.get("boxes")) for part in parts]


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_no_issued_mark_moves(upgrade):
    unpack("class")
    papers = slopewise.build("quiz.yaml", "new", roster="roster.csv", formats="md").key.papers
    rows = [varied_answers(number, paper) for number, paper in enumerate(papers)]
    head = sorted({key for row in rows for key in row})
    write_rows("new.csv", [head, *([row.get(key, "") for key in head] for row in rows)])
    before = json.loads(
        msgspec.json.encode(
            [
                (slopewise.grade(folder, responses).results, slopewise.open_key(folder).papers)
                for folder, responses in (("out", ["responses.csv", "inbox"]), ("new", ["new.csv"]))
            ]
        )
    )

    environment = os.environ | {"PYTHONPATH": str(upgraded_package(UPGRADES[upgrade]))}
    after = json.loads(subprocess.check_output([sys.executable, "-c", AFTER_THE_UPGRADE], env=environment))
    for (marks, issued), found in zip(before, after, strict=True):
        assert {"follow_through", "mistake"} <= {part["verdict"] for result in marks for part in result["parts"]}
        assert found["marks"] == [marks] * 3
        assert len(found["papers"]) == len(issued) + 1 and bands(found["papers"][:-1]) == bands(issued)
        assert found["stored"] is False
        assert "accepted_answers_changed" not in {notice["kind"] for notice in found["notices"]}


def test_grading_imports_neither_the_catalogue_nor_the_solver():
    (paper,) = slopewise.build("final_exam", "out", formats="md").key.papers
    script = f"import sys, slopewise; slopewise.grade('out', {{'paper': '{paper.code}', '1b': 1}}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "slopewise.marking.marker" in modules
    assert not [
        name for name in modules if name.startswith(("slopewise.regression", "slopewise.papers", "slopewise.spec"))
    ]
