"""The site on disk: what it said last, and what must change in it."""
