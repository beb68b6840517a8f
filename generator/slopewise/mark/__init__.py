"""Typed answers to verdicts."""
