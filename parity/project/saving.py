"""The files to write after a change to a peer. Whatever is saved is moved forward to the present text rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from parity.compat.migrate import migrate
from parity.compat.watching import watched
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
    """For the site, which needs the pages that rows look at even where there are no readings."""
    return _saving(state, state.project.file(peer_file(state.id)), coverage.renewed, places=True)


def with_places(file: TomlFile, rows: Iterable[str]) -> TomlFile:
    """A peer's file with a place for each reading that it lacks, so that branches which add readings merge."""
    data = file.data()
    if data.get("format") == 1 and data.get("readings"):
        return file  # It stays as release 1.0 left it until a reading in it moves forward.
    editor = TomlEditor(file)
    editor.reserve("readings", rows)
    return editor.result()


def _where_parsed(state: PeerState) -> dict[str, MatchedPages]:
    """A peer without readings has had no page parsed, and its first read is spared that."""
    return coverage.renewed(state) if state.peer.readings else coverage.recorded(state)


def _saving(
    before: PeerState,
    file: TomlFile,
    find_matches: Callable[[PeerState], dict[str, MatchedPages]] = _where_parsed,
    *,
    places: bool = False,
) -> PeerUpdate:
    # Read back from the edited text, so that a bad edit is never saved.
    state = before.edited(parse_peer(file))
    if upkeep := _upkeep(state):
        file = _put(file, upkeep)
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


def _upkeep(state: PeerState) -> dict[str, Reading]:
    """The readings that are of older text rules, or that hold text from before commit_text was turned off."""
    renewed = {}
    for name, before in state.peer.readings.items():
        reading, row = before, state.project.rows.get(name)
        if row and state.corpus and name in state.log.verifiable and reading.intact and not is_edited(reading):
            migrated = migrate(reading, row, state.corpus)
            # One that the upgrade reopens stays as it was, so that its reason goes on saying so.
            if migrated and not migrated.missed:
                reading = watched(migrated.reading, state.corpus)
        if not state.commit_text and not is_edited(reading):
            reading = replace(reading, evidence=tuple(replace(item, sentences=()) for item in reading.evidence))
        if reading != before:
            renewed[name] = reading
    return renewed


def _known_files(state: PeerState) -> dict[Path, str]:
    """Those that readings name and the disk lacks."""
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
        # What cannot be worked out here stays: it fits again if the edit is undone.
        results = {name: result for name, result in stored.readings.items() if name in state.peer.readings} | results
        matches = stored.matches | matches
    return state.store.records(
        ResultsFile(FORMAT, results, matches), History(FORMAT, state.history), commit_text=state.commit_text
    )
