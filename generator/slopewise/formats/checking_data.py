"""What a page needs to check one exercise."""

from slopewise.document.exercise import Exercise
from slopewise.formats.hints import hints
from slopewise.formats.page_feedback import page_feedback
from slopewise.formats.templates import Templates
from slopewise.marking.scheme import Scheme


def checking_data(exercise: Exercise, scheme: Scheme, templates: Templates) -> dict[str, object]:
    return {
        "scheme": scheme.whole(),
        "feedback": page_feedback(exercise, scheme, templates),
        "hints": hints(exercise, templates),
    }
