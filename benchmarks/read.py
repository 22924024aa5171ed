"""A whole `parity read` against `curl --parallel`."""

import asyncio
import json
import multiprocessing
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from benchmarks.measure import Cost, cost, in_turn
from benchmarks.recordings import SITES, dates, new_project
from tests.support.workspace import PARITY

LATENCY = 0.05
CONNECTIONS = 8


def _files(count: int) -> dict[str, Path]:
    """The pages of the three peers that publish an llms.txt, repeated as needed."""
    folders = [SITES / peer / dates(peer)[age] for age in (-1, -2) for peer in ("claude-code", "codex", "cursor")]
    real = [path for folder in folders for path in sorted(folder.rglob("*.md"))]
    return {f"/{n // len(real)}/{real[n % len(real)].relative_to(SITES)}": real[n % len(real)] for n in range(count)}


def _serve(listener: socket.socket, count: int) -> None:
    load = cache(Path.read_bytes)
    pages = {path: load(file) for path, file in _files(count).items()}
    pages["/llms.txt"] = "".join(f"- [Page]({path})\n" for path in pages).encode()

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
                writer.write(b"HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body))

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(forever())


@contextmanager
def _site(count: int) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = multiprocessing.get_context("fork").Process(target=_serve, args=(listener, count), daemon=True)
        server.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()


def _race(folder: Path, count: int, rounds: int) -> tuple[Cost, Cost, int]:
    requests = []

    def curl() -> Cost:
        target = Path(tempfile.mkdtemp(dir=folder))
        (target / "list").write_text("".join(f"url={url}{path}\noutput={n}\n" for n, path in enumerate(_files(count))))
        return cost(
            ["curl", "--silent", "--fail", "--parallel", "--parallel-max", CONNECTIONS, "--config", "list"], target
        )

    def parity() -> Cost:
        project = new_project(Path(tempfile.mkdtemp(dir=folder)))
        project.run("add", "peer", "p", f"{url}/llms.txt")
        spent = cost([*PARITY, "read", "p", "--connections", CONNECTIONS], project.root)
        manifest = json.loads(next(project.root.glob("snapshots/p/*/manifest.json")).read_text())
        assert len(manifest["entries"]) == count
        requests.append(manifest["cost"]["requests"])
        return spent

    with _site(count) as url:
        cost(["curl", "--silent", f"{url}/llms.txt"], folder)
        theirs, ours = in_turn(rounds, curl, parity)
    return theirs, ours, requests[0]


def run(folder: Path) -> Iterator[str]:
    times = []
    for count, rounds in ((1000, 3), (10_000, 1)):
        curl, parity, requests = _race(folder, count, rounds)
        times.append(parity.seconds)
        yield (
            f"{count:,} pages: curl {curl.seconds:.2f} s, parity {parity.seconds:.2f} s, "
            f"ratio {parity.seconds / curl.seconds:.2f}, {parity.megabytes:.0f} MB, {requests:,} requests"
        )
    yield f"10 times the pages took {times[1] / times[0]:.1f} times as long"
