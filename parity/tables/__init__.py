"""The tables that people keep: what each cell says, and where in the file it says it."""
