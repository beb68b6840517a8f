"""Every built-in question, by the name that a spec asks for it."""

from slopewise.questions import interpreting, numeric, reading_plots, testing
from slopewise.questions.kinds import Question

QUESTIONS: dict[str, Question] = {
    question.ask: question
    for question in (*numeric.QUESTIONS, *reading_plots.QUESTIONS, *interpreting.QUESTIONS, *testing.QUESTIONS)
}
