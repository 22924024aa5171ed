"""Finds the passages that are relevant to a row, by its terms and by meaning."""
