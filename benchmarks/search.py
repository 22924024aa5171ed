"""Ranking on the labelled cells, and the time of a warm search."""

import json
import re
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.measure import cost
from benchmarks.recordings import add_and_read, dates, new_project
from parity.project.load import Project
from parity.state.peer import PeerState
from tests.support.workspace import PARITY, SHARED, Workspace

_TYPED = ("--resume", "AGENTS.md", "hooks", "pre-commit", "sandbox network access", "run tasks on a schedule")


class Baseline:
    """Pages by their best paragraph: FTS5, porter, bm25, with title, heading and address weighted 3."""

    def __init__(self, state: PeerState) -> None:
        self._db = sqlite3.connect(":memory:")
        self._db.execute("CREATE VIRTUAL TABLE p USING fts5(url, title, heading, body, tokenize='porter')")
        for url, stored in state.text().snapshot.pages.items():
            text, heading = state.store.text(stored) or "", ""
            title = "".join(re.findall(r"^# (.*)", text, re.M)[:1])
            for paragraph in text.split("\n\n"):
                heading = paragraph if paragraph.startswith("#") else heading
                self._db.execute("INSERT INTO p VALUES (?, ?, ?, ?)", (url, title, heading, paragraph))

    def pages(self, row: dict[str, Any]) -> list[str]:
        query = " OR ".join(f'"{phrase}"' for phrase in [*row["terms"], *re.findall(r"\w+", row["description"])])
        return [
            url
            for (url,) in self._db.execute("SELECT url FROM p WHERE p MATCH ? ORDER BY bm25(p, 3, 3, 3, 1)", (query,))
        ]


def _rank(pages: list[str], right: list[str]) -> int:
    ranked = list(dict.fromkeys(page.partition("?")[0] for page in pages))[:10]
    return next((rank for rank, page in enumerate(ranked, 1) if page in right), 0)


def _scores(ranks: list[int]) -> str:
    mrr = sum(1 / rank for rank in ranks if rank) / len(ranks)
    return f"hit@1 {ranks.count(1)}, hit@5 {sum(0 < rank <= 5 for rank in ranks)}, MRR@10 {mrr:.2f}"


def run(folder: Path) -> Iterator[str]:
    project = new_project(folder)
    for peer in ("claude-code", "codex", "cursor"):
        add_and_read(project, peer, peer, dates(peer)[-1])
    baselines = {peer: Baseline(PeerState(Project(folder), peer)) for peer in Project(folder).peer_ids}
    for label, file in (
        ("shared labels", SHARED / "search/labels.jsonl"),
        ("held-out rows", Path(__file__).with_name("held_out.jsonl")),
    ):
        ours, theirs = [], []
        for row in map(json.loads, file.read_text().splitlines()):
            project.run(
                "add",
                "row",
                row["id"],
                "--description",
                row["description"],
                *(f"--term={term}" for term in row["terms"]),
            )
            for peer, cell in row["cells"].items():
                if cell["verdict"] in ("ships", "part"):
                    hits = project.json("search", peer, "--row", row["id"])["hits"]
                    ours.append(_rank([hit["page"] for hit in hits], cell["pages"]))
                    theirs.append(_rank(baselines[peer].pages(row), cell["pages"]))
        yield f"{label}, {len(ours)} cells: parity {_scores(ours)}; baseline {_scores(theirs)}"
    yield _speed(project, "claude-code")


def _speed(project: Workspace, peer: str) -> str:
    commands = [["search", peer, "--row", row] for row in list(Project(project.root).rows)[:15]]
    commands += [["search", peer, query] for query in _TYPED]
    pairs = [[cost([*PARITY, *words], project.root).seconds for words in (["--version"], item)] for item in commands]
    return (
        f"{len(commands)} warm searches: median {median(spent for _, spent in pairs):.2f} s, "
        f"{median(spent / bare for bare, spent in pairs):.1f} times start-up"
    )
