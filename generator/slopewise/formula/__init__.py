"""Formulas as trees: parsing, evaluating and printing them."""
