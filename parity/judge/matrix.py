"""Builds the matrix: a pure function of the files, the witness outcomes and a date."""

import logging
from collections.abc import Mapping, Sequence
from datetime import date

import msgspec
from msgspec.structs import replace

from parity import __version__
from parity.judge.cells import judge_cell
from parity.judge.facts import Facts, PeerFacts
from parity.judge.rows import head_to_head, judge_row
from parity.model.addresses import covers
from parity.model.base import SCHEMA, digest
from parity.model.matrix import (
    Cell,
    Coverage,
    Excluded,
    Matrix,
    MatrixPeer,
    MatrixRow,
    Method,
    Source,
    Summary,
    TopicStatus,
    Unread,
)
from parity.model.outcomes import WitnessState
from parity.model.snapshot import Entry, Snapshot
from parity.model.unread import REASONS

_log = logging.getLogger(__name__)


def judge(facts: Facts, witnesses: Mapping[str, WitnessState], as_of: date) -> Matrix:
    settings = facts.settings
    rows = []
    for name, row in facts.rows.items():
        cells = {peer.id: judge_cell(name, row, peer, settings, as_of) for peer in facts.peers}
        rows.append(judge_row(name, row, witnesses[name], cells))
    return Matrix(
        schema=SCHEMA,
        version=__version__,
        name=facts.name,
        about=settings.about,
        as_of=as_of,
        seal=seal(facts, witnesses, as_of),
        summary=_summary(rows),
        method=msgspec.convert(settings, Method, from_attributes=True),
        rows=tuple(rows),
        peers=tuple(_matrix_peer(peer, rows) for peer in facts.peers),
        coverage=_coverage(facts, rows),
        accepted=facts.accepted,
        comparisons=facts.comparisons,
    )


def rejudge(matrix: Matrix, facts: Facts, witnesses: Mapping[str, WitnessState], as_of: date) -> Matrix:
    """What `judge` would give for other witnesses, acceptances or another date. It reuses the matrix's cells."""
    if (matrix.witnesses, matrix.as_of, matrix.accepted) == (witnesses, as_of, facts.accepted):
        return matrix
    cells = (cell for row in matrix.rows for cell in row.cells.values())
    if as_of != matrix.as_of and any(_age_matters(cell, as_of) for cell in cells):
        return judge(facts, witnesses, as_of)
    rows = tuple(judge_row(row.id, facts.rows[row.id], witnesses[row.id], row.cells) for row in matrix.rows)
    return replace(
        matrix,
        as_of=as_of,
        seal=seal(facts, witnesses, as_of),
        summary=_summary(rows),
        rows=rows,
        peers=tuple(replace(peer, head_to_head=head_to_head(rows, peer.id)) for peer in matrix.peers),
        accepted=facts.accepted,
    )


def _age_matters(cell: Cell, other_day: date) -> bool:
    return cell.cause in ("stale-age", "stale-review", "stale-trial") or (cell.expires or date.max) < other_day


def newest_date(facts: Facts) -> date:
    return max((peer.snapshot.date for peer in facts.peers if peer.snapshot), default=date.min)


def seal(facts: Facts, witnesses: Mapping[str, WitnessState], as_of: date) -> str:
    """Hashes the parsed inputs, so that comments, line ends and a BOM do not change the seal."""
    peers = [
        (peer.id, peer.peer, peer.snapshot and peer.snapshot.key, peer.results, peer.history) for peer in facts.peers
    ]
    files = (facts.name, facts.settings, list(facts.rows.items()), facts.topics, facts.accepted, facts.comparisons)
    return digest(files, peers, dict(witnesses), as_of, length=64)


def explain(matrix: Matrix) -> None:
    """Logs the reason for each cell's state and each row's star."""
    for row in matrix.rows:
        for peer, cell in row.cells.items():
            basis = "a person tried it" if cell.tried else f"its evidence holds in the text of {cell.read}"
            why = cell.reason or f"{basis}, and it counts until {cell.expires}"
            _log.info("%s at %s: `%s` is %s: %s", row.id, peer, cell.verdict, cell.state, why)
        if row.star:
            _log.info("%s: a star: it is witnessed, and every peer's cell is a standing `no`", row.id)
        else:
            _log.info("%s: no star: %s", row.id, "; ".join(row.withheld))


