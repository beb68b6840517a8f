"""Papers and answer keys in HTML and Markdown."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from slopewise.key import Paper, Student
from slopewise.mark.scheme import schemes
from slopewise.render.browser_rules import browser_rules, checking_data
from slopewise.render.environment import Templates
from slopewise.render.job import Job, heading, paper_name
from slopewise.sheet.exercise import Exercise, exercises
from slopewise.sheet.model import Plot
from slopewise.spec.load import Quiz

ALL_PAPERS, ALL_KEYS, ANSWER_SHEET = (
    f"instructor/{name}.html" for name in ("print-papers", "print-keys", "answer-sheet")
)
_GAP = Markup("\ue005")

_Answers = dict[tuple[str, tuple[str, ...]], list[tuple[str, Student | None, list[tuple[str, str]]]]]


def paper_path(paper: Paper, suffix: str) -> str:
    return f"students/{paper_name(paper.code, paper.student)}.{suffix}"


def key_page_path(paper: Paper, suffix: str) -> str:
    return f"instructor/keys/{paper_name(paper.code, paper.student)}-key.{suffix}"


def articles(
    templates: Templates, quiz: Quiz, paper: Paper, found: Sequence[Exercise], self_check: bool = False
) -> tuple[Markup, Markup]:
    """A paper and its key, without the page around them."""
    head = heading(quiz, paper)
    sheets = [exercise.sheet for exercise in found]
    return (
        Markup(templates.render("html/paper.html.j2", sheets=sheets, self_check=self_check, **head)),
        Markup(templates.render("html/key.html.j2", exercises=found, **head)),
    )


def write_html(job: Job) -> None:
    templates, quiz, writer = job.templates("html"), job.quiz, job.writer
    self_check = quiz.settings.self_check
    rules = browser_rules(quiz.decimal_mark)
    answers: _Answers = {}

    frames = [
        templates.render("html/page.html.j2", title=f"{quiz.title}: all {name}", styles=styles, body=_GAP)
        .encode()
        .split(_GAP.encode())
        for name, styles in (("papers", ["answering"]), ("keys", []))
    ]
    with writer.open(ALL_PAPERS) as all_papers, writer.open(ALL_KEYS) as all_keys:
        all_papers.write(frames[0][0])
        all_keys.write(frames[1][0])
        all_schemes = job.issued.by_paper(schemes)
        for paper, found in job.issued.by_paper(exercises):
            checked = zip(found, next(all_schemes)[1], strict=True) if self_check else ()
            questions, key = articles(templates, quiz, paper, found, self_check)
            page = templates.render(
                "html/student.html.j2",
                title=f"{quiz.title} ({paper.code})",
                body=questions,
                student=paper.student,
                checks=[checking_data(exercise, scheme, templates) for exercise, scheme in checked],
                rules=browser_rules(quiz.decimal_mark, paper.problems) if self_check else rules,
            )
            writer.write(paper_path(paper, "html"), page)
            writer.write(
                key_page_path(paper, "html"),
                templates.render("html/page.html.j2", title=f"{quiz.title}: key {paper.code}", body=key),
            )
            all_papers.write(questions.encode())
            all_keys.write(key.encode())
            for exercise in found:
                _note_answers(answers, paper, exercise)
        all_papers.write(frames[0][-1])
        all_keys.write(frames[1][-1])
    writer.write(
        ANSWER_SHEET, templates.stream("html/answers.html.j2", title=f"{quiz.title}: answer sheet", answers=answers)
    )


def _note_answers(answers: _Answers, paper: Paper, exercise: Exercise) -> None:
    headings = tuple(f"{part.id} {part.ask}" for part in exercise.variant.parts)
    cells = [(worked.answer or "written", worked.accepted) for worked in exercise.solution.parts]
    answers.setdefault((f"{exercise.sheet.number}. {exercise.sheet.title}", headings), []).append(
        (paper.code, paper.student, cells)
    )


def write_markdown(job: Job) -> None:
    templates = job.templates("markdown")

    def images(folder: str, code: str) -> Callable[[Plot], str]:
        """GitHub shows neither inline SVG nor data: images, so each plot is a file."""
        written: list[str] = []

        def image(plot: Plot) -> str:
            written.append(f"plots/{code}-{len(written) + 1}.svg")
            job.writer.write(f"{folder}/{written[-1]}", templates.svg(plot))
            return written[-1]

        return image

    for paper, found in job.issued.by_paper(exercises):
        head, sheets = heading(job.quiz, paper), [exercise.sheet for exercise in found]
        questions = templates.render("md/paper.md.j2", sheets=sheets, image=images("students", paper.code), **head)
        key = templates.render("md/key.md.j2", exercises=found, image=images("instructor/keys", paper.code), **head)
        job.writer.write(paper_path(paper, "md"), questions)
        job.writer.write(key_page_path(paper, "md"), key)
