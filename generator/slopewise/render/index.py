"""The instructor's page of links to everything that a build made."""

from slopewise.render.job import Job
from slopewise.render.papers import key_page_path, paper_path

INDEX = "instructor/index.html"


def write_index(job: Job, descriptions: dict[str, str]) -> None:
    written = job.writer.all_names()
    files = [(path, text) for path, text in descriptions.items() if path in written]
    papers = []
    for paper in job.issued.key.papers:
        links = [
            (path(paper, suffix), name + label)
            for suffix, label in (("html", ""), ("md", " (Markdown)"))
            for path, name in ((paper_path, "Paper"), (key_page_path, "Key"))
        ]
        papers.append((paper, [link for link in links if link[0] in written]))
    page = job.templates("html").stream(
        "html/index.html.j2", title=job.quiz.title, seed=job.issued.key.seed, files=files, papers=papers
    )
    job.writer.write(INDEX, page)
