"""Bundled problems and quizzes."""
