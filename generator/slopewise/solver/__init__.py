"""Answers, accepted bands and worked steps."""
