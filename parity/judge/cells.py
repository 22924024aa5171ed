"""Decides whether a verdict may be recorded, and what state a cell is in."""

import re
import unicodedata
from datetime import date, timedelta
from typing import Literal

from msgspec.structs import replace

from parity.documents.sentences import fingerprint
from parity.judge.facts import PeerFacts
from parity.judge.steps import with_next_step
from parity.model.addresses import route_of
from parity.model.base import counted
from parity.model.matrix import Cell, Citation
from parity.model.peers import Reading
from parity.model.results import CellState, Excerpt, Result
from parity.model.rows import Row
from parity.model.settings import Settings
from parity.model.snapshot import Snapshot
from parity.model.verdicts import POSITIVE, QUALIFIERS, refinement_problem

_NEW_DESCRIPTION = "the row's description has changed since the review"


def why_unsearchable(row: Row, snapshot: Snapshot) -> str:
    """Returns why a search of this snapshot cannot support a `no`, or nothing if it can."""
    if snapshot.shortfall:
        return f"snapshot {snapshot.id} is incomplete: {snapshot.shortfall}"
    return "" if row.terms else "the row has no terms to search for"


def missing_support(reading: Reading, replaces: Cell | None = None) -> str:
    """Returns what the reviewer must still provide, or nothing. `replaces` is the cell before this reading."""
    if problem := refinement_problem(reading.verdict, reading.qualifier, reading.value):
        return problem
    quotes = " ".join(item.quote for item in reading.evidence)
    if reading.tried and reading.verdict not in POSITIVE:
        return "a trial can show `ships` or `part`, but not that something is absent"
    if reading.tried and (reading.by_model or not reading.by.strip()):
        return "a trial needs the name of the person who made it"
    if reading.verdict in POSITIVE and not (quotes or reading.tried):
        return f"`{reading.verdict}` needs a quote"
    if reading.value and not (reading.tried or contains_value(quotes, reading.value)):
        return f"the value {reading.value!r} needs a quote that contains it"
    if reading.verdict == "part" and not reading.note.strip():
        return "`part` needs a note on what is lacking"
    if reading.verdict != "no" or reading.note.strip() or reading.cleared:
        return ""
    if reading.seen:
        return f"`no` needs a note that answers {counted(len(reading.seen), 'hit')} on the row's terms"
    if replaces and replaces.state == "standing" and replaces.verdict in POSITIVE:
        return f"`no` needs a note that answers the standing quote for `{replaces.verdict}`"
    return ""


def contains_value(text: str, value: str) -> bool:
    """Whether the text has each item of a value such as "Redis, SQS". "Go" is not in "Google", nor 5 in 5.1."""
    text, value = (" ".join(unicodedata.normalize("NFKC", words).casefold().split()) for words in (text, value))
    items = filter(None, (item.strip() for item in re.split(r"[,;] | / ", value)))
    return all(re.search(rf"(?<![a-z0-9])(?<!\d[.,]){re.escape(item)}(?![a-z0-9]|[.,]\d)", text) for item in items)


def is_edited(reading: Reading) -> bool:
    """Whether someone changed the reading after `mark` wrote it. Changing its verdict to `unread` is allowed."""
    if reading.verdict == "unread" or not reading.signature:
        return False
    sentences = ((tuple(map(fingerprint, item.sentences)), item.prints) for item in reading.evidence if item.sentences)
    return not reading.intact or any(found != recorded for found, recorded in sentences)


def cited_pages(reading: Reading, result: Result | None) -> tuple[str, ...]:
    """Returns the page that has each quote now or, if that is not known, the page that was cited."""
    return result.pages if result and result.pages else tuple(item.page for item in reading.evidence)


def reopened_by(cell: Cell) -> list[Excerpt]:
    """Returns the new text that reopened a `no` or a `part`: its new hits, and the passages close in meaning.

    Two hits come first, since the reason names them. The proof may still be in other words, so a passage follows.
    """
    close_pages = {lead.page for lead in cell.leads}
    pages = sorted((page for page in cell.hits if page.new), key=lambda page: page.page not in close_pages)
    hits = [Excerpt(page.page, text=text) for page in pages for text in page.sentences[: page.new] or [""]]

    def shows(lead: Excerpt, hit: Excerpt) -> bool:
        return lead.page == hit.page and hit.text in lead.text

    close_hits = [lead for lead in cell.leads if any(shows(lead, hit) for hit in hits)]
    hits = [*close_hits, *(hit for hit in hits if not any(shows(lead, hit) for lead in close_hits))]
    return list(dict.fromkeys([*hits[:2], *cell.leads, *hits]))


