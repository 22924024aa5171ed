"""A page as an older release would have stored it, worked out from the present text.

Release 1.0 wrote format 1, and release 1.1 format 2.
"""

import re
from collections import defaultdict
from functools import cached_property

from parity.compat.resplit import overlaps
from parity.documents import formats
from parity.documents.boilerplate import content_of
from parity.documents.page import Page
from parity.model.peers import Reading
from parity.model.snapshot import snapshot_order
from parity.storage.corpus import Archive, Corpus, cited_urls

_SHORTENED = re.compile(r":`[~.]|(?:func|meth):`|`:\w")
_CODE_LINE = re.compile(r"(`++) ?(.+?) ?\1")


class OldAndNewPage:
    def __init__(self, former: Page, page: Page) -> None:
        self.former, self.page = former, page

    @cached_property
    def origins(self) -> dict[str, set[str]]:
        """The former sentences that each present one is made of."""
        origins = defaultdict(set)
        for was, now in overlaps(self.former, self.page):
            origins[now].add(was)
        return dict(origins)


def was_reviewed_in(reading: Reading, archive: Archive, old_format: int) -> bool:
    """Whether its reviewer saw text that was stored in this format, or before it."""
    last = archive.last_of_format(old_format)
    return last is not None and snapshot_order(reading.snapshot) <= snapshot_order(last.snapshot.id)


def pair_of(corpus: Corpus, url: str, old_format: int) -> OldAndNewPage | None:
    """None for a page that is stored as it would have been."""

    def make() -> OldAndNewPage | None:
        text, last = corpus.snapshot.pages[url], corpus.archive.last_of_format(old_format)
        before = [last.snapshot.pages[old] for old in cited_urls(last.snapshot, url)] if last else []
        source = content_of(corpus.archive.source(text) or "")
        stored = _as_release_1_1(source) if old_format == 2 else _as_release_1_0(_as_release_1_1(source))
        syntax = before[0].syntax if before else text.syntax
        if text.syntax == "sphinx" and not _SHORTENED.search(source) and syntax == "rst":
            return None  # This saves parsing it twice.
        page = corpus.page(url) if (stored, syntax) != (source, text.syntax) else None
        return OldAndNewPage(Page(formats.parse(stored, syntax)), page) if page else None

    is_later = corpus.snapshot.manifest.format > old_format
    return corpus.remembered(("reconverted", url, old_format), make) if is_later else None


def _as_release_1_1(text: str) -> str:
    """Undoes the conversion of two-line titles, and of tables in tables."""
    from parity.documents.formats.asciidoc.titles import UNDERLINE
    from parity.documents.formats.html.to_markdown import TABLE_WITH_TABLE
    from parity.documents.formats.markdown import INNER_TAG

    if UNDERLINE in text:
        text = re.sub(rf"^=++ (.*+\n){UNDERLINE}", r"\1", text, flags=re.M)
    text = text.replace(f"<{INNER_TAG}", "<").replace(f"</{INNER_TAG}", "</")
    return re.sub(rf"{TABLE_WITH_TABLE}\n((?:\n\|.*)++)", _cells_apart, text)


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
