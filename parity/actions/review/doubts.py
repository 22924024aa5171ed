"""The `no` and `part` cells that the docs seem to contradict. It changes no verdict."""

import shlex
from itertools import chain, islice
from pathlib import Path
from typing import Literal

from parity import progress
from parity.clock import today
from parity.model.base import Value
from parity.model.leads import CLOSE, TERMS_ONLY, Lead, distinct
from parity.model.peers import Reading
from parity.model.verdicts import NEGATIVE
from parity.project.facts import each_peer
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.search.leads import Leads
from parity.search.query import Query
from parity.search.wording import phrases

_LEADS = 3
# A peer that has part of a thing will have text that is close to the whole thing.
_EXPECTED_OF_A_PART = 0.1


class Doubt(Value, frozen=True):
    """`doubt` is from 0 to 1. `next` is the command to run if the best lead is right, and `otherwise` if none is.

    `match` says what the best lead has: one of the row's `terms`, some of its `words`, or only `likeness`. In the last
    case, `next` is a search.
    """

    row: str
    peer: str
    verdict: str
    state: str
    note: str
    doubt: float
    leads: tuple[Lead, ...]
    next: str
    otherwise: str
    match: Literal["terms", "words", "likeness"]


class Doubts(Value, frozen=True):
    """`searched` counts the cells that were checked against the docs."""

    doubts: tuple[Doubt, ...]
    searched: int
    warnings: tuple[str, ...]


def doubts(root: Path, peer: str = "") -> Doubts:
    project = Project(root)
    found, searched, warnings = [], 0, []
    for state in each_peer(project, peer):
        readings = {row: item for row, item in state.peer.readings.items() if item.verdict in NEGATIVE}
        cells = [(row, readings[row]) for row in project.rows if row in readings]
        if cells and (obstacle := state.lacks_text):
            warnings.append(f"{obstacle.cause}; next: {obstacle.next}")
            continue
        for row, reading in progress.track(cells, f"{state.id}: searching"):
            query = Query.for_lack(project.rows[row], reading)
            leads = Leads(state.text(), query)
            searched += 1
            if leads.foreign:
                warnings.append(f"{state.id}: {TERMS_ONLY}")
            if doubt := _doubt(state, row, reading, query, leads):
                found.append(doubt)
    return Doubts(tuple(sorted(found, key=lambda item: -item.doubt)), searched, tuple(dict.fromkeys(warnings)))


def _doubt(state: PeerState, row: str, reading: Reading, query: Query, leads: Leads) -> Doubt | None:
    def is_cited(lead: Lead) -> bool:
        return any(item.quote in lead.text for item in reading.evidence)

    expected = _EXPECTED_OF_A_PART if reading.verdict == "part" else 0
    # A hit that a reviewer has answered is no reason for doubt by itself.
    unanswered_hit = reading.verdict == "no" and (leads.foreign or not reading.intact) and leads.has_few_hits
    if leads.closest - expected < CLOSE and not unanswered_hit:
        return None
    strength, named = leads.strongest(phrases(state.project.rows[row].description), _LEADS)
    best = distinct((lead for lead in chain(named[:1], islice(leads, 3 * _LEADS)) if not is_cited(lead)), _LEADS)
    if not best or (reading.evidence and not unanswered_hit and max(lead.closeness for lead in best) < CLOSE):
        return None
    best = tuple(sorted(best, key=lambda lead: _match(lead, query) == "likeness"))
    match, mark = _match(best[0], query), ["parity", "mark", row, state.id]
    step = [*mark, "ships", "--page", best[0].page, f"--quote={best[0].text}"]
    if match == "likeness":
        step = ["parity", "search", state.id, "--row", row]
    otherwise = [*mark, reading.verdict, *(["--quote", "..."] if reading.verdict == "part" else []), "--note", "..."]
    cell, doubt = state.cell(row, today()), round(max(0, strength - expected), 3)
    return Doubt(
        row, state.id, cell.verdict, cell.state, cell.note, doubt, best, shlex.join(step), shlex.join(otherwise), match
    )


def _match(lead: Lead, query: Query) -> Literal["terms", "words", "likeness"]:
    text = f"{lead.heading.rpartition(' > ')[2]}. {lead.text}"
    return "terms" if query.matcher.spans(text) else "words" if query.is_named_in(text) else "likeness"
