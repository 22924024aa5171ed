"""Finds the passages that bear on a row, by its terms and by meaning."""
