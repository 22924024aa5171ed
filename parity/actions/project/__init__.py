"""Start a project, and change its rows and peers."""
