"""The waits around a read of the largest peer, beside release 1.1."""

import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import release
from benchmarks.measure import Cost, cost, in_turn, together
from benchmarks.recordings import SITES, source
from tests.support.workspace import PARITY

PEER, OLD, NEW = "claude-code", "2026-07-10", "2026-08-22"
ROW = ["r", "--description", "Lets two agents send each other notes.", "--term", "inter-agent", "--term", "message"]


def _enlarged(folder: Path, date: str, times: int) -> Path:
    """The recording with each page several times over. Each copy's sentences end in a word of their own."""
    original, docs = SITES / PEER / date / "code.claude.com/docs", folder / date / "code.claude.com/docs"
    pages = sorted(path for path in original.rglob("*.md") if path.is_file())
    links = []
    for copy in range(times):
        for page in pages:
            target = docs / f"copy{copy}" / page.relative_to(original)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(page.read_text().replace(". ", f" c{copy}. ").replace(".\n", f" c{copy}.\n"))
            links.append(f"- [Page]({target.relative_to(docs)})\n")
    (docs / "llms.txt").write_text("".join(links))
    return folder / date


class _Waits:
    def __init__(self, program: list[str], folder: Path, recordings: dict[str, Path]) -> None:
        self._program, self._recordings = program, recordings
        self._folder = Path(tempfile.mkdtemp(dir=folder))
        self._empty, self._marked = self._folder / "empty", self._folder / "marked"
        self._empty.mkdir()
        for command in (["init"], ["add", "peer", "p", source(PEER, OLD)], ["add", "row", *ROW]):
            release.run(program, self._empty, *command)
        shutil.copytree(self._empty, self._marked)
        release.run(program, self._marked, *self._read(OLD))
        release.run(program, self._marked, "mark", "r", "p", "no", "--note", "None of these is it.")

    def _read(self, date: str) -> list[object]:
        return ["read", "p", "--from", self._recordings[date], "--date", date, "--json"]

    def _timed(self, project: Path, *commands: list[object]) -> Cost:
        copy = self._folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(project, copy)
        return together(cost([*self._program, *command], copy) for command in commands)

    def first(self) -> Cost:
        return self._timed(self._empty, self._read(NEW), ["search", "p", "--row", "r"])

    def refresh(self) -> Cost:
        return self._timed(self._marked, self._read(NEW), ["search", "p", "--row", "r"])

    def diff(self) -> Cost:
        """With no cache, as after a pull."""
        project = self._folder / "pulled"
        if not project.exists():
            release.run(self._program, shutil.copytree(self._marked, project), *self._read(NEW))
            shutil.rmtree(project / ".parity")
        return self._timed(project, ["diff", "p"])


WAITS = {"refresh and search": _Waits.refresh, "first read and search": _Waits.first, "diff": _Waits.diff}


def run(folder: Path) -> Iterator[str]:
    recordings = {date: SITES / PEER / date for date in (OLD, NEW)}
    contenders = [_Waits(program, folder, recordings) for program in (release.installed("1.1"), PARITY)]
    for label, wait in WAITS.items():
        then, now = in_turn(3, *(partial(wait, contender) for contender in contenders))
        yield (
            f"{label}: release {then.seconds:.2f} s, {then.megabytes:.0f} MB; now {now.seconds:.2f} s, "
            f"{now.megabytes:.0f} MB; ratio {now.seconds / then.seconds:.2f}"
        )
    small, large = (
        _Waits(PARITY, folder, {date: _enlarged(folder / f"x{times}", date, times) for date in (OLD, NEW)})
        for times in (1, 10)
    )
    for label, wait in WAITS.items():
        one, ten = wait(small), wait(large)
        yield (
            f"{label}, 10 times the pages: {ten.seconds / one.seconds:.1f} times as long, "
            f"{ten.megabytes / one.megabytes:.1f} times the memory ({ten.megabytes:.0f} MB)"
        )
