"""Jinja templates, styles and scripts."""
