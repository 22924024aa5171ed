"""The files to write after a change to a peer. Saving also migrates its readings to the present text rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from parity.compat.watch import with_watch_fields
from parity.evidence import known
from parity.judge.cells import is_edited
from parity.model.base import FORMAT
from parity.model.peers import Reading, peer_file
from parity.model.results import History, MatchedPages, ResultsFile
from parity.project import coverage
from parity.project.load import parse_peer
from parity.project.peer import PeerState
from parity.project.toml.edit import TomlEditor, as_saved
from parity.project.toml.file import TomlFile


@dataclass(frozen=True)
class PeerUpdate:
    """`state` is the peer as it will be once `files` are written."""

    state: PeerState
    matches: dict[str, MatchedPages]
    files: dict[Path, str]


def with_readings(state: PeerState, readings: Mapping[str, Reading]) -> PeerUpdate:
    # A mark changes its own cells' lines and no others.
    return _saving(state, _put(state.project.file(peer_file(state.id)), readings), places=not readings)


def with_edit(state: PeerState, editor: TomlEditor) -> PeerUpdate:
    return _saving(state, editor.result())


def with_coverage(state: PeerState) -> PeerUpdate:
    """Also finds the pages that each row is about, which the site needs even for a peer without readings."""
    return _saving(state, state.project.file(peer_file(state.id)), coverage.renewed, places=True)


def with_places(file: TomlFile, rows: Iterable[str]) -> TomlFile:
    """A peer's file with a placeholder for each missing reading, so that branches which add readings merge."""
    data = file.data()
    if data.get("format") == 1 and data.get("readings"):
        return file  # An old file stays as it is until one of its readings is migrated.
    editor = TomlEditor(file)
    editor.reserve("readings", rows)
    return editor.result()


def _matches_if_reviewed(state: PeerState) -> dict[str, MatchedPages]:
    """Skips a peer without readings, so that its first read need not parse every page."""
    return coverage.renewed(state) if state.peer.readings else coverage.recorded(state)


def _saving(
    before: PeerState,
    file: TomlFile,
    find_matches: Callable[[PeerState], dict[str, MatchedPages]] = _matches_if_reviewed,
    *,
    places: bool = False,
) -> PeerUpdate:
    # Read back from the edited text, so that a bad edit is never saved.
    state = before.edited(parse_peer(file))
    if renewed := _outdated_readings(state):
        file = _put(file, renewed)
        state = before.edited(parse_peer(file))
    if places:
        file = with_places(file, state.project.rows)
    state.renew_old_results()
    own = {state.project.root / file.name: as_saved(file)} if file != state.project.file(file.name) else {}
    matches = find_matches(state)
    return PeerUpdate(state, matches, own | _known_files(state) | records(state, matches))


def _put(file: TomlFile, readings: Mapping[str, Reading]) -> TomlFile:
    if not readings:
        return file
    editor = TomlEditor(file)
    editor.set("format", FORMAT)
    for row, reading in readings.items():
        editor.put("readings", row, reading)
    return editor.result()


def _outdated_readings(state: PeerState) -> dict[str, Reading]:
    """New forms of the readings that use older text rules, or hold text although commit_text is now off."""
    renewed = {}
    for name, before in state.peer.readings.items():
        reading = before
        if state.corpus and name in state.log.verifiable and reading.intact and not is_edited(reading):
            migrated = state.log.migrated(name, state.corpus)
            # A reading that the upgrade reopens stays as it was, so that its reason still names the upgrade.
            if migrated and not migrated.missed:
                reading = with_watch_fields(migrated.reading, state.corpus)
        if not state.commit_text and not is_edited(reading):
            reading = reading.without_text()
        if reading != before:
            renewed[name] = reading
    return renewed


def _known_files(state: PeerState) -> dict[Path, str]:
    """The files of known sentences that readings name and that are not yet on disk."""
    files = {}
    for reading in {reading.known: reading for reading in state.peer.readings.values() if reading.intact}.values():
        path = state.store.known_file(reading.known)
        if reading.known and state.corpus and not path.exists() and (found := known.at_review(reading, state.corpus)):
            files[path] = found.text
    return files


def records(state: PeerState, matches: dict[str, MatchedPages]) -> dict[Path, str]:
    """results.json and history.json."""
    if not state.corpus:
        return {}
    stored, results = state.log.stored, state.results
    if state.lacks_text:
        # Keep the results that cannot be recomputed here. They are valid again if the edit is undone.
        results = {name: result for name, result in stored.readings.items() if name in state.peer.readings} | results
        matches = stored.matches | matches
    return state.store.records(
        ResultsFile(FORMAT, results, matches), History(FORMAT, state.history), commit_text=state.commit_text
    )