def _summary(rows: Sequence[MatrixRow]) -> Summary:
    cells = [cell for row in rows for cell in row.cells.values()]
    return Summary(
        rows=len(rows),
        witnessed=sum(row.witness == "witnessed" for row in rows),
        absent=sum(row.witness == "absent" for row in rows),
        stars=sum(row.star for row in rows),
        stars_claimed=sum(row.star_claimed for row in rows),
        rows_with_unread=sum(any(cell.state == "unread" for cell in row.cells.values()) for row in rows),
        gaps=sum(row.gap for row in rows),
        stars_withheld=sum(row.in_reach for row in rows),
        stale=sum(cell.state == "stale" for cell in cells),
        unsourced=sum(cell.state == "unsourced" for cell in cells),
        model_labelled=sum(cell.model_labelled for cell in cells),
    )


def _coverage(facts: Facts, rows: Sequence[MatrixRow]) -> Coverage:
    urls = [entry.url for peer in facts.peers if peer.snapshot for entry in peer.snapshot.entries]
    topics, covered = [], set()
    for name, topic in facts.topics.items():
        pages = {url for url in urls if any(covers(pattern, url) for pattern in topic.pages)}
        covered |= pages
        # A topic whose row was removed needs a row again.
        status = "owed" if topic.row and topic.row not in facts.rows else topic.status
        topics.append(TopicStatus(name, status, topic.row if status == "row" else "", topic.left_out, len(pages)))
    statuses = [topic.status for topic in topics]
    uncovered = {peer.id: _uncovered(peer, rows, covered) for peer in facts.peers}
    return Coverage(statuses.count("row"), statuses.count("owed"), statuses.count("left-out"), tuple(topics), uncovered)


def _uncovered(peer: PeerFacts, rows: Sequence[MatrixRow], covered: set[str]) -> tuple[str, ...]:
    if not peer.snapshot:
        return ()
    pages = peer.snapshot.pages
    cited = {item.page for row in rows for item in row.cells[peer.id].evidence}
    cited |= {entry.url for url in cited - pages.keys() if (entry := peer.snapshot.entry(url))}
    # Compare by hash, so that the same text at another address also counts as covered.
    done = {text.hash for url, text in pages.items() if url in cited or url in covered or url in peer.matched}
    return tuple(url for url, text in pages.items() if text.kind == "page" and text.hash not in done)


def _matrix_peer(facts: PeerFacts, rows: Sequence[MatrixRow]) -> MatrixPeer:
    peer, snapshot = facts.peer, facts.snapshot
    sources = {source.url: source for source in snapshot.manifest.sources} if snapshot else {}
    excluded = [entry.url for entry in snapshot.entries if entry.state == "excluded"] if snapshot else []
    summary = MatrixPeer(
        id=facts.id,
        name=peer.name or facts.id,
        sources=tuple(_source(url, sources.get(url)) for url in peer.sources),
        include=peer.include,
        shortfall="it has not been read" if peer.sources else "it has no sources",
        exclusions=tuple(
            Excluded(item.pattern, item.reason, sum(covers(item.pattern, url) for url in excluded))
            for item in peer.exclusions
        ),
        head_to_head=head_to_head(rows, facts.id),
        history=facts.history,
        ref=peer.ref,
        paths=peer.paths,
    )
    if not snapshot:
        return summary
    return replace(
        summary,
        shortfall=snapshot.shortfall,
        snapshot=snapshot.id,
        date=snapshot.date,
        recording=snapshot.manifest.recording,
        complete=snapshot.complete,
        read=snapshot.counts["read"],
        failed=snapshot.counts["failed"],
        outside=snapshot.counts["outside"],
        excluded=snapshot.counts["excluded"],
        found=sum(entry.state == "read" for entry in snapshot.entries if entry.found),
        dead_links=snapshot.manifest.dead_links,
        other_folders=snapshot.manifest.other_folders,
        unread=tuple(
            Unread(entry.url, entry.state, entry.reason, entry.detail, entry.pages) for entry in snapshot.unread
        ),
        version=snapshot.manifest.version,
        left_out=_excluded_by_rules(snapshot),
        answered={
            entry.url: entry.final for entry in snapshot.entries if entry.text and entry.final not in ("", entry.url)
        },
    )


def _source(url: str, read: Entry | None) -> Source:
    return Source(url, read.commit, read.scope, read.address if read.text else "") if read else Source(url, "")


def _excluded_by_rules(snapshot: Snapshot) -> tuple[Excluded, ...]:
    pages = {rule: {entry.url: entry.pages for entry in snapshot.entries if entry.rule == rule} for rule in REASONS}
    return tuple(
        Excluded("", REASONS[rule], sum(found.values()), rule, tuple(found)) for rule, found in pages.items() if found
    )
