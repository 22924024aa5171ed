"""One function for each thing that a user does. The command line and the MCP server both call these."""
