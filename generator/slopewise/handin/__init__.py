"""Rosters, and the answers and scores that come back."""
