"""Tells a page's content from its boilerplate: banners, footers, and widgets such as "Recent commits".

Boilerplate is what the markup puts outside the main content, and what a site repeats at the edges of its pages.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from parity.documents import formats
from parity.documents.page import BOILERPLATE_SECTION, Page, Passage
from parity.documents.timestamps import is_build_stamp, without_times
from parity.model.base import digest

# In stored text, this line comes between the content and the text around it.
_END_OF_CONTENT = "\n<!--outside the main content-->\n\n"

# Boilerplate is among a page's first and last blocks, and is on most pages of a site that has enough of them.
_EDGE_BLOCKS, _LONGEST, _SHARE, _FEWEST_PAGES = 8, 1000, 0.7, 4
_WIDGET_BLOCKS = 40
_LINK_TARGET = re.compile(r"\]\([^)\n]*\)")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)", re.M)
# The text after such a label differs from page to page, but is boilerplate too.
_HISTORY_LABEL = re.compile(
    r"\W*(?:(?:recent|latest) (?:commits|changes|edits)|(?:page|file|commit|git) history|(?:page )?contributors)\W*",
    re.I,
)
_CONTENTS_LABEL = re.compile(r"\W*(?:(?:on|in) this (?:page|article)|(?:table of )?contents)\W*", re.I)
_STAMP = re.compile(r"\W*(?:last (?:modified|updated|edited)|(?:updated|modified|edited) (?:on|at|by))\b.{0,100}", re.I)


@dataclass(frozen=True)
class EdgeBlocks:
    """`keys` has a hash of each block that could be boilerplate, by position. `body` counts the non-heading blocks."""

    keys: dict[int, str]
    body: int


def joined(content: str, around: Iterable[str]) -> str:
    """The text to store. Build times are left out, or every build of a site would store all its pages again."""
    kept = "\n\n".join(block for block in dict.fromkeys(around) if not is_build_stamp(block))
    return f"{content}{_END_OF_CONTENT}{kept}\n" if kept else content


def content_of(text: str) -> str:
    return text.partition(_END_OF_CONTENT)[0]


def parse(text: str, syntax: str, repeats: Collection[int], *, omitted: Collection[int] = ()) -> Page:
    """Parses stored text. The blocks at the positions `repeats` are boilerplate, and the `omitted` are skipped."""
    content, _, around = text.partition(_END_OF_CONTENT)
    blocks = _blocks(content) if repeats or omitted else []
    if blocks:
        content = (
            "\n\n".join(block for at, block in enumerate(blocks) if at not in repeats and at not in omitted) + "\n"
        )
    page = Page(formats.parse(content, syntax))
    if not repeats and not around:
        return page
    passages, own = list(page.passages), {sentence for passage in page.passages for sentence in passage.sentences}
    for passage in formats.parse("\n\n".join([*(blocks[at] for at in repeats), around])):
        # A table of contents or a breadcrumb only repeats the page's headings.
        if sentences := tuple(sentence for sentence in passage.sentences if sentence not in own):
            own.update(sentences)
            kind = passage.kind if passage.kind == "program" else "boilerplate"
            passages.append(Passage(page.title, kind, sentences, BOILERPLATE_SECTION))
    return Page(passages)


def edges(text: str) -> EdgeBlocks:
    text = content_of(text)
    blocks = _blocks(text)
    ends = (range(min(_WIDGET_BLOCKS, len(blocks))), range(len(blocks) - 1, max(-1, len(blocks) - _WIDGET_BLOCKS), -1))
    keys = {}
    for numbers in ends:
        for step, at in enumerate(numbers):
            block = blocks[at].strip()
            if ("```" in block or "~~~" in block) and _FENCE.search(block):
                break
            if block and len(block) <= _LONGEST and (step < _EDGE_BLOCKS or (len(block) < 40 and _is_label(block))):
                keys[at] = _key(block)
    return EdgeBlocks(keys, len(blocks) - text.count("\n\n#") - text.startswith("#"))


def repeated(pages: Collection[EdgeBlocks]) -> frozenset[str]:
    """The keys of a site's boilerplate. Empty if most pages would have nothing left: they are only similar."""
    counts = Counter(key for page in pages for key in set(page.keys.values()))
    keys = frozenset(key for key, count in counts.items() if count >= max(_FEWEST_PAGES, _SHARE * len(pages)))
    emptied = sum(page.body <= sum(key in keys for key in page.keys.values()) for page in pages)
    return frozenset() if 2 * emptied > len(pages) else keys


def positions(text: str, page: EdgeBlocks, keys: Collection[str]) -> tuple[int, ...]:
    """The positions of this page's boilerplate blocks. `page` has the text's edges."""
    found = {at for at, key in page.keys.items() if key in keys}
    blocks = _blocks(text) if found else []
    found |= {later for at in found for later in _widget_blocks(blocks, at)}
    # A heading that most pages have, such as "Example", is kept if the page's own text follows it.
    return tuple(sorted(at for at in found if not _is_heading(blocks[at]) or _heads_boilerplate(blocks, at, found)))


def blocks_with_quotes(text: str, boilerplate: Iterable[int], quotes: Iterable[str]) -> set[int]:
    """The positions of the boilerplate blocks that contain one of the quotes."""

    def letters(words: str) -> str:
        return re.sub(r"\W|_", "", _LINK_TARGET.sub("", words))

    blocks, wanted = _blocks(text), [letters(quote) for quote in quotes]
    return {at for at in boilerplate if any(quote in letters(blocks[at]) for quote in wanted)}


def _blocks(text: str) -> list[str]:
    return content_of(text).strip("\n").split("\n\n")


def _key(block: str) -> str:
    if _STAMP.fullmatch(block):
        return "stamp"
    return digest(without_times(" ".join(_LINK_TARGET.sub("]", block).split())), length=8)


def _is_label(block: str) -> bool:
    return bool(_HISTORY_LABEL.fullmatch(block) or _CONTENTS_LABEL.fullmatch(block))


def _is_heading(block: str) -> bool:
    return block.lstrip().startswith("#") and "\n" not in block.strip()


def _heads_boilerplate(blocks: list[str], at: int, found: set[int]) -> bool:
    after = range(at + 1, len(blocks))
    section = after[: next((step for step, later in enumerate(after) if _is_heading(blocks[later])), len(after))]
    return _is_label(blocks[at]) or (bool(section) and found.issuperset(section))


def _widget_blocks(blocks: list[str], label: int) -> Iterator[int]:
    history = _HISTORY_LABEL.fullmatch(blocks[label].strip())
    contents = _CONTENTS_LABEL.fullmatch(blocks[label].strip())
    for at in range(label + 1, min(len(blocks), label + _WIDGET_BLOCKS)):
        listed = blocks[at].lstrip().startswith(("- ", "* "))
        if _is_heading(blocks[at]) or not (history or (contents and listed and _lists_headings(blocks[at], blocks))):
            break
        yield at


def _lists_headings(block: str, blocks: list[str]) -> bool:
    def words(line: str) -> list[str]:
        return re.findall(r"\w+", _LINK_TARGET.sub("", line))

    headings = [words(other) for other in blocks if _is_heading(other)]
    return all(words(line) in headings for line in block.strip().split("\n"))
