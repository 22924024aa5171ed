"""Reads a peer's sources into a new snapshot. This is the only package that uses the network."""
