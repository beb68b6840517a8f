"""The subject, by topic. Each topic's file holds its quantities, their mistakes and its questions."""
