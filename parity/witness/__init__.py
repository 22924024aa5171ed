"""Runs tests and commands, reads test reports, and gives each row an outcome."""
