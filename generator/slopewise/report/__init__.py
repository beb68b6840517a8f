"""Marks to spreadsheets and pages."""
