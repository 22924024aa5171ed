"""Checks a reading against a snapshot: whether its quotes still hold, and whether new text reopens it."""
