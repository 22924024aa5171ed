"""A verdict's evidence as blocks, for both the row pages and the history."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal

from parity.escaping import href
from parity.model.base import counted
from parity.model.matrix import Cell, Citation, MatrixPeer
from parity.model.peers import MODEL_PREFIX, Clearing
from parity.model.results import Event, Excerpt, Notice, Quoted
from parity.site.pages import links
from parity.site.pages.blocks import Block, Link, Paragraph, Quote, Span, Styled

# A word or punctuation mark, with the space before it. In Chinese and Japanese, each character is a token.
_TOKEN = re.compile(r"\s*(?:[^\W\u2e80-\u9fff]+|\S)")
_CHANGELOG = "From a changelog, which says what was added and not what is still there."
_NOTICES = {
    "limit": "Notice: a new sentence near the quote may limit it.",
    "heading": "Notice: the heading over the quote has changed.",
}


def citations(cell: Cell | Event, peer: MatrixPeer | None) -> Iterator[Block]:
    items: Iterable[Citation | Quoted] = cell.evidence
    if cell.verdict == "no" and cell.evidence:
        yield Paragraph("The reviewer cites this to show that it lacks the feature:", "label")
    for item in items:
        words = item.sentence or item.quote
        if item.now:
            yield from before_and_after(words, item.now)
        else:
            yield Quote(words, is_proof=cell.verdict != "no")
        if item.page:
            address = item.address if isinstance(item, Citation) else ""
            yield Paragraph(links.source(peer, item.page, item.now or words, address), "source")
        if isinstance(item, Citation) and item.changelog:
            yield Paragraph(_CHANGELOG, "aside")


def before_and_after(old: str, new: str) -> list[Block]:
    was, now = difference(old, new)
    return [Paragraph("Before:", "label"), Quote(was), Paragraph("After:", "label"), Quote(now)]


def difference(old: str, new: str) -> tuple[list[Span], list[Span]]:
    """The two sentences, with the removed and added words highlighted."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    was: list[Span] = []
    now: list[Span] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        was += _highlighted("".join(before[start:end]), None if change == "equal" else "del")
        now += _highlighted("".join(after[new_start:new_end]), None if change == "equal" else "ins")
    return was, now


def _highlighted(text: str, style: Literal["del", "ins"] | None) -> list[Span]:
    if not style or not text.strip():
        return [text]
    return [" " if text[0].isspace() else "", Styled(style, text.strip())]


def notices(found: Iterable[Notice], peer: MatrixPeer | None) -> Iterator[Block]:
    for kind, run in groupby(found, lambda notice: notice.kind):
        yield Paragraph(_NOTICES[kind], "warning")
        yield from (block for notice in run for block in passage(peer, notice.page, notice.text))


def leads(found: Iterable[Excerpt], peer: MatrixPeer | None) -> Iterator[Block]:
    for at, lead in enumerate(found):
        if not at:
            yield Paragraph("New in the documentation, and possibly about this:", "label")
        yield from passage(peer, lead.page, lead.text)


def trial(text: str, link: str = "") -> Iterator[Block]:
    """Never drawn as a quote, since these are not the peer's words."""
    if text:
        yield Paragraph([Styled("strong", "What they saw:"), " ", text])
    if address := href(link):
        yield Paragraph(Link("See for yourself", address), "source")


def clearings(cleared: Iterable[Clearing], peer: MatrixPeer | None) -> Iterator[Block]:
    for item in cleared:
        count, model = len(item.passages), item.by.removeprefix(MODEL_PREFIX)
        read = counted(count, "new passage") if count else "the new text"
        read = f"the best {count} of {item.total} new passages" if item.total > count else read
        yield Paragraph(
            f"On {item.date} an AI model, {model}, read {read} and cleared the alarm (model-labelled). "
            "No person has checked that."
        )
        yield from note(item.note, "Its reason")
        if item.passages:
            yield from (Paragraph("The passages that it cleared:", "label"), *passages(item.passages, peer))


def passages(found: Iterable[Excerpt], peer: MatrixPeer | None) -> Iterator[Block]:
    for (page, text), count in Counter((item.page, item.text) for item in found).items():
        if text or count == 1:
            yield from passage(peer, page, text)
        else:
            yield Paragraph([links.source(peer, page), f" ({counted(count, 'passage')})"], "source")


def passage(peer: MatrixPeer | None, page: str, text: str) -> Iterator[Block]:
    """A quote and its source. `text` is empty if the peer's text may not be published."""
    if text:
        yield Quote(text, is_proof=False)
    yield Paragraph(links.source(peer, page, text), "source")


def terms(searched: Iterable[str]) -> str:
    return ", ".join(f"“{term}”" for term in searched)


def note(text: str, label: str = "Note") -> Iterator[Block]:
    if text.strip():
        yield Paragraph([Styled("strong", f"{label}:"), " ", text])
