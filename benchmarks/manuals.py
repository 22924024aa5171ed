"""The nine manuals of ../shared/manuals, each read from the address that a user would type."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks import release
from tests.support.workspace import PARITY, SHARED


@dataclass(frozen=True)
class Manual:
    name: str
    address: str
    pages: int

    @property
    def recording(self) -> Path:
        return SHARED / "manuals" / self.name


def manuals() -> list[Manual]:
    rows = re.findall(r"^\| (\w+) \|.*\| (https://\S+) \| (\d+)", (SHARED / "manuals/README.md").read_text(), re.M)
    return [Manual(name, address, int(pages)) for name, address, pages in rows]


def _read(program: list[str], root: Path, manual: Manual) -> str:
    root.mkdir()
    release.run(program, root, "init")
    release.run(program, root, "add", "peer", "p", manual.address)
    try:
        done = json.loads(release.run(program, root, "read", "p", "--from", manual.recording, "--json"))["peers"]["p"]
    except RuntimeError:
        return "no snapshot"
    states = [page["state"] for page in done["pages"]]
    unread = [page["reason"] for page in done["pages"] if page["state"] in ("failed", "outside")]
    causes = f" ({', '.join(sorted(set(unread)))})" if unread else ""
    return f"{states.count('read')} read, {states.count('excluded')} left out by rule, {len(unread)} to settle{causes}"


def run(folder: Path) -> Iterator[str]:
    for manual in manuals():
        then = _read(release.installed("1.1"), folder / f"{manual.name}-1.1", manual)
        now = _read(PARITY, folder / manual.name, manual)
        yield f"{manual.name}, {manual.pages} expected: release {then}; now {now}"
