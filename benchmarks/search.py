"""Ranking on the labelled cells, and the time of a warm search."""

import json
import re
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measure import cost, in_turn
from benchmarks.recordings import add_and_read, dates, new_project
from parity.actions.dossier import Dossier
from parity.project.load import Project
from tests.support.workspace import PARITY, SHARED


class Baseline:
    """Pages by their best paragraph: FTS5, porter, bm25, with title, heading and address weighted 3."""

    def __init__(self, dossier: Dossier) -> None:
        self._db = sqlite3.connect(":memory:")
        self._db.execute("CREATE VIRTUAL TABLE p USING fts5(url, title, heading, body, tokenize='porter')")
        for url, stored in dossier.text().snapshot.pages.items():
            text, heading = dossier.shelf.text(stored) or "", ""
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
    baselines = {peer: Baseline(Dossier(Project(folder), peer)) for peer in Project(folder).peer_ids}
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
    commands = (
        ["--version"],
        ["--help"],
        ["search", "claude-code", "--row", "task-isolation"],
        ["search", "claude-code", "--resume"],
    )
    costs = in_turn(41, *(lambda command=command: cost([*PARITY, *command], folder) for command in commands))
    for command, spent in zip(commands, costs, strict=True):
        yield f"parity {' '.join(command)}: {spent.seconds:.3f} s, ratio {spent.seconds / costs[0].seconds:.2f}"
