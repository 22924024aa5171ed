"""What changed between two snapshots, down to the sentence."""

from collections import Counter
from datetime import date
from functools import partial

import msgspec
from msgspec.structs import replace

from parity import progress
from parity.documents.page import Page
from parity.documents.timestamps import is_build_stamp, without_build_times, without_times
from parity.evidence.moves import pair_pages
from parity.model.base import Value
from parity.storage.corpus import Corpus


class PageMove(Value, frozen=True):
    old: str = msgspec.field(name="from")
    new: str = msgspec.field(name="to")


class PageEdit(Value, frozen=True):
    page: str
    removed: tuple[str, ...]
    added: tuple[str, ...]


class SnapshotDiff(Value, frozen=True):
    """`uncompared` pages have changed, but the old or the new text is not on disk."""

    old: str
    new: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]
    moved: tuple[PageMove, ...]
    uncompared: tuple[str, ...]
    sentences: tuple[PageEdit, ...]


def difference(old: Corpus, new: Corpus) -> SnapshotDiff:
    pairing = pair_pages(old.snapshot, new.snapshot)
    pairs = pairing.kept | pairing.moved
    texts = {after: (old.snapshot.pages[before], new.snapshot.pages[after]) for before, after in pairs.items()}
    texts = {url: (was, now) for url, (was, now) in texts.items() if was.hash != now.hash}
    if bool(old.snapshot.manifest.furniture) != bool(new.snapshot.manifest.furniture):
        # Only one snapshot has its boilerplate marked, so compare both with it left in.
        unmarked = partial(replace, furniture=(), boilerplate=())
        texts = {url: (unmarked(was), unmarked(now)) for url, (was, now) in texts.items()}
    compared = {}
    with new.archive.parsing_in_background(text for pair in texts.values() for text in pair):
        for url in progress.track(list(texts)[::-1], f"{new.archive.store.peer}: comparing"):
            was, now = map(new.archive.page, texts[url])
            if was and now:
                compared[url] = _edit(url, was, now)
    edits = [compared[url] for url in texts if url in compared]
    edits = _without_stamps(edits, len(pairs), old.snapshot.date, new.snapshot.date)
    return SnapshotDiff(
        old.snapshot.id,
        new.snapshot.id,
        tuple(pairing.added),
        tuple(pairing.removed),
        tuple(edit.page for edit in edits),
        tuple(PageMove(*pair) for pair in pairing.moved.items()),
        tuple(url for url in texts if url not in compared),
        tuple(edits),
    )


def _sentences(page: Page) -> dict[int, str]:
    lines = zip(page.hashes.said, page.lines, strict=True)
    return {key: text for key, (passage, text) in lines if passage.kind not in ("program", "boilerplate")}


def _edit(url: str, was: Page, now: Page) -> PageEdit:
    old, new = _sentences(was), _sentences(now)
    removed = tuple(text for key, text in old.items() if key not in new)
    return PageEdit(url, removed, tuple(text for key, text in new.items() if key not in old))


def _without_stamps(edits: list[PageEdit], pages: int, old: date, new: date) -> list[PageEdit]:
    """Drops build timestamps. One in an unknown wording is recognised by changing on most pages at once."""
    shapes = Counter(
        shape
        for edit in edits
        for shape in {without_build_times(text, old) for text in edit.removed}
        & {without_build_times(text, new) for text in edit.added}
    )
    stamps = {shape for shape, count in shapes.items() if shape and count > max(1, pages / 2)}

    def real(sentences: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            text for text in sentences if not is_build_stamp(text) and not (stamps and without_times(text) in stamps)
        )

    kept = (PageEdit(edit.page, real(edit.removed), real(edit.added)) for edit in edits)
    return [edit for edit in kept if edit.removed or edit.added]
