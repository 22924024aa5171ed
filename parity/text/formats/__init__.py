"""Document formats. Each module here whose `FORMAT` implements `interface.Format` is found by itself."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from parity.text.formats.interface import Document, Format
from parity.text.page import Passage, under_headings


@cache
def _formats() -> dict[str, Format]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {module.FORMAT.name: module.FORMAT for module in modules if hasattr(module, "FORMAT")}


def named(name: str) -> Format:
    return _formats()[name]


def for_file(path: str) -> Format | None:
    return next((item for item in _formats().values() if path.lower().endswith(item.suffixes)), None)


def convert(source: str) -> Document:
    """A served body as the text to store. What no format recognises is Markdown."""
    return next((item for item in _formats().values() if item.recognises(source)), named("markdown")).convert(source)


def parse(text: str, syntax: str = "markdown") -> list[Passage]:
    """Stored text as passages, under the present text rules."""
    return under_headings(named(syntax).blocks(text))
