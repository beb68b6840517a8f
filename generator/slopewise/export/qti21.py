"""QTI 2.1: one composite item for each variant, and a test that selects one of each problem."""

from slopewise.export.entries import entries
from slopewise.export.package import Package, identifier, package, quiz_identifier
from slopewise.key import Paper
from slopewise.render.environment import Templates
from slopewise.render.job import Job
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.sheet.instructions import instructions
from slopewise.sheet.model import Plot

QTI21 = "instructor/qti21.zip"
_MACROS = "lms/qti21.xml.j2"


def write_qti21(job: Job) -> None:
    templates, ident = job.templates("xhtml"), quiz_identifier(job.issued.key, "qti21")
    images: dict[str, list[str]] = {}
    slots = []
    with package(job, QTI21) as archive:
        for slot in job.quiz.slots:
            problems = []
            for name in slot.among:
                items = dict(
                    _add_item(job, archive, templates, *each) for each in job.issued.by_problem(exercises, name)
                )
                images |= items
                problems += [(job.quiz.problems[name].title or name, list(items))] * bool(items)
            slots.append((slot.pick, problems))
        archive.add("test.xml", templates.macro(_MACROS, "test", ident, job.quiz.title, slots))
        archive.add("imsmanifest.xml", templates.macro(_MACROS, "manifest", ident, images))


def _add_item(
    job: Job, archive: Package, templates: Templates, paper: Paper, exercise: Exercise
) -> tuple[str, list[str]]:
    sheet, variant = exercise.sheet, exercise.variant
    ident = identifier(paper.code, [item.seal for item in sheet.items])
    images: list[str] = []

    def image(plot: Plot) -> str:
        images.append(f"images/{ident}-{plot.name}.svg")
        archive.add(images[-1], templates.svg(plot))
        return images[-1]

    item = templates.render(
        "lms/qti21_item.xml.j2",
        ident=ident,
        label=f"{paper.code}-{sheet.number}",
        instructions=instructions(job.quiz) * (sheet.number == 1),
        sheet=sheet,
        parts=entries(exercise),
        points=sum(part.points for part in variant.parts),
        worked=exercise.solution,
        image=image,
    )
    archive.add(f"{ident}.xml", item)
    return ident, images
