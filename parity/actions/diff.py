"""What changed in a peer's docs, and first of all which readings it touches."""

from datetime import date
from pathlib import Path

from msgspec.structs import asdict

from parity.actions.dossier import Dossier
from parity.errors import ParityError, suggest
from parity.evidence import hold
from parity.evidence.corpus import Corpus
from parity.evidence.diff import Difference, difference
from parity.judge.cells import judge_cell
from parity.judge.facts import PeerFacts
from parity.model.base import Value
from parity.project.load import Project


class Touched(Value, frozen=True):
    row: str
    verdict: str
    state: str
    what: str
    was: str = ""
    now: str = ""


class Drift(Difference, frozen=True):
    peer: str
    readings: tuple[Touched, ...]


def diff(root: Path, name: str, old: str = "", new: str = "") -> Drift:
    dossier = Dossier(Project(root), name)
    ids = dossier.library.ids
    if not ids:
        raise ParityError(f"{name} has not been read", hint=f"parity read {name}")
    for given in filter(None, (old, new)):
        if given not in ids:
            raise ParityError(f"{name} has no snapshot {given!r}", hint=suggest(given, ids))
    return drift(dossier, old or ids[-2:][0], new or ids[-1])


def drift(dossier: Dossier, old: str, new: str) -> Drift:
    before, after = dossier.library.corpus(old), dossier.library.corpus(new)
    changes = difference(before, after)
    touched = _touched(dossier, after, changes) if old != new else []
    return Drift(**asdict(changes), peer=dossier.id, readings=tuple(touched))


def _touched(dossier: Dossier, after: Corpus, changes: Difference) -> list[Touched]:
    rows = {name: row for name, row in dossier.project.rows.items() if name in dossier.peer.readings}
    facts = dossier.facts()
    if after is not dossier.corpus:
        readings = {name: dossier.peer.readings[name] for name in rows if hold.can_be_held(dossier.peer.readings[name])}
        held = {
            name: hold.hold(item, rows[name], after, commit_text=dossier.commit_text) for name, item in readings.items()
        }
        results = {name: result for name, result in held.items() if result}
        facts = PeerFacts(dossier.id, dossier.peer, dossier.commit_text, after.snapshot, results)
    altered = {*changes.added, *changes.removed, *changes.changed, *changes.uncompared}
    altered |= {url for move in changes.moved for url in (move.old, move.new)}
    touched = []
    for name, row in rows.items():
        reading, result = dossier.peer.readings[name], facts.results.get(name)
        cell = judge_cell(name, row, facts, dossier.project.settings, date.min)
        pages = [(item.page, cited.page) for item, cited in zip(reading.evidence, cell.evidence, strict=True)]
        fresh = [page for page in cell.hits if page.new and page.page in altered]
        if result and cell.cause == "stale-quote" and altered.intersection(*pages[result.item :][:1]):
            was = cell.evidence[result.item]
            touched.append(Touched(name, cell.verdict, cell.state, cell.reason, was.sentence or was.quote, result.now))
        elif cell.verdict == "no" and (cell.state == "unread" or (cell.cause == "stale-no" and altered)):
            now = "".join(f"{page.page} {' '.join(page.sentences[:1])}" for page in fresh[:1])
            touched.append(Touched(name, cell.verdict, cell.state, cell.reason, now=now.strip()))
        elif cell.state == "standing" and (moves := [now for was, now in pages if was != now and now in altered]):
            touched.append(Touched(name, cell.verdict, cell.state, f"the cited sentence moved to {moves[0]}"))
    return sorted(touched, key=lambda item: item.state == "standing")
