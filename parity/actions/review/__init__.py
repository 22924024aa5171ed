"""List the cells that need a reviewer, and record verdicts."""
