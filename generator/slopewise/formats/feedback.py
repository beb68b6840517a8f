"""One student's feedback page."""

from msgspec.structs import asdict

from slopewise.classroom.grading import MarkedPaper
from slopewise.formats.job import Job
from slopewise.formats.markup import HTML


def feedback_page(job: Job, marked: MarkedPaper) -> str:
    templates = job.templates(HTML)
    remarks = {
        part.id: asdict(part)
        | {
            "verdict": "" if part.overridden else part.verdict,
            "heading": templates.language[f"verdicts.{'overridden' if part.overridden else part.verdict}"],
            "feedback": feedback,
        }
        for part, feedback in marked.remarks
    }
    return templates.render(
        "html/feedback.html.j2",
        title=templates.language.say("titles.feedback", title=job.quiz.title),
        result=marked.result,
        exercises=marked.exercises,
        remarks=remarks,
    )
