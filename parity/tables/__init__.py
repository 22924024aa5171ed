"""A team's own comparison table: reads it, follows it, checks it against the evidence and rewrites it."""
