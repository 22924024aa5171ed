"""Page text in, facts out: quotes, term hits, search and differences."""
