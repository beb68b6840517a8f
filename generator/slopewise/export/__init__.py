"""Sheets to the files that LMSs import."""
