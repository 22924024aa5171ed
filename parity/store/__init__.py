"""Snapshots and results on disk, and the SQLite caches."""
