from parity.documents.formats.markdown import Markdown


class Quarto(Markdown):
    """Also R Markdown. A cell is read as code and is never run, so what it would print is not there."""

    name = "quarto"
    suffixes = (".qmd", ".rmd")


FORMAT = Quarto()
