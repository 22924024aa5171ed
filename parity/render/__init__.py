"""A matrix in; Markdown, HTML, CSV, SVG, JSON and annotations out. No rule lives here."""
