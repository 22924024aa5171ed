"""Everything that exists only for what an older release stored."""