def judge_cell(name: str, row: Row, facts: PeerFacts, settings: Settings, as_of: date) -> Cell:
    return with_next_step(_judged(name, row, facts, settings, as_of), name, row, facts)


def _judged(name: str, row: Row, facts: PeerFacts, settings: Settings, as_of: date) -> Cell:
    reading, result = facts.peer.readings.get(name), facts.results.get(name)
    if not reading:
        return Cell("unread", "unread", "no reading")
    state, cause, reason = _state(reading, row, facts, result)
    meaning = result.meaning if result else None
    public = reading if facts.commit_text else reading.without_text()
    cell = Cell(
        reading.verdict,
        state,
        reason,
        cause,
        evidence=_citations(reading, result, facts),
        note=reading.note,
        by=reading.by,
        model_labelled=reading.by_model,
        unconfirmed=reading.verdict == "no" and (reading.drafted or (settings.require_person and reading.by_model)),
        reviewed=reading.reviewed,
        snapshot=reading.snapshot,
        read=result.read if result else None,
        terms=reading.searched_terms(row) if reading.terms and reading.verdict == "no" else (),
        hits=result.hits if result else (),
        hits_shown=reading.shown,
        leads=meaning.best if meaning else (),
        notices=result.notices if result and state == "standing" else (),
        unanswered=reading.leads if reading.verdict == "no" and not reading.note.strip() else 0,
        prompt=cause == "stale-no" and result is not None and result.status == "reorganised",
        terms_only=meaning.foreign if meaning else reading.foreign,
        qualifier=reading.qualifier if QUALIFIERS.get(reading.qualifier) == reading.verdict else "",
        value=reading.value if reading.verdict == "ships" else "",
        basis="" if state == "unsourced" or reading.verdict == "unread" else _basis(reading),
        cleared=public.cleared,
        tried=reading.tried,
        link=reading.link,
        close=reading.leads,
        dismissed=public.dismissed,
        news=_news(result, reading, facts.snapshot) if state == "unread" else "",
    )
    if state == "standing":
        cell = _apply_age_limits(cell, settings, as_of)
    if cell.state == "standing" and cell.cleared and settings.require_person and not cell.notices:
        cell = replace(cell, awaits_person=True, prompt=True)
        # A `ships` stands beside a notice anyway.
        if cell.verdict != "ships":
            return replace(cell, state="stale", cause="stale-no", reason=awaiting_confirmation(cell), expires=None)
    return cell


def _news(result: Result | None, reading: Reading, snapshot: Snapshot | None) -> str:
    """Unread pages withhold the star, but must not hide what the other pages now say."""
    if not (result and snapshot) or result.status not in ("new-hits", "new-leads", "quote-changed"):
        return ""
    return _state_from_result(result, reading, snapshot)[2]


def _basis(reading: Reading) -> Literal["person", "model", "cleared", "trial"]:
    return "trial" if reading.tried else "cleared" if reading.cleared else "model" if reading.by_model else "person"


def awaiting_confirmation(cell: Cell) -> str:
    return f"{cell.cleared[-1].by} found nothing in the new text, which a person must confirm"


def _citations(reading: Reading, result: Result | None, facts: PeerFacts) -> tuple[Citation, ...]:
    snapshot, citations = facts.snapshot, []
    for at, (page, item) in enumerate(zip(cited_pages(reading, result), reading.evidence, strict=False)):
        entry = snapshot.entry(page) if snapshot and page else None
        citations.append(
            Citation(
                page,
                item.quote,
                " ".join(item.sentences) if facts.commit_text else "",
                changelog=snapshot is not None and page in snapshot.changelogs,
                address=entry.final if entry and not route_of(page) else "",
                now=result.now if result and result.item == at else "",
            )
        )
    return tuple(citations)


