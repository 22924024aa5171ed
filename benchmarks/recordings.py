"""The real peers in ../shared/sites."""

from pathlib import Path

from tests.support.workspace import SHARED, Workspace

SITES = SHARED / "sites"
PEERS = ("claude-code", "codex", "cursor", "hermes", "omp")
_SOURCES = {
    "code.claude.com": "https://code.claude.com/docs/llms.txt",
    "developers.openai.com": "https://developers.openai.com/codex/llms.txt",
    "learn.chatgpt.com": "https://learn.chatgpt.com/docs/llms.txt",
    "cursor.com": "https://cursor.com/llms.txt",
    "repo": "https://github.com/owner/name",
}


def dates(peer: str) -> list[str]:
    return sorted(path.name for path in (SITES / peer).iterdir() if path.is_dir())


def source(peer: str, date: str) -> str:
    return _SOURCES[next((SITES / peer / date).iterdir()).name]


def new_project(folder: Path) -> Workspace:
    project = Workspace(folder)
    project.run("init")
    project.prepend("parity.toml", "snapshot_max_days = 100000")
    return project


def add_and_read(project: Workspace, name: str, peer: str, date: str) -> None:
    project.run("add", "peer", name, source(peer, date))
    project.run("read", name, "--from", SITES / peer / date, "--date", date, status=None)
