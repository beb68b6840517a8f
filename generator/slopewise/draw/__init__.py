"""Random data and the numbers that questions are asked about."""
