"""Compares the site on disk, and the table in the README, with what a build would write."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from parity import __version__
from parity.errors import ParityError
from parity.judge.facts import Facts
from parity.judge.matrix import newest_date, rejudge
from parity.judge.timeline import Timeline
from parity.model.base import Value, counted
from parity.model.findings import Finding, finding, first_difference
from parity.model.log import LogEvent
from parity.model.matrix import Baseline, Matrix
from parity.model.rows import TABLES_FILE
from parity.project.load import Project
from parity.site import baseline, log
from parity.site.baseline import MATRIX_FILE
from parity.site.generated import FINGERPRINT_FILE, FOLDERS, WITHOUT_NOTICE, fingerprint, generated_notice, is_current
from parity.storage.git import git

_START, _END = "<!-- parity:start -->", "<!-- parity:end -->"
_PAGES = (".md", ".html", ".js")
_FILES_NAMED = 5


def _on_disk(path: Path) -> str | None:
    """Line ends that git converted are not an edit."""
    return path.read_bytes().decode(errors="replace").replace("\r\n", "\n") if path.is_file() else None


@dataclass(frozen=True)
class SiteChanges:
    """The files that differ from the disk, with their new text, and our old pages that are no longer wanted."""

    changed: dict[Path, str]
    orphans: list[Path]


def plan(project: Project, matrix: Matrix, *, trust_fingerprint: bool = False) -> SiteChanges:
    folder = project.root / project.settings.site
    events = log.up_to_date(project, matrix)
    inputs = (matrix, project.settings, events, _column_order(project))
    files, orphans = {}, []
    if not (trust_fingerprint and is_current(folder, inputs)):
        from parity.site.render.files import site_files

        texts = site_files(*inputs)
        texts[FINGERPRINT_FILE] = fingerprint(inputs, ((name, text.encode()) for name, text in texts.items()))
        files = {folder / name: text for name, text in texts.items()}
        pages = (path for name in FOLDERS for path in sorted((folder / name).glob("*")) if path.suffix in _PAGES)
        orphans = [path for path in pages if path not in files and _is_marked(folder, path)]
    files |= log.files(project, events)
    changed = {path: text for path, text in files.items() if _on_disk(path) != text}
    return SiteChanges(changed | _readme(project, matrix, events), orphans)


class _Columns(Value, frozen=True):
    peers: dict[str, str] = msgspec.field(default_factory=dict)


class _FollowedTables(Value, frozen=True):
    """The keys of tables.toml that the site needs."""

    tables: dict[str, _Columns] = msgspec.field(default_factory=dict)


def _column_order(project: Project) -> list[str]:
    """The peers as the team's own tables list them."""
    file = project.file(TABLES_FILE)
    return [peer for table in file.convert(file.data(), _FollowedTables).tables.values() for peer in table.peers]


def _is_marked(folder: Path, path: Path) -> bool:
    return generated_notice(path.relative_to(folder).as_posix()) in (_on_disk(path) or "")


def was_built(project: Project) -> bool:
    folder = project.root / project.settings.site
    return (folder / MATRIX_FILE).exists() or _is_marked(folder, folder / "index.md")


def refuse_foreign(project: Project, publication: SiteChanges, published: Baseline | None) -> None:
    """Raises rather than overwrite a file that someone else made."""
    folder = project.root / project.settings.site
    ours = {"index.md", "index.html", "coverage.md", "badge.svg"} if published else set()
    if published or _is_marked(folder, folder / "index.md"):
        ours.update(WITHOUT_NOTICE)
    if published:
        ours |= {f"rows/{row.id}.md" for row in published.rows} | {f"peers/{peer.id}.md" for peer in published.peers}
    for path in publication.changed:
        inside = path.is_relative_to(folder) and path != project.root / project.settings.readme
        if inside and not path.resolve().is_relative_to(folder.resolve()):
            raise ParityError(
                "this is a link that leads out of the site", file=_name(project, path), hint="remove the link"
            )
        if (
            inside
            and path.exists()
            and path.relative_to(folder).as_posix() not in ours
            and not _is_marked(folder, path)
        ):
            hint = 'move it, or give the site another folder in the settings: site = "docs/parity"'
            raise ParityError(
                "parity did not write this file, and will not overwrite it", file=_name(project, path), hint=hint
            )


def _name(project: Project, path: Path) -> str:
    return path.relative_to(project.root).as_posix()


