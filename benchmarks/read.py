"""A whole `parity read` against `curl --parallel` making the same requests."""

import asyncio
import json
import multiprocessing
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from benchmarks import release
from benchmarks.measure import Cost, cost, in_turn
from benchmarks.recordings import SITES, dates
from tests.support.workspace import PARITY

LATENCY = 0.05
CONNECTIONS = 8


def _files(count: int, kind: str) -> dict[str, Path]:
    """Real pages, repeated as needed."""
    if kind == "sites":
        folders = [SITES / peer / dates(peer)[age] for age in (-1, -2) for peer in ("claude-code", "codex", "cursor")]
    else:
        folders = [SITES / peer / dates(peer)[age] for age in (-1, -2) for peer in ("claude-code", "hermes", "omp")]
    real = [path for folder in folders for path in sorted(folder.rglob("*.md"))]
    if kind == "sites":
        pages = [(n // len(real), real[n % len(real)]) for n in range(count)]
        return {f"/copies/{copy}/{page.relative_to(SITES)}": page for copy, page in pages}
    # In one folder and under other names, every relative link of a repository's pages is dead.
    return {f"/docs/page-{n}.md": real[n % len(real)] for n in range(count)}


def _serve(listener: socket.socket, files: dict[str, Path], index: str) -> None:
    """`/asked` gives the paths that were requested since it was last called."""
    asked: list[str] = []
    load = cache(Path.read_bytes)
    pages = {path: load(file) for path, file in files.items()}
    pages[index] = "".join(f"- [Page]({path})\n" for path in pages).encode()

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                path = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
                await asyncio.sleep(LATENCY)
                # The last line keeps a page from being stored as a copy of another.
                status, body = (
                    (b"200 OK", pages[path] + f"\nEnd of {path}\n".encode())
                    if path in pages
                    else (b"404 Not Found", b"")
                )
                if path == "/asked":
                    status, body = b"200 OK", "\n".join(asked).encode()
                    asked.clear()
                else:
                    asked.append(path)
                writer.write(b"HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body))

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(forever())


@contextmanager
def _site(files: dict[str, Path], index: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = multiprocessing.get_context("fork").Process(target=_serve, args=(listener, files, index), daemon=True)
        server.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()


def _race(folder: Path, files: dict[str, Path], index: str, rounds: int) -> str:
    counts: dict[str, int] = {}

    def asked() -> list[str]:
        command = ["curl", "--silent", "--fail", f"{url}/asked"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    def curl() -> Cost:
        """Makes the requests that parity has just made."""
        target, paths = Path(tempfile.mkdtemp(dir=folder)), asked()
        assert len(paths) == counts["requests"]
        (target / "list").write_text("".join(f"url={url}{path}\noutput={n}\n" for n, path in enumerate(paths)))
        options = ["--silent", "--globoff", "--parallel", "--parallel-max", CONNECTIONS]
        return cost(["curl", *options, "--config", "list"], target)

    def parity(program: list[str]) -> Cost:
        root = Path(tempfile.mkdtemp(dir=folder))
        release.run(program, root, "init")
        release.run(program, root, "add", "peer", "p", url + index)
        asked()
        spent = cost([*program, "read", "p", "--connections", CONNECTIONS], root)
        manifest = json.loads(next(root.glob("snapshots/p/*/manifest.json")).read_text())
        assert sum(entry["state"] == "read" for entry in manifest["entries"]) == len(files)
        counts.update(requests=manifest["cost"]["requests"], dead=manifest.get("dead_links", 0))
        return spent

    with _site(files, index) as url:
        then, now, theirs = in_turn(rounds, partial(parity, release.installed("1.1")), partial(parity, PARITY), curl)
    return (
        f"{len(files):,} pages, {counts['dead']:,} dead links: curl {theirs.seconds:.2f} s; "
        f"release 1.1 {then.seconds / theirs.seconds:.2f} times that; now {now.seconds:.2f} s, "
        f"{now.seconds / theirs.seconds:.2f} times, {now.megabytes:.0f} MB, {counts['requests']:,} requests"
    )


def run(folder: Path) -> Iterator[str]:
    yield _race(folder, _files(1000, "sites"), "/copies/llms.txt", 3)
    # An index at the root governs the whole site, where the copies' links from the root are all dead.
    yield _race(folder, _files(1000, "sites"), "/llms.txt", 3)
    yield _race(folder, _files(1000, "dead links"), "/llms.txt", 3)
    yield _race(folder, _files(10_000, "sites"), "/copies/llms.txt", 1)
