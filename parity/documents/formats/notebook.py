"""Converts a Jupyter notebook to Markdown: its cells, and the outputs that are text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from parity.documents.formats.interface import Document, Include
from parity.documents.formats.markdown import Markdown
from parity.documents.markup import data, samples
from parity.model.unread import Reason, Unreadable

_COLOUR = re.compile(r"\x1b\[[\d;]*+[A-Za-z]")
_PICTURE_DATA = re.compile(r"data:image/[\w+.-]++;base64,[\w+/=]++")


class Notebook(Markdown):
    name = "notebook"
    suffixes = (".ipynb",)
    is_markup = False

    def recognises(self, source: str) -> bool:
        opening = re.match(r'\s*+\{\s*+"(cells|metadata|nbformat\w*|worksheets)"\s*+:', source)
        return bool(opening) and '"cell_type"' in source

    def includes(self, source: str) -> Iterable[Include]:
        return ()

    def convert(self, source: str) -> Document:
        book = data.load_json(source)
        if not isinstance(book, dict):
            raise Unreadable(Reason.CUT, "the notebook is damaged")
        cells = [cell for sheet in (book, *_objects(book, "worksheets")) for cell in _objects(sheet, "cells")]
        text = "\n\n".join(part for cell in cells for part in _cell(cell) if part.strip()) + "\n"
        document = super().convert(data.without_surrogates(_PICTURE_DATA.sub("", text)))
        if any(not include.optional for include in super().includes(document.text)):
            return replace(document, lacks="a file that a cell includes")
        return document


def _objects(parent: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = parent.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _text(value: Any) -> str:
    """A notebook stores text as a string or as a list of lines."""
    return "".join(line for line in (value if isinstance(value, list) else [value]) if isinstance(line, str))


def _listing(text: str) -> str:
    return samples.fenced(_COLOUR.sub("", text).strip("\n")) if text.strip() else ""


def _cell(cell: dict[str, Any]) -> Iterator[str]:
    source = _text(cell.get("source") or cell.get("input"))
    if cell.get("cell_type") != "code":
        yield source
        return
    yield _listing(source)
    for output in _objects(cell, "outputs"):
        shown = output["data"] if isinstance(output.get("data"), dict) else {}
        if markdown := _text(shown.get("text/markdown")):
            yield markdown
        elif html := _text(shown.get("text/html")):
            from parity.documents.formats.html import FORMAT

            document = FORMAT.convert(f"<html><body>{html}")
            yield from (document.text, *document.around)
        elif not any(kind.startswith("image/") for kind in shown):
            yield _listing(_text(shown.get("text/plain") or output.get("text") or output.get("evalue")))


FORMAT = Notebook()
