"""What every output format is given."""

from dataclasses import dataclass, field
from pathlib import Path

from slopewise.folder import Writer, file_name
from slopewise.issue.issued import Issued
from slopewise.key import Paper, Student
from slopewise.render.environment import Templates
from slopewise.render.markup import Language
from slopewise.sheet.instructions import instructions
from slopewise.spec.load import Quiz


@dataclass(frozen=True)
class Job:
    issued: Issued
    writer: Writer
    own_templates: Path | None = None
    notes: list[str] = field(default_factory=list)  # For the instructor.
    _templates: dict[Language, Templates] = field(default_factory=dict)

    @property
    def quiz(self) -> Quiz:
        return self.issued.key.quiz

    def note_once(self, note: str) -> None:
        """For what several formats have to say alike."""
        if note not in self.notes:
            self.notes.append(note)

    def templates(self, language: Language) -> Templates:
        if language not in self._templates:
            self._templates[language] = Templates(language, self.quiz.decimal_mark, self.own_templates)
        return self._templates[language]


def paper_name(code: str, student: Student | None) -> str:
    name = file_name(student.name or student.identity) if student else ""
    return f"{name}-{code}" if name else code


def heading(quiz: Quiz, paper: Paper) -> dict[str, object]:
    """What the top of a paper or a key shows."""
    return {
        "title": quiz.title,
        "instructions": instructions(quiz),
        "code": paper.code,
        "student": paper.student,
        "out_of": paper.out_of,
    }
