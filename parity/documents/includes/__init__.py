"""Finds and expands the directives that include text from another file."""
