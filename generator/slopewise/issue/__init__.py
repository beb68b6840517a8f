"""Drawn and solved problems assembled into papers."""
