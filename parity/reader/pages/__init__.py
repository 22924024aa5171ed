"""Gets the whole text of one page."""
