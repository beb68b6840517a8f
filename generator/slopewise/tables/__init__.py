"""The CSV and Excel files that users bring."""
