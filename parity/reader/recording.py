"""Serves a folder laid out as `<host>/<path>` in place of the network."""

import os
from pathlib import Path

import httpx


class Recording(httpx.AsyncBaseTransport):
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        file = self._file(request.url)
        if not file:
            return httpx.Response(404, stream=httpx.ByteStream(b""), extensions={"recording": True})
        return httpx.Response(200, stream=httpx.ByteStream(file.read_bytes()))

    def _file(self, url: httpx.URL) -> Path | None:
        path = url.path.strip("/")
        names = [path, f"{path}.html", f"{path}/index.html"]
        if url.query:
            names.insert(0, f"{path}?{url.query.decode()}")
        for host in (url.netloc.decode(), url.host):
            for name in names:
                file = f"{self._folder}/{host}/{name}"
                # Unlike Path.is_file, this takes a name that is too long for the disk as absent.
                if os.path.isfile(file) and Path(file).resolve().is_relative_to(self._folder):  # noqa: PTH113
                    return Path(file)
        return None
