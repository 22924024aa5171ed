"""Document formats. Each module here whose `FORMAT` implements `interface.Format` is found by itself."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from parity.model.failures import Reason, Unreadable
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


def of_body(source: str, path: str = "") -> Format:
    """The format of a served body. What none recognises goes by the ending of its path, or else is Markdown."""
    recognised = next((item for item in _formats().values() if item.recognises(source)), None)
    return recognised or for_file(path) or named("markdown")


def convert(source: str) -> Document:
    return of_body(source).convert(source)


def convert_binary(data: bytes) -> Document:
    """For bytes that are not text. Raises `Unreadable` if no format can read them."""
    raise Unreadable(Reason.NOT_TEXT, "an image or other binary data")


def parse(text: str, syntax: str = "markdown") -> list[Passage]:
    """Stored text as passages, under the present text rules."""
    return under_headings(named(syntax).blocks(text))
