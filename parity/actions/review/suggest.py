"""Suggests terms and witnesses for the rows that lack them. It never touches a verdict."""

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from parity import progress
from parity.drafts.clients import ModelOptions
from parity.drafts.wording import Wording, ask_for_wording
from parity.model.base import Value
from parity.model.rows import ROWS_FILE, Row
from parity.project.facts import each_peer
from parity.project.load import Project, editing
from parity.project.toml.edit import TomlEditor, as_saved
from parity.search import wording
from parity.search.hits import find_hits
from parity.search.terms import Terms
from parity.storage import disk
from parity.witness.catalogue import Catalogue, python_tests, reported_tests

_FROM_PEERS = 3
_WITNESSES = 3
_IN_USE = 10


class SuggestedTerm(Value, frozen=True):
    """`peers` use the term, and is empty if it comes from the title. `hits` counts over all peers."""

    text: str
    peers: tuple[str, ...]
    hits: int
    by_model: bool = False


class Suggestion(Value, frozen=True):
    """`witnesses` are alternatives, best first. `description` is a model's. `next` would accept the first of each."""

    row: str
    title: str
    terms: tuple[SuggestedTerm, ...]
    witnesses: tuple[str, ...]
    next: str
    description: str = ""


class SuggestResult(Value, frozen=True):
    """`tests` counts the project's tests. `accepted` are the rows whose terms were saved."""

    suggestions: tuple[Suggestion, ...]
    tests: int
    warnings: tuple[str, ...]
    accepted: tuple[str, ...] = ()


def suggest(
    root: Path, names: Sequence[str] = (), junit: Sequence[Path] = (), model: ModelOptions | None = None
) -> SuggestResult:
    """A row in `names` gets suggestions even if it has terms and a witness."""
    project = Project(root)
    rows = {name: project.row(name) for name in names} or project.rows
    without_terms = {name: row for name, row in rows.items() if names or not row.terms}
    terms, warnings = _terms(project, without_terms)
    wordings, failures = ask_for_wording(root, without_terms, model) if model else ({}, [])
    terms |= _with_model_terms(project, terms, wordings)
    catalogue = Catalogue(reported_tests(junit) if junit else python_tests(project.workdir))
    suggestions = []
    for name, row in rows.items():
        own = terms.get(name, ())
        witnesses = _witnesses(row, catalogue) if names or _wants_witness(row) else ()
        # A description that someone wrote is the row's question, and is not the model's to reword.
        description = wordings[name].description if name in wordings and row.description == _title(row) else ""
        if own or witnesses or description:
            flags = [*(f"--add-term={term.text}" for term in own), *(f"--add-witness={it}" for it in witnesses[:1])]
            flags += [f"--description={description}"] if description else []
            step = shlex.join(["parity", "edit", "row", name, *flags])
            suggestions.append(Suggestion(name, _title(row), own, witnesses, step, description))
    return SuggestResult(tuple(suggestions), len(catalogue), (*warnings, *failures))


def accept_terms(root: Path, found: SuggestResult) -> SuggestResult:
    """Witnesses are left to a person: a test with a fitting name may prove something else."""
    accepted = [item for item in found.suggestions if item.terms]
    with editing(root) as project:
        editor = TomlEditor(project.file(ROWS_FILE))
        for item in accepted:
            row = project.row(item.row)
            terms = dict.fromkeys([*row.terms, *(term.text for term in item.terms)])
            editor.put("rows", item.row, replace(row, terms=tuple(terms)))
        disk.write_all({root / ROWS_FILE: as_saved(editor.result())})
    return replace(found, accepted=tuple(item.row for item in accepted))


def _title(row: Row) -> str:
    return row.title or row.description


def _terms(project: Project, rows: dict[str, Row]) -> tuple[dict[str, tuple[SuggestedTerm, ...]], list[str]]:
    used: dict[str, dict[str, dict[str, float]]] = {name: {} for name in rows}
    unread = []
    for state in each_peer(project) if rows else ():
        if state.lacks_text:
            unread.append(state.id)
            continue
        for name, row in progress.track(list(rows.items()), f"{state.id}: finding its words"):
            for phrase, likeness in wording.phrases_used_by(state.text(), _title(row)).items():
                used[name].setdefault(phrase, {})[state.id] = likeness
    chosen = {name: _chosen(row, used[name]) for name, row in rows.items()}
    hits = _hits(project, {text for texts in chosen.values() for text in texts})
    terms = {
        name: _without_fragments([SuggestedTerm(text, peers, hits[text]) for text, peers in texts.items()])
        for name, texts in chosen.items()
    }
    warning = f"no words come from {', '.join(unread)}, whose docs are not read; next: parity read --all"
    return terms, [warning] if unread else []


def _with_model_terms(
    project: Project, terms: dict[str, tuple[SuggestedTerm, ...]], wordings: dict[str, Wording]
) -> dict[str, tuple[SuggestedTerm, ...]]:
    """Adds the model's terms that occur in the docs, and that the others would not match anyway."""
    hits, extended = _hits(project, {text for item in wordings.values() for text in item.terms}), {}
    for name, item in wordings.items():
        own = list(terms[name])
        for text in item.terms:
            if hits[text] and not Terms([*project.rows[name].terms, *(term.text for term in own)]).spans(text):
                own.append(SuggestedTerm(text, (), hits[text], by_model=True))
        extended[name] = tuple(own)
    return extended


def _chosen(row: Row, used: dict[str, dict[str, float]]) -> dict[str, tuple[str, ...]]:
    """The title's phrases, then the peers' best phrases that these would not match anyway."""
    chosen: dict[str, tuple[str, ...]] = {}

    def is_new(phrase: str) -> bool:
        return not Terms([*row.terms, *chosen]).spans(phrase)

    for phrase in filter(is_new, wording.phrases(_title(row))):
        chosen[phrase] = ()
    best = sorted(filter(is_new, used), key=lambda phrase: -sum(used[phrase].values()))[:_FROM_PEERS]
    for phrase in filter(is_new, sorted(best, key=len)):
        chosen[phrase] = tuple(used[phrase])
    return chosen


def _without_fragments(terms: list[SuggestedTerm]) -> tuple[SuggestedTerm, ...]:
    """Where the peers use the title's own phrase, one word of it adds only noise: "rate", beside "rate limiting"."""
    in_use = {word for term in terms if not term.peers and term.hits >= _IN_USE for word in term.text.split()}
    return tuple(term for term in terms if not (term.peers and term.text in in_use))


def _hits(project: Project, terms: set[str]) -> Counter[str]:
    hits: Counter[str] = Counter()
    for state in each_peer(project) if terms else ():
        for term in () if state.lacks_text else progress.track(sorted(terms), f"{state.id}: counting hits"):
            hits[term] += len(find_hits(state.text(), Terms([term])))
    return hits


def _wants_witness(row: Row) -> bool:
    """A test named after something that we claim to lack would test its absence."""
    return not (row.witness or row.command or (row.claim and row.claim.verdict == "no"))


def _witnesses(row: Row, catalogue: Catalogue) -> tuple[str, ...]:
    found = catalogue.named_like([_title(row), *row.terms], _WITNESSES + len(row.witness))
    return tuple(test for test in found if test not in row.witness)[:_WITNESSES]
