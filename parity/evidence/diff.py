"""What changed between two snapshots, down to the sentence."""

from collections import Counter
from datetime import date

import msgspec

from parity import progress
from parity.evidence.corpus import Corpus
from parity.evidence.moves import pair_pages
from parity.model.base import Value
from parity.text.page import Page
from parity.text.sentences import essence
from parity.text.stamps import is_build_stamp, moment_shape, timeless


class Move(Value, frozen=True):
    old: str = msgspec.field(name="from")
    new: str = msgspec.field(name="to")


class Edit(Value, frozen=True):
    page: str
    removed: tuple[str, ...]
    added: tuple[str, ...]


class Difference(Value, frozen=True):
    """`uncompared` pages have other bytes, but one of their two texts is not on disk."""

    old: str
    new: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]
    moved: tuple[Move, ...]
    uncompared: tuple[str, ...]
    sentences: tuple[Edit, ...]


def difference(old: Corpus, new: Corpus) -> Difference:
    pairing = pair_pages(old.snapshot, new.snapshot)
    pairs = pairing.kept | pairing.moved
    edits, uncompared = [], []
    for before, after in progress.track(pairs.items(), f"{new.archive.store.peer}: comparing"):
        if old.snapshot.pages[before].hash == new.snapshot.pages[after].hash:
            continue
        was, now = old.page(before), new.page(after)
        if not was or not now:
            uncompared.append(after)
            continue
        edits.append(_edit(after, was, now))
    edits = _without_stamps(edits, len(pairs), old.snapshot.date, new.snapshot.date)
    return Difference(
        old.snapshot.id,
        new.snapshot.id,
        tuple(pairing.added),
        tuple(pairing.removed),
        tuple(edit.page for edit in edits),
        tuple(Move(*pair) for pair in pairing.moved.items()),
        tuple(uncompared),
        tuple(edits),
    )


def _edit(url: str, was: Page, now: Page) -> Edit:
    old, new = ({essence(sentence): sentence for sentence in page.sentences} for page in (was, now))
    removed = tuple(text for key, text in old.items() if key not in new)
    return Edit(url, removed, tuple(text for key, text in new.items() if key not in old))


def _without_stamps(edits: list[Edit], pages: int, old: date, new: date) -> list[Edit]:
    """Drops build times. In a wording that we do not know, one shows by changing on most pages at once."""
    shapes = Counter(
        shape
        for edit in edits
        for shape in {moment_shape(text, old) for text in edit.removed}
        & {moment_shape(text, new) for text in edit.added}
    )
    stamps = {shape for shape, count in shapes.items() if shape and count > max(1, pages / 2)}

    def real(sentences: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(text for text in sentences if not is_build_stamp(text) and timeless(text) not in stamps)

    kept = (Edit(edit.page, real(edit.removed), real(edit.added)) for edit in edits)
    return [edit for edit in kept if edit.removed or edit.added]
