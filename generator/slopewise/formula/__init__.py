"""Formulas as trees: parsing, evaluating and printing them, and the graphs that they form."""
