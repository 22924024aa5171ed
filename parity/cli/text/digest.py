"""The body of the weekly pull request: what a reviewer must decide, in the order of its weight."""

import re
from collections.abc import Sequence

from parity.actions.review.digest import Digest, DigestCell
from parity.escaping import at_text, href, md
from parity.model.base import counted

# GitHub refuses a body of over 65,536 characters. Three sections and a workflow's own lines fit in that.
_CELLS_BYTES, _LIST_BYTES = 40_000, 8_000
_CELLS, _STARS, _SUBJECTS = 20, 30, 10
_SENTENCE = 300
# What GitHub would turn into a mention, or into a reference that can close an issue.
_LIVE = re.compile(r"@(?=\w)|(?:#|\bGH-)(?=\d)|:(?=//)", re.I)


def body(digest: Digest) -> str:
    cells = [_cell_text(cell) for cell in digest.cells]
    stars = [f"- {item.star}: **{_text(item.row)}** ({_text(item.why)})" for item in digest.changes]
    subjects = [f"- {_linked(item.title, item.page)} ({_names(item.peers)})" for item in digest.subjects]
    sections = [
        _section("Cells to decide", cells, _CELLS, _CELLS_BYTES, "parity review"),
        _section("Stars", stars, _STARS, _LIST_BYTES, "parity digest --json"),
        _section("New subjects", subjects, _SUBJECTS, _LIST_BYTES, "parity gaps"),
    ]
    if not any(sections):
        return f"Nothing that matters changed: no cell to decide, star or subject is new. {_rest(digest)}".strip()
    step = "To decide: check out this branch, run `parity review` and `parity build`, and push." if cells else ""
    return "\n\n".join(filter(None, [*sections, step, _rest(digest)]))


def _section(title: str, items: Sequence[str], limit: int, room: int, command: str) -> str:
    shown = []
    for item in items[:limit]:
        room -= len(item.encode()) + 1
        if room >= 0:
            shown.append(item)
    more = [f"- and {len(items) - len(shown):,} more: `{command}`"] if len(shown) < len(items) else []
    return "\n".join([f"### {title}: {len(items):,}", "", *shown, *more]) if items else ""


def _cell_text(cell: DigestCell) -> str:
    star = ", which cost a star" if cell.cost_a_star else ""
    lines = [f"- **{_text(cell.row)}** at **{_text(cell.peer)}** (`{cell.verdict}`{star}): {_text(cell.reason)}"]
    lines += [f"  - {label}: {_text(text)}" for label, text in (("was", cell.was), ("now", cell.now)) if text]
    for lead in cell.leads:
        lines.append(f"  - {_linked(lead.heading or lead.page, at_text(lead.page, lead.text))}: {_text(lead.text)}")
    return "\n".join(lines)


def _rest(digest: Digest) -> str:
    sentences = (
        digest.waiting and f"Still waiting from before: {counted(digest.waiting, 'cell')}.",
        digest.incomplete and f"Not read in full: {_names(digest.incomplete)}.",
        digest.not_read and f"Not read again: {_names(digest.not_read)}.",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def _names(peers: Sequence[str]) -> str:
    return _text(", ".join(peers))


def _linked(label: str, url: str) -> str:
    return f"[{_text(label)}]({target})" if (target := href(url)) else _text(label)


def _text(text: str) -> str:
    clipped = text if len(text) <= _SENTENCE else f"{text[:_SENTENCE]} …"
    return md(_LIVE.sub("\\g<0>\u200b", clipped))
