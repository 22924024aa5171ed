"""The body of the weekly pull request: what a reviewer must decide, most important first."""

import re
from collections.abc import Sequence

from parity.actions.review.digest import ClearedAlarm, Digest, DigestCell, DigestDraft
from parity.escaping import at_text, href, md
from parity.model.base import counted

# GitHub refuses a body of over 65,536 characters. These limits leave room for a workflow's own lines.
_CELLS_BYTES, _LIST_BYTES = 22_000, 6_000
_MAX_CELLS, _MAX_STARS, _MAX_SUBJECTS = 20, 30, 10
_MAX_CHARS = 300
# What GitHub would turn into a mention, a link, or a reference that can close an issue.
_GITHUB_REFERENCE = re.compile(r"@(?=\w)|(?:#|\bGH-)(?=\d)|:(?=//)|www(?=\.)", re.I)
_NEXT_STEP = "To decide: check out this branch, run `parity review` and `parity build`, and push."


def body(digest: Digest) -> str:
    cells = [_cell_text(cell) for cell in digest.cells]
    stars = [f"- {item.star}: **{_escaped(item.row)}** ({_escaped(item.why)})" for item in digest.changes]
    subjects = [f"- {_linked(item.title, item.page)} ({_names(item.peers)})" for item in digest.subjects]
    drafts = [_draft_text(item) for item in digest.drafts]
    cleared = [f"- {_cell_name(item)}, by {_escaped(item.by)}: {_escaped(item.note)}" for item in digest.cleared]
    sections = [
        _section("Drafts that would change a cell", drafts, _MAX_CELLS, _CELLS_BYTES, "parity review --changed"),
        _section("Cells to decide", cells, _MAX_CELLS, _CELLS_BYTES, "parity review"),
        _section("Stars", stars, _MAX_STARS, _LIST_BYTES, "parity digest --json"),
        _section("New subjects", subjects, _MAX_SUBJECTS, _LIST_BYTES, "parity gaps"),
        _section("Alarms that a model cleared", cleared, _MAX_CELLS, _LIST_BYTES, "parity digest --json"),
    ]
    if not any(sections):
        return f"Nothing that matters changed: no new cell to decide, star or subject. {_footer(digest)}".strip()
    step = _NEXT_STEP if cells or drafts else ""
    return "\n\n".join(filter(None, [*sections, step, _footer(digest)]))


def _section(title: str, items: Sequence[str], limit: int, bytes_left: int, command: str) -> str:
    shown = []
    for item in items[:limit]:
        bytes_left -= len(item.encode()) + 1
        if bytes_left >= 0:
            shown.append(item)
    more = [f"- and {len(items) - len(shown):,} more: `{command}`"] if len(shown) < len(items) else []
    return "\n".join([f"### {title}: {len(items):,}", "", *shown, *more]) if items else ""


def _cell_name(cell: DigestCell | DigestDraft | ClearedAlarm) -> str:
    return f"**{_escaped(cell.row)}** at **{_escaped(cell.peer)}**"


def _draft_text(item: DigestDraft) -> str:
    draft, was = item.draft, "no verdict" if item.was == "unread" else f"`{item.was}`"
    warning = ", which failed the controls" if draft.failed_controls else ""
    lines = [f"- {_cell_name(item)}: {was} → `{draft.verdict}`, by {_escaped(draft.by)}{warning}"]
    if draft.quote:
        lines.append(f"  - {_linked(draft.page, at_text(draft.page, draft.quote))}: {_escaped(draft.quote)}")
    return "\n".join([*lines, *([f"  - its note: {_escaped(draft.note)}"] if draft.note else [])])


def _cell_text(cell: DigestCell) -> str:
    star = ", which cost a star" if cell.cost_a_star else ""
    lines = [f"- {_cell_name(cell)} (`{cell.verdict}`{star}): {_escaped(cell.reason)}"]
    lines += [f"  - {label}: {_escaped(text)}" for label, text in (("was", cell.was), ("now", cell.now)) if text]
    for lead in cell.leads:
        lines.append(f"  - {_linked(lead.heading or lead.page, at_text(lead.page, lead.text))}: {_escaped(lead.text)}")
    return "\n".join(lines)


def _footer(digest: Digest) -> str:
    sentences = (
        digest.waiting and f"Still waiting from before: {counted(digest.waiting, 'cell')}.",
        digest.incomplete and f"Not read in full: {_names(digest.incomplete)}.",
        digest.not_read and f"Not read again: {_names(digest.not_read)}.",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def _names(peers: Sequence[str]) -> str:
    return _escaped(", ".join(peers))


def _linked(label: str, url: str) -> str:
    return f"[{_escaped(label)}]({target})" if (target := href(url)) else _escaped(label)


def _escaped(text: str) -> str:
    clipped = text if len(text) <= _MAX_CHARS else f"{text[:_MAX_CHARS]} …"
    return md(_GITHUB_REFERENCE.sub("\\g<0>\u200b", clipped))
