"""One student's feedback page."""

from slopewise.classroom.grading import MarkedPaper
from slopewise.formats.job import Job
from slopewise.formats.markup import HTML


def feedback_page(job: Job, marked: MarkedPaper) -> str:
    templates = job.templates(HTML)
    return templates.render(
        "html/feedback.html.j2",
        title=templates.language.say("titles.feedback", title=job.quiz.title),
        result=marked.result,
        exercises=marked.exercises,
        remarks={remark.result.id: remark for remark in marked.remarks},
    )
