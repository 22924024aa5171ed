"""Seeded faults on a real recording, with repair off, on, and on with the memory of an earlier read."""

import gzip
import json
import random
import shutil
import threading
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.recordings import SITES, new_project
from parity.actions.docs.read import read
from parity.model.base import text_hash
from parity.reader.options import ReadOptions
from tests.support.server import Answer, Site, in_turn, redirect

RECORDING = SITES / "cursor/2026-08-22/cursor.com"
PASSING = {
    "500": lambda body: Answer("", 500),
    "429": lambda body: Answer("", 429, {"Retry-After": "1"}),
    "reset": lambda body: None,
    "cut": lambda body: Answer(body[:40], headers={"Content-Length": len(body)}),
    "cut gzip": lambda body: Answer(gzip.compress(body)[:-20], headers={"Content-Encoding": "gzip"}),
    "stall": lambda body: lambda request: time.sleep(4),
}
LASTING = {
    "404": Answer("", 404),
    "app shell": '<div id="app"></div><script src="/m.js"></script>',
    "soft 404": "# Page not found\n\nSorry, there is nothing here.",
    "bot check": "<html><p>Checking that you are not a bot.</p></html>",
    "login": redirect("/login?next=x", 302),
    "loop": redirect("/loop"),
}


class FaultySite:
    """Takes 4 connections at most. Under /help/, the listed twin is always 404 and the bare address works."""

    def __init__(self) -> None:
        self.site = Site()
        self.pages = {f"/{path.relative_to(RECORDING)}": path.read_bytes() for path in sorted(RECORDING.rglob("*.md"))}
        self.faults: dict[str, str] = {}
        self._room = threading.Semaphore(4)

    def reset(self, seed: int) -> None:
        dice = random.Random(seed)
        answers: dict[str, Any] = {"/loop": redirect("/loop"), "/login?next=x": '<html><input type="password"></html>'}
        for path, body in self.pages.items():
            roll, answer = dice.random(), body
            fault = self.faults[path] = (
                dice.choice([*LASTING]) if roll < 0.05 else dice.choice([*PASSING]) if roll < 0.3 else ""
            )
            if fault in PASSING:
                answer = in_turn(*[PASSING[fault](body)] * (1 if fault == "stall" else dice.randint(1, 3)), body)
            answers[path.removesuffix(".md") if path.startswith("/help/") else path] = self._narrow(
                LASTING.get(fault, answer)
            )
        self.site.pages = answers
        self.site.list(*self.pages)

    def _narrow(self, answer: Any) -> Any:
        def limited(request: object) -> Any:
            if not self._room.acquire(blocking=False):
                return Answer("", 429)
            time.sleep(0.02)
            self._room.release()
            return answer

        return limited


def run(folder: Path) -> Iterator[str]:
    server, project = FaultySite(), new_project(folder)
    project.write("parity.toml", "[limits]\nrequest_seconds = 3")
    project.run("add", "peer", "p", f"{server.site.url}/llms.txt")
    for label, repair in (("repair off", False), ("repair on", True), ("on, with memory", True)):
        server.reset(seed=1)
        shutil.rmtree(folder / "snapshots/p", ignore_errors=True)
        done = read(folder, "p", ReadOptions(repair=repair))
        entries = json.loads(project.text(f"snapshots/p/{done.snapshot}/manifest.json"))["entries"]
        listed = {entry["url"].removeprefix(server.site.url): entry for entry in entries if "found" not in entry}
        got = {path: entry["text"]["hash"] for path, entry in listed.items() if entry["state"] == "read"}
        wrong = sum(sha != text_hash(server.pages[path]) for path, sha in got.items())
        recoverable = [path for path, fault in server.faults.items() if fault not in LASTING]
        yield (
            f"{label}: {len(got)} of {len(listed)} pages read, "
            f"{sum(path not in got for path in recoverable)} recoverable "
            f"ones lost, {wrong} wrong, {done.cost['requests']} requests, {done.cost['seconds']:.1f} s"
        )
    faults = Counter(server.faults.values())
    yield f"injected: {sum(faults[name] for name in PASSING)} passing faults"
    yield f"injected: {sum(faults[name] for name in LASTING)} lasting faults"
    yield from (
        f"beyond repair: {path} ({server.faults[path]}): {listed[path]['reason']}" for path in listed if path not in got
    )
    server.site.close()
