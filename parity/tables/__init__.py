"""Reads a team's own comparison table, checks it against the evidence and rewrites its cells."""
