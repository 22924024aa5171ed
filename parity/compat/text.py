"""A page as release 1.0 would have stored it, worked out from the present text."""

import re
from typing import NamedTuple

from parity.documents import formats
from parity.documents.page import Page
from parity.model.peers import Reading
from parity.model.snapshot import snapshot_order
from parity.storage.corpus import Archive, Corpus, cited_urls

_CODE_LINE = re.compile(r"(`++) ?(.+?) ?\1")


class OldAndNewPage(NamedTuple):
    former: Page
    page: Page


def was_reviewed_in(reading: Reading, archive: Archive) -> bool:
    """Whether its reviewer saw text that release 1.0 stored."""
    last = archive.last_of_format_1
    return last is not None and snapshot_order(reading.snapshot) <= snapshot_order(last.snapshot.id)


def pair_of(corpus: Corpus, url: str) -> OldAndNewPage | None:
    """None for a page that is stored as it would have been."""

    def make() -> OldAndNewPage | None:
        text, last = corpus.snapshot.pages[url], corpus.archive.last_of_format_1
        before = [last.snapshot.pages[old] for old in cited_urls(last.snapshot, url)] if last else []
        source = corpus.archive.source(text) or ""
        former = (_as_release_1_0(source), before[0].syntax if before else text.syntax)
        page = corpus.page(url) if former != (source, text.syntax) else None
        return OldAndNewPage(Page(formats.parse(*former)), page) if page else None

    return corpus.remembered(("reconverted", url), make)


def _as_release_1_0(markdown: str) -> str:
    """Undoes what the conversion of HTML has gained since."""
    from parity.documents.formats.html.to_markdown import LINES_AS_BOXES, MERGED_CELL, TABLE_WITH_CODE

    markdown = re.sub(rf" {MERGED_CELL}(?:[^|\\\n]|\\.)*+\|", "", markdown)
    markdown = re.sub(rf"{LINES_AS_BOXES}\n(`++)\n(.*?)\n\1", _glued, markdown, flags=re.S)
    return re.sub(rf"{TABLE_WITH_CODE}\n((?:\n\|.*)++)", _cells_apart, markdown)


def _glued(listing: re.Match[str]) -> str:
    return "\n".join((listing[1], listing[2].replace("\n", ""), listing[1]))


def _cells_apart(table: re.Match[str]) -> str:
    pieces = (piece.strip() for piece in re.split(r"(?<!\\)\||<br>|\n", table[1]))
    lines = (_CODE_LINE.fullmatch(piece) or piece for piece in pieces if piece != "---")
    return "\n\n".join(line if isinstance(line, str) else _either(line) for line in lines)


def _either(span: re.Match[str]) -> str:
    """A piece that is one code span was a line of a listing."""
    return span[0] if span[1] in span[2] else f"~~~~\n{span[2]}\n~~~~"
