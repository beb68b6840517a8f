"""Every output format. A new one is a function that takes a Job, and a line here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from slopewise.errors import SlopewiseError, suggest
from slopewise.export import blackboard, canvas, moodle, qti21, scorm
from slopewise.render import papers, practice
from slopewise.render.job import Job


class Format(NamedTuple):
    write: Callable[[Job], None]
    files: dict[str, str]  # Those that the instructor's index links to, each with what it is for.
    for_marks: bool = True


FORMATS = {
    "html": Format(
        papers.write_html,
        {
            papers.ALL_PAPERS: "every paper, ready to print",
            papers.ALL_KEYS: "every worked key, ready to print",
            papers.ANSWER_SHEET: "every paper's answers, for marking by hand",
        },
    ),
    "md": Format(papers.write_markdown, {}),
    "practice": Format(practice.write_practice, {practice.PRACTICE_PAGE: "the practice page, to post or email"}, False),
    "moodle": Format(moodle.write_moodle, {moodle.MOODLE: "for Moodle's question bank"}),
    "canvas": Format(canvas.write_canvas, {canvas.CANVAS: "a Canvas quiz that draws each question"}),
    "canvas-versions": Format(canvas.write_canvas_versions, {canvas.CANVAS_VERSIONS: "a Canvas quiz for each paper"}),
    "qti21": Format(qti21.write_qti21, {qti21.QTI21: "a QTI 2.1 test"}),
    "blackboard": Format(blackboard.write_blackboard, {blackboard.BLACKBOARD: "a Blackboard test and its pools"}),
    "scorm": Format(scorm.write_scorm, {scorm.SCORM: "the practice page as a SCORM 1.2 package"}, False),
}


def format_names(asked: str | Iterable[str]) -> list[str]:
    listed = ",".join([asked] if isinstance(asked, str) else asked).lower().replace("markdown", "md").split(",")
    names = list(dict.fromkeys(name.strip() for name in listed))
    for name in names:
        if name not in FORMATS:
            raise SlopewiseError(f"unknown format '{name}'. {suggest(name, FORMATS)}")
    return names
