"""The parsed form of a page: passages of sentences, under their headings."""

import re
import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec

from parity.documents.sentences import essence, fingerprint
from parity.documents.words import squash

# "program" is text inside a page's scripts: it can be a term hit, but cannot be cited.
# "boilerplate" is outside the main content, or repeated across the site. It comes last on its page.
PassageKind = Literal["prose", "heading", "row", "code", "program", "boilerplate"]
BOILERPLATE_SECTION = "(boilerplate)"
# Words in a heading, or before a list, which say that the product does not have what follows.
_NOT_SHIPPED = re.compile(
    r"\b(?:planned|roadmap|future|upcoming|coming soon|wish ?list|unsupported|not supported|deprecated|removed)\b", re.I
)


class Passage(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """`heading` is the whole path of headings. `section` is the nearest heading above, other than the page's title."""

    heading: str
    kind: PassageKind
    sentences: tuple[str, ...]
    section: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


class Block(NamedTuple):
    """A passage without the headings above it. Only a heading has a `level`."""

    kind: PassageKind
    sentences: tuple[str, ...]
    level: int = 0


def under_headings(blocks: Iterable[Block]) -> list[Passage]:
    passages, path, section = [], "", ""
    headings: dict[int, str] = {}
    for kind, sentences, level in blocks:
        if not sentences:
            continue
        if kind == "heading":
            headings = {above: text for above, text in headings.items() if above < level}
            parent = headings[max(headings)] if max(headings, default=1) > 1 else ""
            headings[level] = sentences[0]
            path, section = " > ".join(headings.values()), sentences[0] if level > 1 else ""
            passages.append(Passage(path, kind, sentences, parent if level > 1 else "#"))
        else:
            passages.append(Passage(path, kind, sentences, section))
    return passages


class SentenceHashes(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """For each sentence of a page: a hash of its words (`said`), and one of its words and context (`placed`)."""

    said: tuple[int, ...]
    placed: tuple[int, ...]


class Page:
    """A parsed page. Pass `hashes` and `squashed` if they are already known."""

    def __init__(self, passages: list[Passage], hashes: SentenceHashes | None = None, squashed: str = "") -> None:
        self.passages = passages
        if hashes:
            self.hashes = hashes
        if squashed:
            self.squashed = squashed

    @cached_property
    def citable(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.kind != "program"]

    @cached_property
    def sentences(self) -> list[str]:
        return [sentence for passage in self.citable for sentence in passage.sentences]

    @cached_property
    def prints(self) -> dict[str, str]:
        """The citable sentences by fingerprint, in page order."""
        return {fingerprint(sentence): sentence for sentence in self.sentences}

    @cached_property
    def lines(self) -> list[tuple[Passage, str]]:
        """Every sentence with its passage. A position on the page is an index into this."""
        return [(passage, sentence) for passage in self.passages for sentence in passage.sentences]

    @cached_property
    def hashes(self) -> SentenceHashes:
        """The context is what could change a sentence's meaning: its section, its list's introduction, its answer."""
        said, placed = [], []
        heading, unshipped_section, unshipped_list = "", False, False
        sections = {name: essence(name) for name in {passage.section for passage in self.passages}}
        content_lines = sum(len(item.sentences) for item in self.passages if item.section != BOILERPLATE_SECTION)
        for at, (passage, sentence) in enumerate(self.lines):
            if passage.section == BOILERPLATE_SECTION:
                # It means the same on every page.
                said.append(zlib.crc32(essence(sentence).encode()))
                placed.append(said[-1])
                continue
            if passage.heading != heading:
                heading = passage.heading
                unshipped_section, unshipped_list = bool(_NOT_SHIPPED.search(heading)), False
            if sentence.endswith(":"):
                unshipped_list = bool(_NOT_SHIPPED.search(sentence))
            said.append(zlib.crc32(essence(sentence).encode()))
            is_question = sentence.endswith(("?", "？")) and at + 1 < content_lines
            answer = self.lines[at + 1][0].text.rpartition(sentence)[2].strip() if is_question else ""
            context = f"\n{sections[passage.section]}\n{unshipped_section or unshipped_list}\n{answer}"
            placed.append(zlib.crc32(context.encode(), said[-1]))
        return SentenceHashes(tuple(said), tuple(placed))

    def has(self, prints: Iterable[str]) -> bool:
        return all(key in self.prints for key in prints)

    @cached_property
    def squashed(self) -> str:
        """All the text, a line for each sentence, for ruling sentences out quickly."""
        return squash("\n".join([sentence for passage in self.passages for sentence in passage.sentences]))

    def positions_with(self, probes: Iterable[str]) -> list[int]:
        """The positions of the sentences whose squashed text contains any of the probes."""
        positions = set()
        for probe in probes:
            line, start = 0, 0
            while (found := self.squashed.find(probe, start)) >= 0:
                line += self.squashed.count("\n", start, found)
                positions.add(line)
                start = found + max(1, len(probe))
        return sorted(positions)

    @property
    def title(self) -> str:
        # A banner above the title can have a heading too, but it is not in the last passage's path.
        return self.citable[-1].heading.partition(" > ")[0] if self.citable else ""
