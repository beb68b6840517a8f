"""One student's marked paper and feedback page."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from slopewise.handin.overrides import Override
from slopewise.mark.matching import Attempt
from slopewise.mark.results import PartResult, Result
from slopewise.mark.verdicts import HEADINGS
from slopewise.render.job import Job
from slopewise.report.remarks import Markable


def unsealed(attempt: Attempt, made: list[Markable], notes: list[str]) -> Mapping[str, str] | None:
    """The answers under today's question numbers; None if a saved file belongs to other data."""
    submission = attempt.submission
    if not submission.seals:
        return submission.answers
    ids = {item.seal: item.id for each in made for item in each.exercise.sheet.items}
    if not ids.keys() >= set(submission.seals.values()):
        notes.append(f"{submission.place}: these answers are to another quiz's questions; not marked.")
        return None
    return {ids[seal]: submission.answers.get(old_id, "") for old_id, seal in submission.seals.items()}


def mark_paper(
    job: Job, attempt: Attempt, made: list[Markable], answers: Mapping[str, str], own: Mapping[str, Override], page: str
) -> Result:
    templates, paper = job.templates("html"), attempt.paper
    parts: list[PartResult] = []
    remarks = {}
    for part, feedback in (marked for each in made for marked in each.mark(answers, templates.plain)):
        if override := own.get(part.id):
            part = replace(part, score=override.score, overridden=True, comment=override.comment)
        elif part.verdict == "unreadable":
            who = paper.student.label if paper.student else paper.code
            job.notes.append(
                f"{attempt.submission.place}: {who}'s answer to {part.id} is unreadable: '{part.typed[:60]}'."
            )
        parts.append(part)
        title = "Marked by your instructor." if part.overridden else HEADINGS[part.verdict]
        remarks[part.id] = (
            asdict(part) | {"heading": title, "feedback": feedback} | ({"verdict": ""} if part.overridden else {})
        )
    result = Result(paper.code, paper.student, round(sum(part.score for part in parts), 4), paper.out_of, tuple(parts))
    exercises = [each.exercise for each in made]
    job.writer.write(
        page,
        templates.render(
            "html/feedback.html.j2",
            title=f"{job.quiz.title}: feedback",
            result=result,
            exercises=exercises,
            remarks=remarks,
        ),
    )
    return result
