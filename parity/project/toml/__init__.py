"""Reads TOML with errors that name the line, and edits it without losing comments."""
