"""Tells what a fetched page is: documentation, an index, a copy or a placeholder."""
