"""What each page of the site says, as blocks that render/ turns into Markdown or HTML."""
