"""Every built-in question, by the name that a spec asks for it."""

from slopewise.questions import association, diagnostics, meaning_of_fit, meaning_of_line, numeric, testing, using_lines
from slopewise.questions.kinds import Question

_TOPICS = (numeric, association, meaning_of_line, using_lines, meaning_of_fit, testing, diagnostics)
QUESTIONS: dict[str, Question] = {question.ask: question for topic in _TOPICS for question in topic.QUESTIONS}
