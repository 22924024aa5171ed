"""Which sentence became which, where one page is split in two ways."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from parity.evidence import quotes
from parity.text.page import Page
from parity.text.sentences import fingerprint


def overlaps(old: Page, new: Page) -> Iterator[tuple[str, str]]:
    """Each old sentence with each new one that has some of its words, in page order."""
    before, after = ([text for passage in page.passages for text in passage.sentences] for page in (old, new))
    for change, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if change == "equal":
            yield from zip(before[a:b], after[c:d], strict=True)
        elif change == "replace":
            was, now = (
                [(word, text) for text in texts for word in quotes.words(text)] for texts in (before[a:b], after[c:d])
            )
            matcher = SequenceMatcher(None, [word for word, _ in was], [word for word, _ in now], autojunk=False)
            for start, other, size in matcher.get_matching_blocks():
                yield from ((was[start + step][1], now[other + step][1]) for step in range(size))


def successors(old: Page, new: Page, prints: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(now for was, now in overlaps(old, new) if fingerprint(was) in prints))
