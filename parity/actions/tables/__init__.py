"""Follow, update and import a team's own table."""
