"""The files for the whole class."""

import msgspec

from slopewise.mark.results import Result
from slopewise.render.job import Job
from slopewise.render.spreadsheet import as_csv
from slopewise.report import gradebooks
from slopewise.report.summary import summarise

_BOM = "\ufeff"  # Without it Excel garbles accents.


def write_reports(job: Job, reports: str, pages: dict[str, Result], changed: list[str]) -> None:
    key, results, writer = job.issued.key, list(pages.values()), job.writer
    writer.write(f"{reports}/results.json", msgspec.json.encode(results))
    writer.write(f"{reports}/scores.csv", _BOM + as_csv(gradebooks.scores_table(key, results)))
    if any(result.pending for result in results):
        writer.write(f"{reports}/to-review.csv", _BOM + as_csv(gradebooks.review_table(results)))
    if any(result.student for result in results):
        writer.write(f"{reports}/canvas-gradebook.csv", as_csv(gradebooks.canvas_gradebook(key, results)))
        writer.write(f"{reports}/moodle-gradebook.csv", as_csv(gradebooks.moodle_gradebook(key, results)))
    report = job.templates("html").stream(
        "html/report.html.j2",
        title=f"{job.quiz.title}: class report",
        results=results,
        pages=list(pages),
        summary=summarise(results),
        notes=[*job.notes, *(f"Changed since the last grading: {change}" for change in changed)],
    )
    writer.write(f"{reports}/report.html", report)
