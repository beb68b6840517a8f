"""Moodle XML: a category for each problem, and a cloze question for each variant."""

import base64
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm

from markupsafe import Markup

from slopewise.errors import count
from slopewise.export.entries import Entry, entries
from slopewise.key import Paper
from slopewise.questions.problem import Problem
from slopewise.render.environment import Templates
from slopewise.render.job import Job
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.sheet.instructions import instructions
from slopewise.sheet.model import Plot

MOODLE = "instructor/moodle.xml"
_BLOCKS = "lms/blocks.html.j2"
_PART = "\ue004"
_LONGEST_NAME = 200
# Inside a part, text is entity-decoded once, and these characters would end or change the part.
_IN_PART = str.maketrans({"&": "&amp;"} | {character: f"&#{ord(character)};" for character in "{}#~\\"})
_LOOKS_LIKE_A_PART = re.compile(r"\{(?=[0-9]*:|#)")


@dataclass(frozen=True)
class _Field:
    html: Markup
    files: dict[str, str]


@dataclass(frozen=True)
class _Question:
    kind: str
    name: str
    label: str
    points: float
    text: _Field
    solution: _Field


def write_moodle(job: Job) -> None:
    templates = job.templates("mathjax")
    job.writer.write(MOODLE, templates.stream("lms/moodle.xml.j2", categories=_categories(job, templates)))


def _categories(job: Job, templates: Templates) -> Iterator[tuple[str, Iterator[_Question]]]:
    def path(*names: str) -> str:
        return "/".join(["$course$", "top", *(name[:_LONGEST_NAME].strip("/ ").replace("/", "//") for name in names)])

    for number, slot in enumerate(job.quiz.slots, 1):
        picking = len(slot.among) > slot.pick
        among = [job.issued.problems[name] for name in slot.among]
        parent = [
            job.quiz.title,
            *[f"{number}. Pick {slot.pick} ({count(max(each.points for each in among), 'mark')})"] * picking,
        ]
        if picking and any(part.layout == "written" for each in among for part in each.parts):
            job.notes.append(
                f"Moodle cannot tie a written part to a picked problem. Problem {number}'s have categories of "
                f"their own."
            )
        for position, name in enumerate(filter(job.issued.variants, slot.among)):
            problem = job.issued.problems[name]
            title = f"{number}{f'.{position + 1}' if len(slot.among) > 1 else '.'} {problem.spec.title or name}"
            if problem.auto_marked:
                worth = count(sum(part.points for part in problem.auto_marked), "mark")
                make = partial(_cloze, job, templates, _weight_scale(problem))
                yield (
                    path(*parent, f"{title} ({worth})"),
                    (make(*each) for each in job.issued.by_problem(exercises, name)),
                )
            for index, part in enumerate(problem.parts):
                if part.layout == "written":
                    essays = (_essay(templates, index, *each) for each in job.issued.by_problem(exercises, name))
                    yield (
                        path(
                            job.quiz.title,
                            f"{title}, written part {chr(ord('a') + index)} ({count(part.points, 'mark')})",
                        ),
                        essays,
                    )


def _weight_scale(problem: Problem) -> int:
    """Cloze weights must be whole numbers. Only their ratios matter, as the teacher sets the slot's mark."""
    shares = (Fraction(part.points_per_box).limit_denominator(1200) for part in problem.auto_marked)
    return lcm(*(share.denominator for share in shares))


def _field(templates: Templates, render: Callable[[Callable[[Plot], str]], str]) -> _Field:
    """Each field must carry the files that it shows."""
    files: dict[str, str] = {}

    def image(plot: Plot) -> str:
        files[f"{plot.name}.svg"] = base64.b64encode(templates.svg(plot).encode()).decode()
        return f"@@PLUGINFILE@@/{plot.name}.svg"

    return _Field(Markup(render(image)), files)


def _cloze(job: Job, templates: Templates, scale: int, paper: Paper, exercise: Exercise) -> _Question:
    sheet, solution = exercise.sheet, exercise.solution
    label = f"{paper.code}-{sheet.number}"
    parts = [part for part in entries(exercise) if part[0].item.layout != "written"]
    lead = instructions(job.quiz) * (sheet.number == 1)

    def text(image: Callable[[Plot], str]) -> str:
        html = templates.render(
            "lms/moodle_cloze.html.j2", sheet=sheet, label=label, instructions=lead, parts=parts, image=image
        )
        cloze = (_cloze_part(entry, scale, exercise, templates) for part in parts for entry in part)
        return re.sub(_PART, lambda _: next(cloze, ""), _LOOKS_LIKE_A_PART.sub("&#123;", html))

    worked = [solution.parts[part[0].part] for part in parts]
    feedback = _field(templates, lambda image: templates.macro(_BLOCKS, "solution", solution, worked, image, True))
    return _Question("cloze", f"{sheet.title[:_LONGEST_NAME]} ({label})", label, 0, _field(templates, text), feedback)


def _cloze_part(entry: Entry, scale: int, exercise: Exercise, templates: Templates) -> str:
    def escaped(text: str) -> str:
        return str.translate(templates.inline(text), _IN_PART)

    if entry.bands:
        # The first match wins, so the band leads.
        kind = "NUMERICAL"
        answers = [f"={band.centre}:{band.margin}" for band in entry.bands]
        answers += [
            f"%0%{band.centre}:{band.margin}#{escaped(exercise.feedback(entry.part, entry.box, name))}"
            for name, band in entry.mistakes
        ]
    else:
        # The letter lets the Responses download be read back, whatever the option says.
        kind = "MULTICHOICE_V" if entry.item.layout == "choice" else "MULTIRESPONSE"
        answers = [
            f"{'=' * option.right}{option.letter}. {escaped(option.text)}"
            + (f"#{escaped(option.feedback)}" if option.feedback else "")
            for option in entry.options
        ]
    return f"{{{round(entry.points * scale)}:{kind}:{'~'.join(answers)}}}"


def _essay(templates: Templates, index: int, paper: Paper, exercise: Exercise) -> _Question:
    """Cloze has no essay part, so a written answer is a question of its own, with its own data."""
    sheet, (entry,) = exercise.sheet, entries(exercise)[index]
    label = f"{paper.code}-{entry.item.id}"

    def text(image: Callable[[Plot], str]) -> str:
        return templates.macro(
            _BLOCKS, "alone", entry, templates.macro(_BLOCKS, "opening", sheet, label, "", image, True), sheet, ()
        )

    model_answer = _Field(templates.macro(_BLOCKS, "conclusion", exercise.solution.parts[index]), {})
    return _Question(
        "essay", f"{sheet.title[:_LONGEST_NAME]} ({label})", label, entry.points, _field(templates, text), model_answer
    )
