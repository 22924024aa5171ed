"""A real HTTP server on loopback, scripted by the test."""

import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import unquote


@dataclass
class Answer:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(target, status=301):
    return Answer(status=status, headers={"Location": target})


def in_turn(*answers):
    """Gives each answer once, and the last one ever after."""
    queue = list(answers)
    return lambda request: queue.pop(0) if len(queue) > 1 else queue[0]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server.site
        site.requests.append((unquote(self.path), self.headers))
        answer = site.pages.get(unquote(self.path), site.fallback)
        while callable(answer):
            answer = answer(self)
        if answer is None:
            self.close_connection = True
            return
        answer = answer if isinstance(answer, Answer) else Answer(answer)
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        headers = {"Content-Length": len(body), **answer.headers}
        self.send_response(answer.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = int(headers["Content-Length"]) != len(body)

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass


class _Server(ThreadingTCPServer):
    request_queue_size = 128
    daemon_threads = True
    stopped = False

    def serve(self):
        """Unlike `serve_forever`, it does not poll, so `stop` has no interval to wait out."""
        with self:
            while not self.stopped:
                self.handle_request()

    def stop(self):
        self.stopped = True
        with suppress(OSError):
            socket.create_connection(self.server_address).close()


class Site:
    """`pages` maps a path to text, an Answer, a function of the request, or None to drop the connection."""

    def __init__(self, pages=(), tls=None):
        self.pages = dict(pages)
        self.fallback = Answer("no such page", 404)
        self.requests = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.site = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_address[1]}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self._thread = threading.Thread(target=self._server.serve, daemon=True)
        self._thread.start()

    def list(self, *paths):
        """Makes llms.txt list these paths, or else every page."""
        paths = paths or [path for path in self.pages if not path.endswith((".txt", ".xml"))]
        self.pages["/llms.txt"] = "# Docs\n\n" + "".join(f"- [Page]({path})\n" for path in paths)
        return self

    def asked(self, path):
        return [headers for asked, headers in self.requests if asked == path]

    def replay(self, folder, host):
        """Serves one host of a recording, with its links pointed back here."""

        def recorded(request):
            path = unquote(request.path.partition("?")[0]).strip("/")
            for file in (folder / host / name for name in (path, f"{path}.html", f"{path}/index.html".lstrip("/"))):
                if file.is_file():
                    return file.read_bytes().replace(f"https://{host}".encode(), self.url.encode())
            return Answer("no such page", 404)

        self.fallback = recorded
        return self

    def close(self):
        if not self._server.stopped:
            self._server.stop()
        self._thread.join()
