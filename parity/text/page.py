"""A parsed page."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec

from parity.text.sentences import fingerprint

# "program" is wording inside a page's scripts: it can be a term hit, but cannot be cited.
PassageKind = Literal["prose", "heading", "row", "code", "program"]


def squash(text: str) -> str:
    return text.lower().replace("-", "").replace("_", "").replace("–", "")


class Passage(msgspec.Struct, frozen=True, array_like=True, gc=False):
    heading: str
    kind: PassageKind
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


class Block(NamedTuple):
    """A passage before it knows its place. `level` is a heading's."""

    kind: PassageKind
    sentences: tuple[str, ...]
    level: int = 0


def under_headings(blocks: Iterable[Block]) -> list[Passage]:
    passages, path = [], ""
    headings: dict[int, str] = {}
    for kind, sentences, level in blocks:
        if not sentences:
            continue
        if kind == "heading":
            headings = {above: text for above, text in headings.items() if above < level} | {level: sentences[0]}
            path = " > ".join(headings.values())
        passages.append(Passage(path, kind, sentences))
    return passages


class Page:
    def __init__(self, passages: list[Passage]) -> None:
        self.passages = passages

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

    def has(self, prints: Iterable[str]) -> bool:
        return all(key in self.prints for key in prints)

    @cached_property
    def squashed(self) -> str:
        """All the text, for ruling a page out quickly."""
        return squash("\n".join(passage.text for passage in self.passages))

    def passages_with(self, stems: list[str]) -> list[Passage]:
        """The passages whose squashed text holds any of the stems."""
        numbers = set()
        for stem in stems:
            number, start = 0, 0
            while (position := self.squashed.find(stem, start)) >= 0:
                number += self.squashed.count("\n", start, position)
                numbers.add(number)
                start = position + max(1, len(stem))
        return [self.passages[number] for number in sorted(numbers)]

    @property
    def title(self) -> str:
        # A banner above the title can have a heading too; it ends up in no later passage's path.
        return self.citable[-1].heading.partition(" > ")[0] if self.citable else ""
