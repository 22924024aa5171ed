"""Goes through every page of a site or a file tree."""
