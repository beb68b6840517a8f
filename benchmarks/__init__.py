"""Benchmarks of fairness and speed; docs/figures.md gives their results."""
