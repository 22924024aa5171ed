"""Adds peers, rows, topics and exclusions."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from parity import disk
from parity.errors import ParityError, suggest
from parity.model.addresses import covers, is_web, parts
from parity.model.base import Stored, Value
from parity.model.peers import Exclusion, Peer, peer_file
from parity.model.rows import ROWS_FILE, TOPICS_FILE, Row, Topic
from parity.project.edit import Editor, as_saved
from parity.project.load import ID_HINT, Project, editing, id_fault, parse_peer
from parity.reader.sources import is_remote
from parity.state import saving
from parity.state.exclusions import ExcludedText
from parity.state.peer import PeerState

_Record = TypeVar("_Record", bound=Stored)


class Added(Value, frozen=True):
    id: str
    file: str
    next: str = ""
    warnings: tuple[str, ...] = ()


class Excluded(Value, frozen=True):
    peer: str
    pattern: str
    pages: tuple[str, ...]
    complete: bool
    warnings: tuple[str, ...]


def _checked(kind: type[_Record], **values: Any) -> _Record:
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        blank = re.search(r"regex.*`\$\.(\w+)", str(error))
        raise ParityError(f"{blank[1]} must not be blank" if blank else str(error), hint="see --help") from None


def _require_new(kind: str, name: str, taken: Sequence[str], file: str) -> None:
    if fault := id_fault(name, taken):
        raise ParityError(f"{kind} {fault}", hint=f"edit it in {file}" if "exists" in fault else ID_HINT)


def _put(project: Project, file: str, table: str, name: str, record: Stored) -> None:
    editor = Editor(project.file(file))
    editor.put(table, name, record)
    disk.write(project.root / file, as_saved(editor.result()))


def _source(root: Path, source: str) -> str:
    """A path is stored relative to the project, so that it means the same in every clone."""
    source = source.strip()
    if is_web(source):
        if "@" in parts(source)[1]:
            raise ParityError(
                "a source must not hold a password", hint="name an environment variable with --header-env"
            )
        if not parts(source)[1]:
            raise ParityError(f"{source!r} names no host", hint="give an address such as https://example.com/llms.txt")
        return source
    path = Path(source.removeprefix("file://")).expanduser()
    if source and path.is_dir():
        return source if Path(source).is_absolute() or "://" in source else Path(os.path.relpath(path, root)).as_posix()
    if not is_remote(source):
        hint = f"give its folder, or an address such as https://{source}" if not path.exists() else "give its folder"
        raise ParityError(f"{source!r} is not a web address, a git address or a folder", hint=hint)
    return source


def add_peer(root: Path, name: str, sources: Sequence[str], /, **options: Any) -> Added:
    """`options` are other keys of the peer's file. A peer without sources, as `import` leaves one, gains them."""
    with editing(root) as project:
        if name not in project.peer_ids or project.peer(name).sources:
            _require_new("the peer", name, project.peer_ids, peer_file(name))
        given = {key: value for key, value in options.items() if value or value is False}
        peer = _checked(Peer, sources=list(dict.fromkeys(_source(root, source) for source in sources)), **given)
        editor = Editor(project.file(peer_file(name)))
        for key, value in msgspec.to_builtins(peer).items():
            editor.set(key, value)
        parse_peer(editor.result())
        disk.write(root / peer_file(name), as_saved(editor.result()))
    return Added(name, peer_file(name), f"parity read {name}")


def add_row(root: Path, name: str, **values: Any) -> Added:
    with editing(root) as project:
        _require_new("the row", name, list(project.rows), ROWS_FILE)
        row = _checked(Row, **values)
        _put(project, ROWS_FILE, "rows", name, row)
    warnings = [] if row.terms else ["without terms, no peer can be marked `no` on this row"]
    paths = {test.partition("::")[0] for test in row.witness}
    warnings += [f"{path} does not exist yet" for path in paths if path.endswith(".py") and not (root / path).exists()]
    return Added(name, ROWS_FILE, f"parity search --row {name}", tuple(warnings))


def add_topic(root: Path, name: str, pages: Sequence[str], *, row: str = "", left_out: str = "") -> Added:
    with editing(root) as project:
        _require_new("the topic", name, list(project.topics), TOPICS_FILE)
        if not pages:
            raise ParityError("a topic needs pages", hint=f"parity add topic {name} --page '*/billing/*'")
        if row:
            project.row(row)
        topic = _checked(Topic, pages=pages, row=row, left_out=left_out)
        corpora = (PeerState(project, peer).corpus for peer in project.peer_ids)
        urls = [entry.url for corpus in corpora if corpus for entry in corpus.snapshot.entries]
        _put(project, TOPICS_FILE, "topics", name, topic)
    unused = (pattern for pattern in topic.pages if not any(covers(pattern, url) for url in urls))
    return Added(
        name, TOPICS_FILE, "parity gaps", tuple(f"{pattern} matches no page of any peer" for pattern in unused)
    )


def exclude(root: Path, name: str, pattern: str, reason: str) -> Excluded:
    with editing(root) as project:
        exclusion = _checked(Exclusion, pattern=pattern.strip(), reason=reason.strip())
        patterns = [item.pattern for item in project.peer(name).exclusions]
        editor = Editor(project.file(peer_file(name)))
        if exclusion.pattern in patterns:
            editor.update("exclusions", patterns.index(exclusion.pattern), exclusion)
        else:
            editor.append("exclusions", exclusion)
        state = PeerState(project, name)
        saved = saving.with_edit(state, editor)
        disk.write_all(saved.files)
    corpus = saved.state.corpus
    urls = [entry.url for entry in corpus.snapshot.entries] if corpus else []
    pages = tuple(url for url in urls if covers(exclusion.pattern, url))
    warnings, hidden = [], ExcludedText(saved.state)
    for row_name, row in project.rows.items():
        if urls_hit := [url for url in hidden.pages_with_hits(row) if covers(exclusion.pattern, url)]:
            warnings.append(f"it hides a hit on {row_name}, in {urls_hit[0]}; the site says what is excluded")
    if corpus and not pages:
        warnings.append(
            f"it matches no link in snapshot {corpus.snapshot.id}; {suggest(pattern, urls, 'only * is special')}"
        )
    return Excluded(name, exclusion.pattern, pages, bool(corpus and corpus.snapshot.complete), tuple(warnings))
