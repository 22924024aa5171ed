"""The directives with which a page points at text that is kept in another file."""
