"""The commands: each parses its arguments, calls one action and prints the result."""
