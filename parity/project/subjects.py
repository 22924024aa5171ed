"""Groups the pages that no row is about into subjects, across peers."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from parity.documents.links import parse_index
from parity.documents.page import Page
from parity.evidence.moves import pair_pages
from parity.model.addresses import folder_of, page_key
from parity.model.base import Value
from parity.model.ids import free_id, slug
from parity.model.snapshot import Manifest
from parity.project.general_pages import general_pages, is_only_a_menu
from parity.project.peer import PeerState
from parity.search.corpus_index import subject_vectors
from parity.search.embeddings import Floats

_GENERIC_NAMES = "overview introduction intro readme reference quickstart getting-started docs guide".split()
_MIN_SIMILARITY = 0.6
# How many passages may stand above a title.
_BANNER = 5


class UncoveredPage(Value, frozen=True):
    """A page that no row is about. `shared` are the other peers that have a page on the same subject."""

    peer: str
    page: str
    section: str
    new: bool
    shared: tuple[str, ...]


class Subject(Value, frozen=True):
    """Uncovered pages on one subject. `add_row` and `leave_out` are the two commands that would cover them."""

    title: str
    new: bool
    peers: tuple[str, ...]
    pages: tuple[str, ...]
    add_row: str
    leave_out: str


@dataclass(frozen=True)
class PageSummary:
    """One page of a peer's docs. It has no title or vector if its text is not on disk.

    A `general` page, such as a licence, names no capability.
    """

    peer: str
    url: str
    title: str
    section: str
    new: bool
    vector: Floats | None
    general: bool

    @property
    def name(self) -> str:
        """The last part of the address, or its folder if that part is generic, such as "overview"."""
        names = [name for name in page_key(self.url).lower().split("/")[1:][-2:] if name not in _GENERIC_NAMES]
        return names[-1] if names else ""


def summarise_pages(state: PeerState) -> list[PageSummary]:
    corpus = state.corpus
    if not corpus:
        return []
    vectors = {} if state.lacks_text else subject_vectors(corpus)
    latest = [state.archive.corpus(name).snapshot for name in state.archive.ids[-2:]]
    added = set(pair_pages(*latest).added) if len(latest) == 2 else set()
    sections = _sections(state, corpus.snapshot.manifest)
    pages = {url: corpus.page(url) for url, text in corpus.snapshot.pages.items() if text.kind == "page"}
    titles = {url: _title(page) if page else "" for url, page in pages.items()}
    general = general_pages(titles) | {url for url, page in pages.items() if page and is_only_a_menu(page)}
    return [
        PageSummary(
            state.id, url, title, sections.get(url) or folder_of(url), url in added, vectors.get(url), url in general
        )
        for url, title in titles.items()
    ]


def _title(page: Page) -> str:
    """Many sites take a page's title from their menu. The last of its sections is then not what the page is about."""
    tops = [passage.heading.partition(" > ")[0] for passage in page.citable if passage.kind != "boilerplate"]
    return page.title if page.title in tops[:_BANNER] else ""


def group_by_subject(
    pages: Sequence[PageSummary], uncovered: set[tuple[str, str]], taken: Iterable[str]
) -> tuple[list[Subject], list[UncoveredPage]]:
    """Groups the uncovered pages, with new and shared subjects first. Suggested ids avoid those in `taken`.

    A general page is listed, but is in no subject.
    """
    ids, subjects, listed = {name.lower() for name in taken}, [], []
    general = [page for page in pages if page.general and (page.peer, page.url) in uncovered]
    pages = [page for page in pages if not page.general]
    groups = [(group, [page for page in group if (page.peer, page.url) in uncovered]) for group in _clusters(pages)]
    for group, its_uncovered in sorted((pair for pair in groups if pair[1]), key=lambda pair: _rank(*pair)):
        peers = tuple(dict.fromkeys(page.peer for page in group))
        subjects.append(_subject(its_uncovered, peers, ids))
        for page in its_uncovered:
            shared = tuple(peer for peer in peers if peer != page.peer)
            listed.append(UncoveredPage(page.peer, page.url, page.section, page.new, shared))
    listed.sort(key=lambda page: (not (page.shared or page.new), -len(page.shared) - page.new))
    return subjects, [*listed, *(UncoveredPage(page.peer, page.url, page.section, page.new, ()) for page in general)]


def _rank(group: list[PageSummary], uncovered: list[PageSummary]) -> tuple[bool, int, int]:
    return not any(page.new for page in uncovered), -len({page.peer for page in group}), -len(uncovered)


def _clusters(pages: Sequence[PageSummary]) -> list[list[PageSummary]]:
    """Adds each page to the group that has its name, or else to the group whose first page is most similar."""
    groups: list[list[PageSummary]] = []
    by_name: dict[str, int] = {}
    size = next((len(page.vector) for page in pages if page.vector is not None), 1)
    first_vectors = np.zeros((len(pages), size), np.float32)
    for page in sorted(pages, key=lambda page: not page.new):
        name = re.sub(r"s?(?:[-_ ]|$)", "", page.name)
        at = by_name.get(name)
        if at is None and page.vector is not None and groups:
            similarity = first_vectors[: len(groups)] @ page.vector
            at = int(similarity.argmax()) if similarity.max() >= _MIN_SIMILARITY else None
        if at is None:
            at = len(groups)
            groups.append([])
            first_vectors[at] = 0 if page.vector is None else page.vector
        groups[at].append(page)
        if name:
            by_name.setdefault(name, at)
    return groups


def _subject(pages: list[PageSummary], peers: tuple[str, ...], ids: set[str]) -> Subject:
    first = pages[0]
    title = first.title or first.name or first.url
    name = free_id(ids, next(text for text in (first.name, title, "subject") if slug(text)))
    ids.add(name)
    row = ["parity", "add", "row", name, f"--description={title}", f"--term={(first.name or title).replace('-', ' ')}"]
    topic = ["parity", "add", "topic", name, *(page.url for page in pages), "--left-out", "REASON"]
    urls = tuple(page.url for page in pages)
    return Subject(title, any(page.new for page in pages), peers, urls, shlex.join(row), shlex.join(topic))


def _sections(state: PeerState, manifest: Manifest) -> dict[str, str]:
    sections: dict[str, str] = {}
    for entry in (*manifest.sources, *manifest.entries):
        if entry.text and entry.text.kind == "index" and (text := state.store.text(entry.text)) and text[0] != "<":
            sections |= {link.url: link.section for link in parse_index(text, entry.address).links}
    return sections
