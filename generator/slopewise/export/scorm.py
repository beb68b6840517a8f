"""SCORM 1.2: the practice page as a package."""

from slopewise.export.package import package, quiz_identifier
from slopewise.render.job import Job
from slopewise.render.practice import practice_page

SCORM = "practice/scorm.zip"


def write_scorm(job: Job) -> None:
    if page := practice_page(job, scorm=True):
        ident = quiz_identifier(job.issued.key, "scorm")
        with package(job, SCORM) as archive:
            archive.add(
                "imsmanifest.xml", job.templates("xhtml").render("lms/scorm.xml.j2", ident=ident, title=job.quiz.title)
            )
            archive.add("index.html", page)
