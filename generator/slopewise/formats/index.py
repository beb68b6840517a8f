"""The instructor's page of links to everything that a build made."""

from slopewise.formats.job import Job, key_page_path, paper_path
from slopewise.formats.markup import HTML

INDEX = "instructor/index.html"


def write_index(job: Job) -> None:
    written, templates = job.writer.all_names(), job.templates(HTML)
    files = [(path, text) for path, text in templates.language.section("files").items() if path in written]
    papers = []
    for paper in job.issued.key.papers:
        links = [
            (path(paper, suffix), templates.language[f"index.{name}_{suffix}"])
            for suffix in ("html", "md")
            for path, name in ((paper_path, "paper"), (key_page_path, "key"))
        ]
        papers.append((paper, [link for link in links if link[0] in written]))
    page = templates.stream(
        "html/index.html.j2", title=job.quiz.title, seed=job.issued.key.seed, files=files, papers=papers
    )
    job.writer.write(INDEX, page)
