"""Markdown, MDX, reST and HTML in; passages, sentences and links out. No I/O."""