def _readme(project: Project, matrix: Matrix, events: list[LogEvent]) -> dict[Path, str]:
    path = project.root / project.settings.readme
    data = path.read_bytes() if path.is_file() else b""
    if _START.encode() not in data:
        return {}
    from parity.site.render.markdown import readme_table

    project.file(project.settings.readme)  # Raises, with the line, unless it is UTF-8.
    text = data.decode()
    # Markers shown in a code block are an example, not a place.
    tokens = re.finditer(rf"^(```|~~~).*?^\1|^\ufeff?({_START}|{_END})[ \t]*(?=\r?$)", text, re.M | re.S)
    marks = [token for token in tokens if token[2]]
    if not marks:
        return {}
    if [mark[2] for mark in marks] != [_START, _END]:
        line = text.count("\n", 0, marks[0].start()) + 1
        raise ParityError(
            "the markers do not pair up",
            file=project.settings.readme,
            line=line,
            hint=f"keep one {_START} and one {_END}",
        )
    site = Path(os.path.relpath(project.root / project.settings.site, path.parent)).as_posix()
    table = f"\n\n{readme_table(matrix, Timeline(events), site)}\n\n"
    table = table.replace("\n", "\r\n" if "\r\n" in text else "\n")
    fresh = text[: marks[0].end()] + table + text[marks[1].start() :]
    return {path: fresh} if fresh != text else {}


def outdated(
    project: Project, facts: Facts, matrix: Matrix, published: Baseline | None, *, audit: bool
) -> list[Finding]:
    """The site is judged at its own date, so that time alone cannot fail a check. An audit always renders it."""
    index = project.root / project.settings.site / MATRIX_FILE
    if not published:
        return [_outdated(project, index, "it is damaged" if index.exists() else "it is missing")]
    matrix = rejudge(matrix, facts, matrix.witnesses, max(published.as_of, newest_date(facts)))
    if published.version != __version__:
        return [
            _outdated(project, index, message) for message in list(_claims_changed(published, matrix))[:_FILES_NAMED]
        ]
    publication = plan(project, matrix, trust_fingerprint=not audit)
    found = [_outdated(project, path, "a build would remove this page") for path in publication.orphans]
    for path, text in publication.changed.items():
        old = _on_disk(path)
        if old is None and path.name == FINGERPRINT_FILE:
            continue  # It only saves time, and git may ignore it.
        line = first_difference(old, text.replace("\r\n", "\n")) if old is not None else 1
        found.append(_outdated(project, path, "it is missing" if old is None else "a build would change it", line))
    if index in publication.changed and len(found) > 2:
        # The inputs changed, which touches most of the site. One finding says so.
        first = next((item for item in found if item.file.endswith("index.md")), found[0])
        message = f"the site is out of date: this and {counted(len(found) - 1, 'other file')} would change in a build"
        return [finding("site-outdated", first.file, message, "parity build", line=first.line)]
    return found


def _outdated(project: Project, path: Path, message: str, line: int = 1) -> Finding:
    return finding(
        "site-outdated", _name(project, path), f"the site is out of date: {message}", "parity build", line=line
    )


def _claims_changed(published: Baseline, matrix: Matrix) -> Iterator[str]:
    old, new = (
        {
            row.id: (row.witness, row.star, {peer: (cell.verdict, cell.state) for peer, cell in row.cells.items()})
            for row in side.rows
        }
        for side in (published, matrix)
    )
    yield from (f"the row {name} has changed" for name in old | new if old.get(name) != new.get(name))


def advice(project: Project, facts: Facts) -> list[str]:
    """Warns of anything that would keep the site from being committed or served."""
    return [*_folder_warnings(project), *_tracked_text(project, facts)]


def _folder_warnings(project: Project) -> list[str]:
    site, warnings = project.settings.site, []
    elsewhere = 'give it another folder in the settings, such as site = "docs/parity"'
    if git(project.root, "check-ignore", "--", f"{site}/{baseline.MATRIX_FILE}"):
        warnings.append(f"git ignores {site}/, so it will not be committed; change the .gitignore rule, or {elsewhere}")
    mkdocs = next((path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := project.root / name).is_file()), None)
    if mkdocs and Path(site) == Path("site") and b"site_dir" not in mkdocs.read_bytes():
        warnings.append(f"MkDocs also writes to site/, and empties it first; {elsewhere}")
    elif mkdocs and Path(site).parts[0] == "docs":
        config = mkdocs.read_text(encoding="utf-8", errors="replace")
        # Without directory URLs, MkDocs gives every Markdown page the name of our HTML page.
        clashing = (
            "**/*.html" if re.search(r"^use_directory_urls: *(?:false|no|off)\b", config, re.M | re.I) else "index.html"
        )
        if clashing.removeprefix("**/") not in config:
            pattern = Path(*Path(site).parts[1:], clashing).as_posix()
            warnings.append(
                f"MkDocs would write its own pages over parity's HTML; add to {mkdocs.name}: exclude_docs: /{pattern}"
            )
    return warnings


def _tracked_text(project: Project, facts: Facts) -> list[str]:
    globs = (f"snapshots/{peer.id}/*/pages/*" for peer in facts.peers if not peer.commit_text)
    tracked = (glob for glob in globs if git(project.root, "ls-files", "--", glob))
    return [f"commit_text is off, but git still tracks text; next: git rm -r --cached '{glob}'" for glob in tracked]
