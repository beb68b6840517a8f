"""Blackboard's own package: a pool for each question, and a test that draws from each pool."""

import base64
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from slopewise.export.package import package, quiz_identifier
from slopewise.export.png import png
from slopewise.export.standalone import Composer, grouped_items
from slopewise.render.job import Job
from slopewise.sheet.instructions import instructions

BLACKBOARD = "instructor/blackboard.zip"
_MACROS = "lms/blackboard.xml.j2"


@lru_cache(maxsize=8)
def _embedded(svg: str) -> str:
    return f"data:image/png;base64,{base64.b64encode(png(svg)).decode()}"


def write_blackboard(job: Job) -> None:
    templates, ident = job.templates("unicode"), quiz_identifier(job.issued.key, "blackboard")
    composer = Composer(templates, lambda plot: _embedded(templates.svg(plot)))
    resources: list[tuple[str, str, str]] = []
    if any(part.layout == "choices" for problem in job.issued.problems.values() for part in problem.parts):
        job.notes.append("In Blackboard, a 'choose all that apply' part earns all of its points or none.")
    with (
        package(job, BLACKBOARD) as archive,
        grouped_items(job, composer, lambda question: templates.macro(_MACROS, "item", question)) as groups,
    ):

        def add(title: str, container: str, points: float, contents: Iterable[Markup]) -> str:
            name = f"res{len(resources) + 1:05}"
            resources.append((name, title, container))
            document = templates.stream(
                "lms/blackboard_assessment.xml.j2",
                ident=f"{ident}_{name}",
                title=title,
                container=container,
                points=points,
                instructions=instructions(job.quiz),
                contents=contents,
            )
            archive.add(f"{name}.dat", document)
            return name

        blocks = [
            templates.macro(_MACROS, "random_block", f"{ident}_block{index}", group, add(group.title, "Pool", 0, items))
            for index, (group, items) in enumerate(groups)
        ]
        add(job.quiz.title, "Test", round(sum(group.pick * group.points for group, _ in groups), 4), blocks)
        archive.add("imsmanifest.xml", templates.macro(_MACROS, "manifest", resources))
        archive.add(".bb-package-info", "cx.package.info.version=6.0\n")
