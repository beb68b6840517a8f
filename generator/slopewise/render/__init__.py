"""Sheets to HTML and Markdown."""
