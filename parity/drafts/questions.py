"""Chooses the cells that a model is asked about, and the passages that it is shown for each."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import groupby, islice

from msgspec.structs import replace

from parity.documents.page import Passage
from parity.drafts.request import Question
from parity.evidence import known
from parity.model.leads import Lead, distinct
from parity.model.matrix import Cell
from parity.model.rows import Row
from parity.model.verdicts import NEGATIVE
from parity.project.peer import PeerState
from parity.review import briefs
from parity.search.corpus_index import page_closeness
from parity.search.leads import Leads
from parity.search.query import Query
from parity.storage.corpus import Corpus, Selection

_PASSAGES, _HITS, _PER_SEARCH = 14, 8, 4
_PASSAGE_CHARACTERS = 450
_HEADINGS, _HEADINGS_OF_A_PAGE = 100, 4


class Task(IntEnum):
    """Why a cell is asked about, most urgent first."""

    REOPENED = 1
    NOTICE = 2
    LOST_QUOTE = 3
    # A `no` or a `part` that raised no alarm, since a gain may be described in other words than the row's.
    STANDING = 4
    UNVERIFIED_LACK = 5
    UNVERIFIED = 6


def task_for(state: PeerState, row: str, cell: Cell) -> Task | None:
    """None if the model has nothing to add: a trial is a person's word, and old text must first be read again."""
    if cell.tried or cell.cause in ("stale-age", "stale-unverified"):
        return None
    if cell.notices:
        return Task.NOTICE
    if cell.cause == "stale-quote":
        return Task.LOST_QUOTE
    if cell.state == "unsourced" or cell.verdict == "unread" or cell.cause == "stale-description" or cell.unanswered:
        return Task.UNVERIFIED_LACK if cell.verdict in NEGATIVE else Task.UNVERIFIED
    if cell.cause == "stale-no" and not cell.awaits_person:
        watch = state.watch(row)
        return Task.REOPENED if watch and watch.new is not None else Task.UNVERIFIED_LACK
    return Task.STANDING if cell.verdict in NEGATIVE else None


def question_for(state: PeerState, row: str, cell: Cell, task: Task, shown_snapshot: str) -> Question | None:
    """`shown_snapshot` is the one that a model has already searched for a standing cell."""
    if task in (Task.REOPENED, Task.STANDING):
        return _about_new_text(state, row, cell, task, shown_snapshot)
    corpus, asked = state.text(), state.project.rows[row]
    cited = briefs.cited(state, row)
    background = [("a_sentence_that_the_docs_no_longer_have", item.was) for item in cited if item.was != item.now][:1]
    if task is Task.NOTICE:
        quoted = [Lead(state.id, item.page, "", item.now, (), ()) for item in cited]
        passages = (*quoted, *briefs.leads(state, row, cell, cited))
        return Question(asked, _product(state), passages, (("scope", _NOTICE), *_note(cell)))
    replacements = briefs.leads(state, row, cell, cited)[:5] if task is Task.LOST_QUOTE else ()
    query = Query.for_row(asked)
    if cell.value:
        # The docs may name a value, such as Redis, and never the row's own word for it.
        query = Query(f"{asked.description} {cell.value}", (*asked.terms, cell.value))
        background.append(("a_quote_should_name", cell.value))
    leads = [*replacements, *best_leads(corpus, query), *briefs.unseen_hits(state, row)[:3]]
    return _question(state, asked, leads, background, None)


_NOTICE = (
    "The first passage was cited earlier, and the last ones have since appeared beside it. "
    'If they limit, deprecate or withdraw this capability, answer "part" or "no", and quote them.'
)
_NEW_TEXT = "These passages are new since a reviewer last read the docs. Judge what they show."


def _about_new_text(state: PeerState, row: str, cell: Cell, task: Task, shown_snapshot: str) -> Question | None:
    watch = state.watch(row)
    if not watch or watch.new is None:
        return None
    new = watch.new
    if task is Task.REOPENED:
        alarm = [*briefs.new_leads(state, watch, row), *alarm_hits(state, row)[:_HITS]]
    else:
        alarm, new = [], _not_in(state.archive.named(shown_snapshot), new, watch.corpus)
    queries = dict.fromkeys((Query.for_lack(watch.row, watch.reading), Query.for_row(watch.row)))
    leads = [*alarm, *(lead for query in queries if new for lead in best_leads(watch.corpus, query, new))]
    if task is Task.STANDING and not new:
        return None
    return _question(state, watch.row, leads, [("scope", _NEW_TEXT), *_note(cell)], new)


