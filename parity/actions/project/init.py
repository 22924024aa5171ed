"""Starts a project."""

import json
import os
import re
from importlib import metadata
from pathlib import Path

from parity.model.base import Value
from parity.project.load import Project
from parity.project.runners import WitnessSteps
from parity.project.start import start
from parity.storage import disk
from parity.storage.git import top_of_repository

_WORKFLOWS = Path(__file__).with_name("workflows")
_PAGES = "parity-pages.yml"


class InitResult(Value, frozen=True):
    """Paths are relative to the current folder."""

    written: tuple[str, ...]
    notes: tuple[str, ...]
    folder: str


def init(here: Path, name: str = "", *, github: bool = False, pages: bool = False, folder: str = "") -> InitResult:
    """Writes only what is missing, so it is safe to run again."""
    new = start(here, name, folder)
    files, notes = dict(new.files), list(new.notes)
    if github or pages:
        source = _install_source()
        steps = WitnessSteps(new.workdir)
        workflows = _workflows(new.workdir, new.root, source, steps)
        files |= {path: text for path, text in workflows.items() if not path.exists()}
        notes += steps.notes if any(path.name == "parity-check.yml" for path in files) else []
        if not source:
            notes.append(
                "set the repository variable PARITY_SOURCE to where pip can get parity: git+https://HOST/PATH@TAG"
            )
    with disk.locked(new.root):
        disk.write_all(files)
        if pages:
            # It needs the settings, which may only just have been written.
            workflow = _pages_workflow(new.workdir, new.root)
            disk.write_all(workflow)
            files |= workflow
            notes.append("in the repository's settings, under Pages, set the source to GitHub Actions")
    (new.root / "peers").mkdir(exist_ok=True)
    return InitResult(tuple(sorted(_relative(path, here) for path in files)), tuple(notes), _relative(new.root, here))


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _workflows(workdir: Path, root: Path, source: str, steps: WitnessSteps) -> dict[Path, str]:
    top = top_of_repository(workdir) or workdir
    source = source or "${{ vars.PARITY_SOURCE }}"
    values = {"FOLDER": _relative(root, top), "WORKDIR": _relative(workdir, top), "SOURCE": source}
    values["JUNIT"] = steps.reports(values["WORKDIR"])
    return {
        top / ".github/workflows" / path.name: re.sub(
            r'"@(\w+)@"', lambda name: json.dumps(values[name[1]]), steps.filled(path.read_text(encoding="utf-8"))
        )
        for path in sorted(_WORKFLOWS.glob("*.yml"))
        if path.name != _PAGES
    }


def _pages_workflow(workdir: Path, root: Path) -> dict[Path, str]:
    top = top_of_repository(workdir) or workdir
    site, path = _relative(root / Project(root).settings.site, top), top / ".github/workflows" / _PAGES
    text = (_WORKFLOWS / _PAGES).read_text(encoding="utf-8").replace('"@SITE@"', json.dumps(site))
    return {} if path.exists() else {path: text}


def _install_source() -> str:
    """Returns the public git address that this copy was installed from, if any. "parity" on PyPI is another project."""
    try:
        origin = json.loads(metadata.distribution("parity").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    return f"git+{url}@{commit}" if commit and url.startswith("https://") and "@" not in url else ""
