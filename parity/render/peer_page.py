from collections.abc import Iterator

from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer
from parity.render import words
from parity.render.markdown import bullets, row_link, table
from parity.render.safe import link, md


def peer_page(matrix: Matrix, peer: MatrixPeer) -> Iterator[str]:
    yield f"# {md(peer.name)}"
    yield "[Back to the matrix](../index.md)"
    yield from _scope(peer)
    yield "## Not read"
    rows = [(link(page.url, page.url), page.state, md(f"{page.reason}: {page.detail}")) for page in peer.unread]
    yield table(["page", "state", "why"], rows) if rows else "None." if peer.snapshot else "Everything."
    yield "## Exclusions"
    excluded = [(md(item.pattern), md(item.reason), item.pages or "matches nothing") for item in peer.exclusions]
    yield table(["pages", "reason", "links"], excluded) if excluded else "None."
    yield from _head_to_head(matrix, peer)
    yield from _history(matrix, peer)


def _scope(peer: MatrixPeer) -> Iterator[str]:
    yield "## What was read"
    yield bullets(
        link(item.url, item.url) + (f" at commit {md(item.commit)}" if item.commit else "") for item in peer.sources
    )
    if peer.include:
        yield f"Besides the docs, these files are in scope: {md(', '.join(peer.include))}"
    if not peer.snapshot:
        yield f"Nothing yet: {peer.shortfall}."
        return
    missing = "not recorded" if peer.recording else "dead or needed a login"
    yield (
        f"Read on {words.read_date(peer)}: {counted(peer.read, 'page')} read, {peer.failed} failed, "
        f"{peer.outside} outside and {peer.excluded} excluded. "
        f"Snapshot {md(peer.snapshot)} is {md(words.completeness(peer))}."
    )
    yield bullets(
        [
            f"Read although no index lists them: {peer.found}",
            f"Other links that were {missing}: {peer.dead_links}",
            f"Sitemap pages in other folders, which are out of scope: {peer.other_folders}",
        ]
    )


def _head_to_head(matrix: Matrix, peer: MatrixPeer) -> Iterator[str]:
    score = peer.head_to_head
    known = len(score.ahead) + len(score.level) + len(score.behind)
    yield "## Head to head"
    yield (
        f"Over the {counted(known, 'row')} where both sides are known, {md(matrix.name)} is "
        f"ahead on {len(score.ahead)}, level on {len(score.level)} and behind on {len(score.behind)}."
    )
    groups = {
        "Ahead": score.ahead,
        "Level": score.level,
        "Behind": score.behind,
        "Left out, as one side is not known": score.left_out,
    }
    yield bullets(
        f"{label}: {', '.join(row_link(row, '../') for row in rows)}" for label, rows in groups.items() if rows
    )


def _history(matrix: Matrix, peer: MatrixPeer) -> Iterator[str]:
    order = {row.id: position for position, row in enumerate(matrix.rows)}
    events = sorted((event for event in peer.history if event.row in order), key=lambda event: order[event.row])
    yield "## How each cell changed"
    rows = [
        (
            row_link(item.row, "../"),
            item.date,
            md(item.snapshot),
            item.verdict if item.state == "standing" else item.state,
            md(why),
        )
        for item in events
        for why in [
            item.reason or f"reviewed by {item.by or 'someone unnamed'} on {item.reviewed or 'an unknown date'}"
        ]
    ]
    yield table(["row", "date", "snapshot", "became", "why"], rows) if rows else "No reading has been made."