def _state(reading: Reading, row: Row, facts: PeerFacts, result: Result | None) -> tuple[CellState, str, str]:
    """Returns the state before age limits apply, the id of the rule that explains it, and the reason in words."""
    if reading.verdict == "unread":
        return "unread", "", "marked unread"
    if result and result.status == "quote-not-found":
        return "unsourced", "quote-not-found", "its quote is not in the snapshot"
    if is_edited(reading):
        return "unsourced", "edited-reading", "it was changed by hand after it was marked"
    if reading.verdict == "no" and not reading.intact:
        return "unsourced", "unsourced-cell", "no search backs it"
    if need := missing_support(reading):
        return "unsourced", "unsourced-cell", need
    if reading.tried:
        return _state_of_trial(reading, row, facts.peer.version)
    if not (snapshot := facts.snapshot):
        state: CellState = "unsourced" if not reading.intact else "unread" if reading.verdict == "no" else "stale"
        return state, "unsourced-cell" if state == "unsourced" else "stale-unverified", "the peer has no snapshot"
    if reading.verdict == "no" and (obstacle := why_unsearchable(row, snapshot)):
        return ("stale", "stale-no", obstacle) if snapshot.complete else ("unread", "", obstacle)
    if (reading.question if reading.intact else result.question if result else row.question) != row.question:
        return "stale", "stale-description", _NEW_DESCRIPTION
    if not result or not snapshot.intact:
        return "stale", "stale-unverified", f"it has not been verified against the text of snapshot {snapshot.id}"
    return _state_from_result(result, reading, snapshot)


def _state_of_trial(reading: Reading, row: Row, version: str) -> tuple[CellState, str, str]:
    if not reading.intact:
        return "unsourced", "unsourced-cell", "only `parity mark --tried` can record a trial"
    if reading.question != row.question:
        return "stale", "stale-description", _NEW_DESCRIPTION
    if reading.version != version:
        return "stale", "stale-trial", f"the peer's version has changed to {version or 'none'} since it was tried"
    return "standing", "", ""


def _state_from_result(result: Result, reading: Reading, snapshot: Snapshot) -> tuple[CellState, str, str]:
    match result.status:
        case "holds":
            return "standing", "", ""
        case "new-hits":
            new = sum(page.new for page in result.hits)
            reason = f"{counted(new, 'new hit')} on its terms in snapshot {snapshot.id}"
            if result.missed:
                reason += ", in text that an earlier release of parity missed"
            return "stale", "stale-no", reason
        case "new-leads":
            new = result.meaning.leads if result.meaning else 0
            return "stale", "stale-no", f"{counted(new, 'new passage')} close in meaning in snapshot {snapshot.id}"
        case "new-language":
            return "stale", "stale-no", f"the docs are in another language in snapshot {snapshot.id}"
        case "reorganised":
            reason = f"a third or more of the pages are gone or new since snapshot {reading.snapshot}"
            return "stale", "stale-no", reason
        case "snapshot-missing":
            return "stale", "stale-no", f"snapshot {reading.snapshot}, which was searched, is gone or has changed"
    return "stale", "stale-quote", f"the cited sentence has changed or gone in snapshot {snapshot.id}"


def _add_days(day: date, days: int) -> date:
    return day + timedelta(min(days, (date.max - day).days))


def _apply_age_limits(cell: Cell, settings: Settings, as_of: date) -> Cell:
    limits = {}
    if cell.read:
        days = settings.snapshot_max_days
        reason = f"its text was last read on {cell.read}, over {days} days ago"
        limits["stale-age"] = _add_days(cell.read, days), reason
    if cell.reviewed and (cell.verdict == "no" or cell.tried):
        days = settings.review_max_days
        reason = f"it was last {'tried' if cell.tried else 'reviewed'} on {cell.reviewed}, over {days} days ago"
        limits["stale-trial" if cell.tried else "stale-review"] = _add_days(cell.reviewed, days), reason
    # Report old text before an old review, because reviewing old text would not help.
    for cause, (expires, reason) in limits.items():
        if as_of > expires:
            return replace(cell, state="stale", cause=cause, reason=reason, prompt=cause == "stale-review")
    return replace(cell, expires=min((expires for expires, _ in limits.values()), default=None))
