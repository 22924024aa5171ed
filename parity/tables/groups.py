"""Tells which tables are parts or copies of each other, and how much a group of them looks like a comparison."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from parity.tables import names
from parity.tables.layout import Layout, has_sign, name_of
from parity.tables.meaning import verdict_of

_COMPARISON = re.compile(
    r"compar|\bvs\b|versus|alternative|competit|similar|vergleich|confronto|сравнен|对比|對比|比较|比較|비교", re.I
)
_FEATURES = re.compile(r"features?|capabilit(?:y|ies)", re.I)
_SUPPORT = re.compile(r"platform|compatib|supported|install|download|requirement|平台|対応環境", re.I)
_PLATFORM = re.compile(
    r"(?:linux|windows|mac ?os|os ?x|\w*bsd|android|ios|ubuntu|debian|wasm|x86|amd64|arm|aarch64|chrome|firefox|safari"
    r"|edge|opera"
    r"|python|node|v?\d+\.[\dx])(?![a-z-])",
    re.I,
)


def peer_names(layout: Layout) -> list[str]:
    return [names.without_brackets(name_of(layout.header[at])) for at in layout.products]


def peer_keys(*layouts: Layout) -> set[str]:
    return {names.key(name) for layout in layouts for name in peer_names(layout)}


def title_keys(*layouts: Layout) -> Counter[str]:
    return Counter(names.key(entry.title) for layout in layouts for entry in layout.entries)


def mostly_in(layout: Layout, titles: Counter[str]) -> bool:
    return 2 * (title_keys(layout) & titles).total() > len(layout.entries)


def cell_count(group: Sequence[Layout]) -> int:
    return sum(len(layout.entries) * len(layout.products) for layout in group)


def belong_together(one: Layout, other: Layout) -> bool:
    """One comparison is often split under several headings, with the same products in each part."""
    ones, others = ({names.key(names.without_version(name)) for name in peer_names(it)} for it in (one, other))
    alike = one.transposed == other.transposed and (one.similarity > 1) == (other.similarity > 1)
    shared, either = len(ones & others), len(ones | others)
    return alike and (3 * shared > 2 * either or 2 * shared > either > 4)


def overlap(one: Layout, other: Layout) -> bool:
    """Whether two tables say something about mostly the same cells."""
    shared = (title_keys(one) & title_keys(other)).total()
    return 2 * shared > min(len(one.entries), len(other.entries)) and bool(peer_keys(one) & peer_keys(other))


def copies_in(group: Sequence[Layout]) -> list[Layout]:
    """The tables that repeat each other. A few common rows in the parts of a long comparison do not count."""
    titles = title_keys(*group)
    repeats = 3 * (titles.total() - len(titles)) >= len(titles)
    pairs = [
        pair
        for pair in combinations(group, 2)
        if repeats and overlap(*pair) and 3 * len(title_keys(*pair)) > len(titles)
    ]
    return [layout for layout in group if any(layout in pair for pair in pairs)]


def is_plausible(group: Sequence[Layout]) -> bool:
    """A table of figures is a benchmark, whatever its heading."""
    return (_has_verdicts(group) or _has_comparison_heading(group)) and not _has_figures(group)


def doubt_about(group: Sequence[Layout]) -> str:
    """Why a table that names us may still be no comparison. Many list platforms, versions, options or timings."""
    first, texts = group[0], [cell.text for layout in group for cell in layout.peer_cells]
    is_whole_file = not any(first.grid.syntax.lines_above(first.grid))
    if is_whole_file or _has_comparison_heading(group) or any(_FEATURES.fullmatch(it.text) for it in first.header):
        return ""
    if _has_platforms(group) and _SUPPORT.search(first.grid.heading):
        return "it lists platforms or versions"
    # A picture before other words, as in a table of contents, is no verdict.
    verdicts = [text for text in texts if verdict_of(text, {}) or (has_sign(text) and " " not in text)]
    if len(verdicts) >= min(3, len(texts)):
        return ""
    if _has_figures(group):
        return "it has figures or versions, and no yes or no"
    if not names_us(group):
        return "it only mentions your product, and has no yes or no"
    return "it has only one capability, and no yes or no" if len(title_keys(*group)) < 2 else ""


def is_about_products(group: Sequence[Layout]) -> bool:
    """A table of platforms or versions has ticks too."""
    return _has_comparison_heading(group) or not (_has_platforms(group) or _SUPPORT.search(group[0].grid.heading))


def names_us(group: Sequence[Layout]) -> bool:
    """A heading that only mentions us is weak evidence."""
    return any(layout.similarity > 1 for layout in group) or _has_comparison_heading(group)


def is_announced(group: Sequence[Layout]) -> bool:
    return _has_comparison_heading(group) and _has_verdicts(group)


def _has_verdicts(group: Sequence[Layout]) -> bool:
    texts = [cell.text for layout in group for cell in layout.peer_cells]
    return sum(map(has_sign, texts)) >= min(3, len(texts)) > 0


def _has_platforms(group: Sequence[Layout]) -> bool:
    sides = (peer_names(group[0]), [entry.title for layout in group for entry in layout.entries])
    return any(2 * sum(bool(_PLATFORM.match(name)) for name in side) > len(side) for side in sides)


def _has_figures(group: Sequence[Layout]) -> bool:
    figures = [bool(re.match(r"\W*\d", cell.text)) for layout in group for cell in layout.peer_cells]
    return 2 * sum(figures) >= len(figures)


def _has_comparison_heading(group: Sequence[Layout]) -> bool:
    return any(_COMPARISON.search(layout.grid.heading) for layout in group)
