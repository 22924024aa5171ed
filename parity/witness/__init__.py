"""Runs tests and reads test reports, and says what became of each row."""
