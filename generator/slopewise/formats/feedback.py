"""One student's feedback page."""

from typing import NamedTuple

from slopewise.classroom.grading import MarkedPaper
from slopewise.document.text import Text
from slopewise.formats.job import Job
from slopewise.formats.markup import HTML


class _Remark(NamedTuple):
    """A student's answer to a part, and what became of it."""

    verdict: str
    heading: str
    score: float
    typed: str
    read: str
    feedback: list[Text]
    comment: str


def feedback_page(job: Job, marked: MarkedPaper) -> str:
    templates, remarks = job.templates(HTML), {}
    for part, feedback in marked.remarks:
        heading = templates.language[f"verdicts.{'overridden' if part.overridden else part.verdict}"]
        verdict = "" if part.overridden else part.verdict
        remarks[part.id] = _Remark(verdict, heading, part.score, part.typed, part.read, feedback, part.comment)
    return templates.render(
        "html/feedback.html.j2",
        title=templates.language.say("titles.feedback", title=job.quiz.title),
        result=marked.result,
        exercises=marked.exercises,
        remarks=remarks,
    )
