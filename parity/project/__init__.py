"""A user's project: its files, and each peer with its snapshots and results."""