def alarm_hits(state: PeerState, row: str) -> list[Lead]:
    """The hits that reopened a cell, best first."""
    watch, result = state.watch(row), state.results.get(row)
    hits = watch.reopening(result.meaning if result else None) | watch.never_shown if watch else {}
    return Leads(state.text(), Query.for_row(state.project.rows[row])).best_first(list(hits.values()))


def _not_in(earlier: Corpus | None, new: Selection, corpus: Corpus) -> Selection:
    if not earlier or not earlier.whole:
        return new
    old = known.of(earlier).keys
    pages = ((url, page, positions) for url, positions in new if (page := corpus.page(url)))
    kept = ((url, tuple(at for at in places if page.hashes.placed[at] not in old)) for url, page, places in pages)
    return tuple((url, positions) for url, positions in kept if positions)


def _note(cell: Cell) -> list[tuple[str, str]]:
    return [("the_reviewers_note", cell.note)] if cell.note else []


def _product(state: PeerState) -> str:
    return state.peer.name or state.id


def best_leads(corpus: Corpus, query: Query, among: Selection | None = None, limit: int = _PASSAGES) -> list[Lead]:
    """The best of each page, and then the closest sentences, since one long page can hold most of a manual."""
    leads, sentences = Leads(corpus, query, among), limit // 3
    pages = distinct(islice(leads, 2 * limit), limit - sentences)
    others = (lead for lead in leads.sentences(limit) if not any(lead.text in shown.text for shown in pages))
    return [*pages, *islice(others, sentences)]


def _question(
    state: PeerState, row: Row, leads: list[Lead], background: list[tuple[str, str]], among: Selection | None
) -> Question:
    corpus = state.text()

    def search(words: str) -> Iterator[Lead]:
        found = best_leads(corpus, Query.from_text(words), among, _PER_SEARCH) if among != () else []
        return with_context(found, corpus, among)

    passages, headings = tuple(with_context(leads, corpus, among)), _headings(corpus, row, among)
    return Question(row, _product(state), passages, tuple(background), headings, search)


def with_context(leads: Iterable[Lead], corpus: Corpus, among: Selection | None = None) -> Iterator[Lead]:
    """Each lead with the sentences around it in its section, and no lead that an earlier one already shows."""
    allowed, shown = dict(among or ()), list[str]()
    for lead in leads:
        if any(lead.text in text for text in shown):
            continue
        lines = page.lines if (page := corpus.page(lead.page)) else []
        usable = {
            at
            for at in (range(len(lines)) if among is None else allowed.get(lead.page, ()))
            if lines[at][0].heading == lead.heading and lines[at][0].kind != "program"
        }
        starts = (at for at in sorted(usable) if lead.text.startswith(lines[at][1]))
        first = max(starts, key=lambda at: len(lines[at][1]), default=None)
        text = "" if first is None else _grown(lines, usable, first)
        shown.append(text if lead.text in text else lead.text)
        yield replace(lead, text=shown[-1][: 4 * _PASSAGE_CHARACTERS], marks=())


def _grown(lines: Sequence[tuple[Passage, str]], usable: set[int], first: int) -> str:
    start, end = first, first + 1

    def fits(at: int) -> bool:
        return at in usable and sum(len(text) for _, text in (*lines[start:end], lines[at])) <= _PASSAGE_CHARACTERS

    end += fits(end)
    start -= fits(start - 1)
    while fits(end):
        end += 1
    passages = groupby(lines[start:end], key=lambda line: id(line[0]))
    return "\n".join(" ".join(text for _, text in group) for _, group in passages)


def _headings(corpus: Corpus, row: Row, among: Selection | None) -> tuple[str, ...]:
    """The new headings, or else the pages' titles. Pages that are near the row in meaning come first."""
    nearness, new = page_closeness(corpus, Query.for_row(row)), dict(among or ())
    found: list[str] = []
    for url, page in sorted(corpus, key=lambda item: -nearness.get(item[0], 0)):
        places = range(len(page.lines)) if among is None else new.get(url, ())
        headings = (page.lines[at][1][:80] for at in places if page.lines[at][0].kind == "heading")
        found += islice(headings, 1 if among is None else _HEADINGS_OF_A_PAGE)
    return tuple(dict.fromkeys(found))[:_HEADINGS]
