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
    yield from _speed(project, "claude-code")


def _speed(project: Workspace, peer: str) -> Iterator[str]:
    rows = list(Project(project.root).rows)
    # A project in use has readings, and each search loads them.
    for row in rows:
        hit = project.json("search", peer, "--row", row)["hits"][0]
        project.run("mark", row, peer, "ships", f"--quote={hit['text']}", "--by=model:benchmark")
    groups = {
        "search by row": [["search", peer, "--row", row] for row in rows],
        "typed search": [["search", peer, query] for query in _TYPED],
    }

    def seconds(command: list[str]) -> float:
        return cost([*PARITY, *command], project.root).seconds

    for label, commands in groups.items():
        # Each search is paired with the start-up just before it, since a shared machine keeps changing speed.
        rounds = [[(seconds(["--version"]), seconds(command)) for command in commands] for _ in range(15)]
        ratios = [median(spent / bare for bare, spent in pairs) for pairs in zip(*rounds, strict=True)]
        typical = median(spent for pairs in rounds for _, spent in pairs)
        yield (
            f"{label}, {len(commands)} commands: {typical:.3f} s; ratio to --version: median {median(ratios):.2f}, "
            f"worst {max(ratios):.2f}, {sum(ratio > 1.5 for ratio in ratios)} over 1.5"
        )
