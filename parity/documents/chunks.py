"""Splits a page into chunks, the units that search ranks. A chunk is a run of sentences under one heading."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import msgspec

from parity.documents.page import Page
from parity.documents.timestamps import is_build_stamp
from parity.documents.words import words

# The placeholder for a text with no words, so that no chunk is empty.
NO_WORDS = "_"
# Long enough to say what a thing does, and short enough to be about one thing.
_CHARACTERS = 600
_OPENING_CHARACTERS = 400


class Chunks(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """`words` is an array of unsigned ints that index the vocabulary.

    Chunk n has the next `sizes[n]` words. They come from the page's sentences at `positions[n]`.
    """

    vocabulary: list[str]
    words: bytes
    sizes: list[int]
    positions: list[tuple[int, ...]]


class PageChunks(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """`opening` is one chunk that says what the page as a whole is about.

    `boilerplate` has the position of each such sentence. They are in no chunk yet, because other pages repeat them.
    """

    body: Chunks
    opening: Chunks
    boilerplate: dict[str, int] = {}


def page_chunks(page: Page, among: Sequence[int] | None = None) -> PageChunks:
    """The chunks of the whole page, or only of the sentences at the positions `among`."""
    positions = range(len(page.lines)) if among is None else among
    around = {page.lines[at][1]: at for at in positions if page.lines[at][0].kind == "boilerplate"}
    return PageChunks(_body(page, positions), _opening(page), around)


def boilerplate_chunks(sentences: Mapping[str, int]) -> Chunks:
    """One chunk for each sentence, given with its position."""
    kept = [sentence for sentence in sentences if not is_build_stamp(sentence)]
    return _numbered(kept, [(sentences[sentence],) for sentence in kept])


def _body(page: Page, positions: Iterable[int]) -> Chunks:
    runs = list(_runs(page, positions))
    texts = []
    for run in runs:
        title, _, path = page.lines[run[0]][0].heading.partition(" > ")
        body = (sentence for passage, sentence in map(page.lines.__getitem__, run) if passage.kind != "heading")
        texts.append(" ".join([title, path.rpartition(" > ")[2], *body]))
    return _numbered(texts, runs)


def sentence_chunks(sentences: list[str]) -> Chunks:
    return _numbered(sentences, [(at,) for at in range(len(sentences))])


def _opening(page: Page) -> Chunks:
    title, prose = page.title, ""
    for passage in page.passages:
        if passage.kind == "prose" and passage.heading.startswith(title) and "llms.txt" not in passage.text:
            prose += f" {passage.text}"
            if len(prose) > _OPENING_CHARACTERS:
                break
    return _numbered([f"{title} {title}{prose[:_OPENING_CHARACTERS]}"], [()])


def _runs(page: Page, positions: Iterable[int]) -> Iterator[tuple[int, ...]]:
    run: list[int] = []
    heading, size = "", 0
    for at in positions:
        passage, sentence = page.lines[at]
        if passage.kind in ("program", "boilerplate"):
            continue
        if run and (passage.heading != heading or (size and size + len(sentence) > _CHARACTERS)):
            yield tuple(run)
            run, size = [], 0
        run.append(at)
        heading = passage.heading
        if passage.kind != "heading":
            size += len(sentence)
    if run:
        yield tuple(run)


def _numbered(texts: list[str], positions: list[tuple[int, ...]]) -> Chunks:
    numbers: dict[str, int] = defaultdict(count().__next__)
    numbered, sizes = array("I"), []
    for text in texts:
        found = words(text) or [NO_WORDS]
        numbered.extend(map(numbers.__getitem__, found))
        sizes.append(len(found))
    return Chunks(list(numbers), numbered.tobytes(), sizes, positions)
