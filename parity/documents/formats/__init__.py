"""Chooses a document's format. Any module here that defines `FORMAT`, an `interface.Format`, is registered."""

import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from parity.documents.formats.interface import Document, Format
from parity.documents.page import Passage, under_headings
from parity.model.unread import Reason, Unreadable

BINARY = "an image or other binary data"
_UNCONVERTIBLE = re.compile(
    r"\.(?:docx?|odt|odp|pptx?|epub|mobi|rtf|chm|djvu|xps|dita|dbk|docbook|sgml|tex|texi|texinfo|typ)$", re.I
)


@cache
def _formats() -> dict[str, Format]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {module.FORMAT.name: module.FORMAT for module in modules if hasattr(module, "FORMAT")}


def named(name: str) -> Format:
    return _formats()[name]


def for_file(path: str) -> Format | None:
    """The format with the longest matching suffix, since `.rst.txt` is not `.txt`."""
    by_suffix = {suffix: item for item in _formats().values() for suffix in item.suffixes}
    return by_suffix.get(max(filter(path.lower().endswith, by_suffix), key=len, default=""))


def may_be_docs(path: str) -> bool:
    """Whether a file of this name is docs only if its content is `recognised`."""
    return any(path.lower().endswith(item.possible_suffixes) for item in _formats().values())


def is_unconvertible(path: str) -> bool:
    """Whether this is the name of a document in a format that parity cannot read."""
    return bool(_UNCONVERTIBLE.search(path)) and not for_file(path)


def recognised(source: str, path: str = "") -> Format | None:
    """Detects the format from the content. If the path `may_be_docs`, tries only the formats with that suffix."""
    formats = list(_formats().values())
    likely = [item for item in formats if path.lower().endswith(item.possible_suffixes)]
    return next((item for item in likely or formats if item.recognises(source)), None)


def for_response(source: str, path: str = "") -> Format:
    """The format of an HTTP response: by its content, or else by its path's suffix, or else Markdown."""
    by_name = for_file(path)
    # A host may answer any address with text, so a name alone does not make a notebook or a PDF.
    fallback = by_name if by_name and by_name.is_markup else named("markdown")
    # Markdown would hide the comments and attributes of a script or of XML. A page may have such a name too.
    is_code = path.endswith((".js", ".mjs", ".map", ".xml")) and not re.search(r"^(?:#{1,6} |```)", source, re.M)
    return recognised(source) or (named("code") if is_code else fallback)


def convert(source: str) -> Document:
    return for_response(source).convert(source)


def convert_binary(data: bytes) -> Document:
    """Converts bytes that are not text. Raises `Unreadable` if no format can read them."""
    for item in _formats().values():
        if document := item.decoded(data):
            return document
    raise Unreadable(Reason.NOT_TEXT, BINARY)


def parse(text: str, syntax: str = "markdown") -> list[Passage]:
    """Splits stored text into passages, by the current text rules."""
    return under_headings(named(syntax).blocks(text))
