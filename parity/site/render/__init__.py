"""Writes the pages as Markdown and HTML, and the matrix as CSV, JSON, a feed and a badge."""
