"""Reads Quarto and R Markdown."""

from parity.documents.formats.markdown import Markdown


class Quarto(Markdown):
    """Code cells are read as code and never run, so their output is missing."""

    name = "quarto"
    suffixes = (".qmd", ".rmd")


FORMAT = Quarto()
