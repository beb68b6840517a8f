"""SCORM 1.2: the practice page as a package."""

from slopewise.formats.job import Job
from slopewise.formats.lms.package import package, quiz_identifier
from slopewise.formats.markup import XHTML
from slopewise.formats.practice import practice_page
from slopewise.notices import Notice

SCORM = "practice/scorm.zip"


def write(job: Job) -> list[Notice]:
    page, notices = practice_page(job, scorm=True)
    if page:
        ident = quiz_identifier(job.issued.key, "scorm")
        with package(job, SCORM) as archive:
            archive.add(
                "imsmanifest.xml", job.templates(XHTML).render("lms/scorm.xml.j2", ident=ident, title=job.quiz.title)
            )
            archive.add("index.html", page)
    return notices
