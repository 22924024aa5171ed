"""Pairs the pages of two snapshots, also where they moved. It needs only the manifests."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass

from parity.documents import sketch
from parity.model.addresses import page_key
from parity.model.snapshot import Snapshot, StoredText

_Pages = dict[str, StoredText]


@dataclass(frozen=True)
class PagePairs:
    """`kept` and `moved` map old addresses to new ones."""

    kept: dict[str, str]
    moved: dict[str, str]
    added: list[str]
    removed: list[str]


def turnover(old: Snapshot, new: Snapshot, ignored: Container[str] = ()) -> float:
    """The share of all pages that are gone or new. Changelogs, copies and new pages in `ignored` do not count."""
    if old.id == new.id:
        return 0
    pairing = pair_pages(old, new)
    gone = sum(_counts(old.pages[url]) for url in pairing.removed)
    changed = gone + sum(_counts(new.pages[url]) and url not in ignored for url in pairing.added)
    stayed = sum(_counts(old.pages[url]) for url in (*pairing.kept, *pairing.moved))
    return changed / (changed + stayed) if changed else 0


def _counts(text: StoredText) -> bool:
    return text.kind not in ("changelog", "copy")


def pair_pages(old: Snapshot, new: Snapshot) -> PagePairs:
    gone, fresh = ({url: text for url, text in side.pages.items() if text.kind != "notes"} for side in (old, new))
    kept = _take(gone, fresh, lambda url, text: url) | _take(gone, fresh, lambda url, text: (page_key(url), text.hash))
    kept |= _take(gone, fresh, lambda url, text: page_key(url))
    _drop_duplicates(gone, {url: old.pages[url] for url in kept})
    _drop_duplicates(fresh, {url: new.pages[url] for url in kept.values()})
    # A page that is still listed but has no text is unread, not removed.
    gone = {url: text for url, text in gone.items() if not (entry := new.entry(url)) or entry.text}
    moved = _take(gone, fresh, lambda url, text: text.hash) | _take_similar(gone, fresh, old.pages, new.pages)
    return PagePairs(kept, moved, list(fresh), list(gone))


def _take(gone: _Pages, fresh: _Pages, key: Callable[[str, StoredText], object]) -> dict[str, str]:
    waiting = defaultdict(list)
    for url, text in fresh.items():
        waiting[key(url, text)].append(url)
    pairs = {url: waiting[name].pop(0) for url, text in gone.items() if waiting[name := key(url, text)]}
    for before, after in pairs.items():
        del gone[before], fresh[after]
    return pairs


def _drop_duplicates(loose: _Pages, paired: _Pages) -> None:
    known = {(page_key(url), text.hash) for url, text in paired.items()}
    for url in [url for url, text in loose.items() if (page_key(url), text.hash) in known]:
        del loose[url]


def _take_similar(gone: _Pages, fresh: _Pages, old: _Pages, new: _Pages) -> dict[str, str]:
    if not gone or not fresh:
        return {}
    before, after = _distinctive(old), _distinctive(new)
    holders = defaultdict(set)
    for url in fresh:
        for value in after[url]:
            holders[value].add(url)
    scored = []
    for url in gone:
        for other in {holder for value in before[url] for holder in holders[value]}:
            # A page that was much rewritten as it moved can still be known by its name.
            same_name = page_key(url).rpartition("/")[2] == page_key(other).rpartition("/")[2]
            score = sketch.resemblance(before[url], after[other]) + 0.3 * same_name
            if score >= 0.4:
                scored.append((-score, url, other))
    pairs = {}
    for _, url, other in sorted(scored):
        if url in gone and other in fresh:
            pairs[url] = other
            del gone[url], fresh[other]
    return pairs


def _distinctive(pages: _Pages) -> dict[str, set[str]]:
    """Sketches without the banners and footers that many pages share."""
    values = {url: sketch.values(text.sketch) for url, text in pages.items()}
    counts = Counter(value for sketched in values.values() for value in sketched)
    most = max(1, min(len(pages) // 3, 20))
    return {url: {value for value in sketched if counts[value] <= most} for url, sketched in values.items()}
