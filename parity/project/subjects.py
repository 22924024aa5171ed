"""The pages that no row is about, gathered into subjects across peers."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from parity.documents.links import parse_index
from parity.evidence.moves import pair_pages
from parity.model.addresses import folder_of, page_key
from parity.model.base import Value
from parity.model.ids import slug
from parity.project.peer import PeerState
from parity.search.corpus_index import subject_vectors
from parity.search.embeddings import Floats

_GENERIC = "overview introduction intro readme reference quickstart getting-started docs guide".split()
_ALIKE = 0.6


class UncoveredPage(Value, frozen=True):
    """`shared` are the other peers that have a page on the same subject."""

    peer: str
    page: str
    section: str
    new: bool
    shared: tuple[str, ...]


class Subject(Value, frozen=True):
    """`add_row` and `leave_out` are the commands that would settle it."""

    title: str
    new: bool
    peers: tuple[str, ...]
    pages: tuple[str, ...]
    add_row: str
    leave_out: str


@dataclass(frozen=True)
class PageSummary:
    """A page of the manual. Without its text it has only its name."""

    peer: str
    url: str
    title: str
    section: str
    new: bool
    vector: Floats | None

    @property
    def name(self) -> str:
        """An overview takes its folder's."""
        names = [name for name in page_key(self.url).lower().split("/")[1:][-2:] if name not in _GENERIC]
        return names[-1] if names else ""


def described(state: PeerState) -> list[PageSummary]:
    corpus = state.corpus
    if not corpus:
        return []
    vectors, sections, added = {} if state.lacks_text else subject_vectors(corpus), _sections(state), _added(state)
    titles = {url: page.title for url, page in corpus}
    return [
        PageSummary(
            state.id, url, titles.get(url, ""), sections.get(url) or folder_of(url), url in added, vectors.get(url)
        )
        for url, text in corpus.snapshot.pages.items()
        if text.kind == "page"
    ]


def gather(
    pages: Sequence[PageSummary], uncovered: set[tuple[str, str]], taken: Iterable[str]
) -> tuple[list[Subject], list[UncoveredPage]]:
    """New subjects and those that several peers share come first. `taken` are ids that a new one must not have."""
    ids, subjects, listed = {name.lower() for name in taken}, [], []
    groups = [(group, [page for page in group if (page.peer, page.url) in uncovered]) for group in _grouped(pages)]
    for group, own in sorted((pair for pair in groups if pair[1]), key=lambda pair: _rank(*pair)):
        peers = tuple(dict.fromkeys(page.peer for page in group))
        subjects.append(_subject(own, peers, ids))
        for page in own:
            shared = tuple(peer for peer in peers if peer != page.peer)
            listed.append(UncoveredPage(page.peer, page.url, page.section, page.new, shared))
    return subjects, sorted(listed, key=lambda page: (not (page.shared or page.new), -len(page.shared) - page.new))


def _rank(group: list[PageSummary], uncovered: list[PageSummary]) -> tuple[bool, int, int]:
    return not any(page.new for page in uncovered), -len({page.peer for page in group}), -len(uncovered)


def _grouped(pages: Sequence[PageSummary]) -> list[list[PageSummary]]:
    """A page joins the first that it is like, or that has its name."""
    groups: list[list[PageSummary]] = []
    by_name: dict[str, int] = {}
    size = next((len(page.vector) for page in pages if page.vector is not None), 1)
    firsts = np.zeros((len(pages), size), np.float32)
    for page in sorted(pages, key=lambda page: not page.new):
        name = re.sub(r"s?(?:[-_ ]|$)", "", page.name)
        at = by_name.get(name)
        if at is None and page.vector is not None and groups:
            likeness = firsts[: len(groups)] @ page.vector
            at = int(likeness.argmax()) if likeness.max() >= _ALIKE else None
        if at is None:
            at = len(groups)
            groups.append([])
            firsts[at] = 0 if page.vector is None else page.vector
        groups[at].append(page)
        if name:
            by_name.setdefault(name, at)
    return groups


def _subject(pages: list[PageSummary], peers: tuple[str, ...], ids: set[str]) -> Subject:
    first = pages[0]
    title = first.title or first.name or first.url
    name = base = slug(first.name) or slug(title) or "subject"
    for number in range(2, len(ids) + 3):
        name = f"{base}-{number}" if name in ids else name
    ids.add(name)
    row = ["parity", "add", "row", name, f"--description={title}", f"--term={(first.name or title).replace('-', ' ')}"]
    topic = ["parity", "add", "topic", name, *(page.url for page in pages), "--left-out", "REASON"]
    urls = tuple(page.url for page in pages)
    return Subject(title, any(page.new for page in pages), peers, urls, shlex.join(row), shlex.join(topic))


def _sections(state: PeerState) -> dict[str, str]:
    manifest = state.corpus.snapshot.manifest if state.corpus else None
    sections: dict[str, str] = {}
    for entry in (*manifest.sources, *manifest.entries) if manifest else ():
        if entry.text and entry.text.kind == "index" and (text := state.store.text(entry.text)) and text[0] != "<":
            sections |= {link.url: link.section for link in parse_index(text, entry.address).links}
    return sections


def _added(state: PeerState) -> set[str]:
    latest = [state.archive.corpus(name).snapshot for name in state.archive.ids[-2:]]
    return set(pair_pages(*latest).added) if len(latest) == 2 else set()
