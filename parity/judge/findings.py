"""Turns a matrix into errors and warnings, each pointing at a key in the user's files."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from parity.documents.sentences import fingerprint
from parity.judge.cells import reopened_by
from parity.judge.duplicates import duplicate_findings
from parity.judge.facts import Facts, PeerFacts
from parity.judge.rows import star_obstacle, why_open
from parity.model.findings import Finding, KeyPath, finding
from parity.model.matrix import Cell, Matrix, MatrixPeer
from parity.model.outcomes import Outcome
from parity.model.peers import Reading, peer_file
from parity.model.results import Result
from parity.model.rows import ROWS_FILE, TOPICS_FILE, Row
from parity.model.verdicts import VERDICTS

_WITNESS_FIXES = {
    "failing": "fix the test or the feature",
    "missing": "correct the name, or pass the report that has it with --junit",
    "skipped": "make the test run here, or pass CI's report with --junit; if CI runs it, add --keep-witnesses",
    "flaky": "make the test pass every time",
    "vacuous": "assert on something that only the real feature can do",
}


def findings(facts: Facts, matrix: Matrix, outcomes: Mapping[str, Outcome]) -> Iterator[Finding]:
    yield from _witness_findings(facts.rows, outcomes)
    for peer, summary in zip(facts.peers, matrix.peers, strict=True):
        yield from _peer_findings(facts, peer, summary)
        for row in matrix.rows:
            cell = row.cells[peer.id]
            if cell.cause:
                yield _cell_finding(row.id, peer, cell)
            elif cell.state == "standing" and (cell.notices or cell.unanswered):
                yield _standing_finding(row.id, peer, cell)
    yield from duplicate_findings(facts.rows)
    for topic in matrix.coverage.topics:
        name = facts.topics[topic.id].row
        if not topic.pages or (name and name not in facts.rows):
            message = f"{topic.id}: " + (f"its row {name!r} does not exist" if topic.pages else "it matches no page")
            yield finding("unused-topic", TOPICS_FILE, message, "correct or delete the topic", key=("topics", topic.id))


def _witness_findings(rows: Mapping[str, Row], outcomes: Mapping[str, Outcome]) -> Iterator[Finding]:
    reported = {""}
    for name, outcome in outcomes.items():
        key = ("rows", name, "witness" if rows[name].witness else "command")
        if outcome.state in _WITNESS_FIXES:
            message = f"{name}: the witness is {outcome.state}\n  {outcome.detail}"
            yield finding(f"witness-{outcome.state}", ROWS_FILE, message, _WITNESS_FIXES[outcome.state], key=key)
        if outcome.old_report not in reported:
            reported.add(outcome.old_report)
            message = f"{name}: {outcome.old_report}, so it may not match the current code"
            yield finding("old-report", ROWS_FILE, message, "run the tests again", key=key)


def _peer_findings(facts: Facts, peer: PeerFacts, summary: MatrixPeer) -> Iterator[Finding]:
    file = peer_file(peer.id)
    if summary.shortfall:
        subject = f"snapshot {summary.snapshot} is incomplete: " if summary.snapshot else ""
        pages = "".join(f"\n  {page.url} ({page.reason})" for page in summary.unread[:3])
        fix = f"parity read {peer.id}" if peer.peer.sources else f"parity add peer {peer.id} SOURCE"
        if summary.unread:
            fix += f", or parity exclude {peer.id} URL --reason TEXT"
        message = f"{peer.id}: {subject}{summary.shortfall}{pages}"
        yield finding("incomplete-snapshot", file, message, fix, key=("sources",))
    for position, exclusion in enumerate(summary.exclusions):
        if summary.snapshot and not exclusion.pages:
            message = f"{exclusion.pattern} matches no link in snapshot {summary.snapshot}"
            key = ("exclusions", position, "pattern")
            yield finding("unused-exclusion", file, message, "delete the exclusion", key=key)
    for name in peer.peer.readings:
        if name not in facts.rows:
            fix = "rename the reading after its row, or delete it"
            yield finding("orphan-reading", file, f"{name}: there is no such row", fix, key=("readings", name))


def _cell_finding(name: str, peer: PeerFacts, cell: Cell) -> Finding:
    reading, result = peer.peer.readings[name], peer.results.get(name)
    message, fix, key = (
        f"{name}: {cell.reason}",
        f"parity review {peer.id}",
        _offending_key(reading, result, cell.cause),
    )
    if cell.cause == "stale-quote" and result:
        cited = cell.evidence[result.item]
        message += f"\n  was: {cited.sentence or cited.quote}"
        if result.now:
            message += f"\n  now: {result.now}"
    elif cell.cause == "stale-no":
        message += "".join(f"\n  {item.page}: {item.text}".removesuffix(": ") for item in reopened_by(cell)[:3])
    elif cell.cause == "stale-description":
        fix += f", or parity review --reworded {name} if its meaning is the same"
    elif cell.cause in ("stale-unverified", "stale-age"):
        fix = f"parity read {peer.id}"
        if cell.cause == "stale-unverified" and peer.snapshot:
            fix = f"parity build; if the text is not on disk, first {fix}"
    elif cell.cause == "stale-trial":
        fix = f"try it again, then parity mark {name} {peer.id} {reading.verdict} --tried TEXT"
    elif cell.cause in ("quote-not-found", "edited-reading"):
        fix = f"undo the edit, or parity mark {name} {peer.id} {reading.verdict} ..."
    return finding(cell.cause, peer_file(peer.id), message, fix, key=("readings", name, *key))


def _standing_finding(name: str, peer: PeerFacts, cell: Cell) -> Finding:
    file, fix, key = peer_file(peer.id), f"parity review {peer.id}", ("readings", name)
    if cell.unanswered:
        return finding("unanswered-leads", file, f"{name}: {star_obstacle(cell)}", fix, key=key)
    places = "".join(f"\n  {item.page}: {item.text}".removesuffix(": ") for item in cell.notices)
    return finding("nearby-notice", file, f"{name}: {why_open(cell)}{places}", fix, key=key)


def _offending_key(reading: Reading, result: Result | None, cause: str) -> KeyPath:
    if cause in ("quote-not-found", "stale-quote") and result:
        return "evidence", result.item, "quote"
    if cause != "edited-reading":
        return ()
    if any(replace(reading, verdict=verdict).intact for verdict in VERDICTS if verdict != reading.verdict):
        return ("verdict",)
    for position, item in enumerate(reading.evidence):
        if item.sentences and tuple(map(fingerprint, item.sentences)) != item.prints:
            return "evidence", position, "sentences"
    return ("evidence", 0, "quote") if reading.evidence else ()
