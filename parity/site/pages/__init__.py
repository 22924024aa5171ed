"""What each page of the site says, as blocks that know neither Markdown nor HTML."""
