"""The real peers in ../shared/sites."""

import json
from pathlib import Path
from typing import Any

from benchmarks import release
from tests.support.workspace import SHARED, Workspace

SITES = SHARED / "sites"
PEERS = ("claude-code", "codex", "cursor", "hermes", "omp")
_SOURCES = {
    "code.claude.com": "https://code.claude.com/docs/llms.txt",
    "developers.openai.com": "https://developers.openai.com/codex/llms.txt",
    "learn.chatgpt.com": "https://learn.chatgpt.com/docs/llms.txt",
    "cursor.com": "https://cursor.com/llms.txt",
}
_REPOSITORIES = {"hermes": "https://github.com/NousResearch/hermes-agent", "omp": "https://github.com/can1357/oh-my-pi"}


def dates(peer: str) -> list[str]:
    return sorted(path.name for path in (SITES / peer).iterdir() if path.is_dir())


def source(peer: str, date: str) -> str:
    return _REPOSITORIES.get(peer) or _SOURCES[next((SITES / peer / date).iterdir()).name]


def new_project(folder: Path) -> Workspace:
    project = Workspace(folder)
    project.run("init")
    project.prepend("parity.toml", "snapshot_max_days = 100000")
    return project


def add_and_read(project: Workspace, name: str, peer: str, date: str) -> None:
    project.run("add", "peer", name, source(peer, date))
    project.run("read", name, "--from", SITES / peer / date, "--date", date, status=None)


def labels(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (SHARED / name).read_text().splitlines()]


class Program:
    """A project of real peers, driven through any release's command line."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self._command, self._project = command, Workspace(folder)
        if not (folder / "parity.toml").exists():
            self._run("init")
            self._project.prepend("parity.toml", "snapshot_max_days = 100000")

    def _run(self, *arguments: object, stdin: str = "") -> str:
        return release.run(self._command, self._project.root, *arguments, stdin=stdin)

    def json(self, *arguments: object, stdin: str = "") -> Any:
        return json.loads(self._run(*arguments, "--json", stdin=stdin))

    def read(self, peer: str, date: str) -> None:
        """What the recording lacks is excluded, so that the snapshot can carry a `no`."""
        if not (self._project.root / f"peers/{peer}.toml").exists():
            self._run("add", "peer", peer, source(peer, date))
        pages = self.json("read", peer, "--from", SITES / peer / date, "--date", date)["peers"][peer]["pages"]
        for page in (page for page in pages if page["state"] in ("failed", "outside")):
            self._run("exclude", peer, page["url"], "--reason", "Not recorded.")

    def write_rows(self, rows: list[dict[str, Any]]) -> None:
        tables = {
            row.get("id")
            or row["row"]: f"description = {json.dumps(row['description'])}\nterms = {json.dumps(row['terms'])}"
            for row in rows
        }
        text = "".join(f"[rows.{name}]\n{table}\n" for name, table in tables.items())
        self._project.write("witnesses/capabilities.toml", text)

    def type_readings(self, peer: str, verdicts: dict[str, str]) -> None:
        typed = "".join(f'\n[readings.{row}]\nverdict = "{verdict}"\n' for row, verdict in verdicts.items())
        self._project.write(f"peers/{peer}.toml", self._project.text(f"peers/{peer}.toml") + typed)

    def mark(self, marks: list[dict[str, Any]]) -> Any:
        return self.json("mark", "--batch", "-", stdin="\n".join(map(json.dumps, marks)))
