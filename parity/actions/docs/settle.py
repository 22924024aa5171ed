"""Lists the pages that a read left unread, and includes or excludes them."""

import re
from collections.abc import Sequence
from pathlib import Path

from parity.errors import ParityError, suggest
from parity.model.addresses import covers, is_web, page_key, parts
from parity.model.base import Value
from parity.model.peers import Exclusion, Peer, peer_file
from parity.model.unread import REASONS
from parity.project import saving
from parity.project.facts import each_peer
from parity.project.load import Project, editing, parse_peer
from parity.project.peer import PeerState
from parity.project.toml.edit import TomlEditor, as_saved
from parity.project.unread import UnreadGroup, groups
from parity.reader.sources import is_remote, tree_source_for
from parity.review.marking import ExcludedText
from parity.storage import disk

_HOST = re.compile(r"(?:[\w-]+\.)+[\w-]+(?::\d+)?")
# No domain ends like this.
_FILE = re.compile(r".*\.(?:html?|mdx|rst|adoc|txt|pdf|json|ya?ml)|.*[^\d.].*\.\d\w*")


class IncompletePeer(Value, frozen=True):
    """`next` is the step to take if settling the `groups` is not enough to complete the snapshot."""

    peer: str
    shortfall: str
    groups: tuple[UnreadGroup, ...]
    next: str


class SettleResult(Value, frozen=True):
    peers: tuple[IncompletePeer, ...]


class ExcludeResult(Value, frozen=True):
    """`pattern` is the first of `patterns`."""

    peer: str
    pattern: str
    patterns: tuple[str, ...]
    pages: tuple[str, ...]
    complete: bool
    warnings: tuple[str, ...]


class IncludeResult(Value, frozen=True):
    """`added` maps each key of the peer's file to the values that were added to it."""

    peer: str
    added: dict[str, list[str]]
    next: str


def unread(root: Path, peer: str = "") -> SettleResult:
    """Returns the peers that have no complete snapshot."""
    found = []
    for state in each_peer(Project(root), peer):
        snapshot = state.corpus.snapshot if state.corpus else None
        if not snapshot:
            assert state.lacks_text is not None
            found.append(IncompletePeer(state.id, state.lacks_text.cause, (), state.lacks_text.next))
        elif snapshot.shortfall:
            step = "" if snapshot.unread and snapshot.matches_sources else f"parity read {state.id}"
            found.append(IncompletePeer(state.id, snapshot.shortfall, groups(state.id, snapshot), step))
    return SettleResult(tuple(found))


def exclude(root: Path, name: str, patterns: Sequence[str], reason: str, *, partial: bool = False) -> ExcludeResult:
    given = tuple(dict.fromkeys(pattern.strip() for pattern in patterns))
    if not reason.strip() or not all(given):
        raise ParityError(f"{'pattern' if reason.strip() else 'reason'} must not be blank", hint="see --help")
    with editing(root) as project:
        state = PeerState(project, name)
        given = tuple(dict.fromkeys(_in_full(pattern, state) for pattern in given))
        known = [item.pattern for item in state.peer.exclusions]
        editor = TomlEditor(project.file(peer_file(name)))
        for pattern in given:
            if pattern in known:
                editor.update("exclusions", known.index(pattern), Exclusion(pattern, reason.strip(), partial))
            else:
                editor.append("exclusions", Exclusion(pattern, reason.strip(), partial))
        saved = saving.with_edit(state, editor)
        disk.write_all(saved.files)
    corpus = saved.state.corpus
    entries = corpus.snapshot.entries if corpus else ()
    urls = [entry.url for entry in entries]
    pages = tuple(e.url for e in entries if e.state == "excluded" and any(covers(pattern, e.url) for pattern in given))
    warnings, hidden = [], ExcludedText(saved.state)
    for row_name, row in project.rows.items():
        if urls_hit := [url for url in hidden.pages_with_hits(row) if url in pages]:
            warnings.append(f"it hides a hit on {row_name}, in {urls_hit[0]}; the site lists every exclusion")
    for pattern in given:
        if corpus and not any(covers(pattern, url) for url in urls):
            subject, hint = "it" if len(given) == 1 else pattern, suggest(pattern, urls, "only * is special")
            warnings.append(f"{subject} matches no link in snapshot {corpus.snapshot.id}; {hint}")
    return ExcludeResult(name, given[0], given, pages, bool(corpus and corpus.snapshot.complete), tuple(warnings))


def include(root: Path, name: str, wanted: Sequence[str], rules: Sequence[str] = ()) -> IncludeResult:
    if not wanted and not rules:
        raise ParityError("say what to include", hint=f"parity settle {name} lists what is unread")
    for rule in (rule for rule in rules if rule not in REASONS):
        raise ParityError(f"there is no rule {rule!r}", hint=suggest(rule, REASONS))
    with editing(root) as project:
        peer, editor = project.peer(name), TomlEditor(project.file(peer_file(name)))
        added: dict[str, list[str]] = {"rules_off": list(rules)} if rules else {}
        for item in map(str.strip, wanted):
            key = _key_for(item, peer)
            is_page = key == "include" and not any(map(tree_source_for, peer.sources))
            added.setdefault(key, []).append(_in_full(item, PeerState(project, name)) if is_page else item)
        for key, values in added.items():
            editor.set(key, list(dict.fromkeys([*getattr(peer, key), *values])))
        parse_peer(editor.result())
        disk.write(root / peer_file(name), as_saved(editor.result()))
    return IncludeResult(name, added, f"parity read {name}")


def _in_full(pattern: str, state: PeerState) -> str:
    """Completes the end of an address, or of a glob, from the snapshot. Refuses an end that could match nothing."""
    urls = [entry.url for entry in state.corpus.snapshot.entries] if state.corpus else []
    if not urls or pattern.startswith("*") or "://" in pattern or any(covers(pattern, url) for url in urls):
        return pattern
    end = f"*/{pattern.removeprefix('./').lstrip('/')}"
    found = [url for url in urls if covers(end, url) or covers(end, page_key(url))]
    if found and "*" in pattern:
        return end
    if len(found) > 1:
        raise ParityError(f"{pattern} matches several pages", hint=f"give more of the address: {', '.join(found[:5])}")
    host, slash, _ = pattern.partition("/")
    if not found and host and not (slash and _HOST.fullmatch(host)):
        hint = suggest(pattern, urls, "give a whole address, or a glob that starts with / or *")
        raise ParityError(f"no address of {state.id} ends in {pattern}", hint=hint)
    return found[0] if found else pattern


def _key_for(wanted: str, peer: Peer) -> str:
    """Returns the key of the peer's file that an argument of `parity include` belongs under."""
    if not wanted or ("@" in parts(wanted)[1] and is_web(wanted)):
        raise ParityError("an address must not be blank, or hold a password", hint="see --help")
    if "*" not in wanted and is_remote(wanted):
        return "sources"
    # If all the sources are repositories or folders, a name with a dot is more likely a file than a host.
    is_host = _HOST.fullmatch(wanted) and not _FILE.fullmatch(wanted)
    return "hosts" if is_host and not all(map(tree_source_for, peer.sources)) else "include"
