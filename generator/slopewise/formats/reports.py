"""The files for the whole class."""

from collections.abc import Sequence

import msgspec

from slopewise.classroom import gradebooks
from slopewise.classroom.statistics import summarise
from slopewise.formats.job import Job
from slopewise.formats.markup import HTML
from slopewise.marking.results import Result
from slopewise.notices import Notice
from slopewise.tables.writing import as_csv

_BOM = "\ufeff"  # Without it Excel garbles accents.


def write_reports(
    job: Job, reports: str, pages: dict[str, Result], notices: Sequence[Notice], changed: Sequence[Notice]
) -> None:
    key, results, writer = job.issued.key, list(pages.values()), job.writer
    writer.write(f"{reports}/results.json", msgspec.json.encode(results))
    writer.write(f"{reports}/scores.csv", _BOM + as_csv(gradebooks.scores_table(key, results)))
    if any(result.pending for result in results):
        writer.write(f"{reports}/to-review.csv", _BOM + as_csv(gradebooks.review_table(results)))
    if any(result.student for result in results):
        writer.write(f"{reports}/canvas-gradebook.csv", as_csv(gradebooks.canvas_gradebook(key, results)))
        writer.write(f"{reports}/moodle-gradebook.csv", as_csv(gradebooks.moodle_gradebook(key, results)))
    say = job.templates(HTML).language.say
    report = job.templates(HTML).stream(
        "html/report.html.j2",
        title=say("titles.report", title=job.quiz.title),
        results=results,
        pages=list(pages),
        summary=summarise(results),
        notes=[*map(str, notices), *(say("report.changed", change=change) for change in changed)],
    )
    writer.write(f"{reports}/report.html", report)
