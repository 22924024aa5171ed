"""HTML, as a whole page and inside Markdown."""
