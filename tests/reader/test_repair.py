import gzip
import json
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from parity.storage.disk import cache_folder
from tests.support.server import Answer, in_turn, redirect
from tests.support.sites import html
from tests.support.workspace import PARITY

GOOD = "# Alpha\n\nAlpha keeps every file that you give it.\n"
MANY = {f"/p{number}": f"# Page {number}\n\nThis page is about part {number}.\n" for number in range(30)}


def stall(seconds, answer=None):
    return lambda request: time.sleep(seconds) or answer


@pytest.mark.parametrize(
    "fault", [Answer("", 500), Answer("", 503), Answer("", 429), Answer("x", headers={"Content-Length": 9}), None]
)
def test_a_transient_error_is_repaired_and_the_repair_reported(reading, serve, fault):
    assert reading(serve({"/a.md": in_turn(fault, fault, GOOD)}).list()) == {"/a.md": "read"}
    assert {"retried", "waited"} & set(reading.last.repaired)


def test_retry_after_holds_the_whole_host(reading, serve):
    opens = []

    def closed_at_first(request):
        opens.append(time.monotonic() + 0.2)
        return MANY[request.path] if time.monotonic() >= opens[0] else Answer("", 429, {"Retry-After": "0.2"})

    site = serve(dict.fromkeys(["/p1", "/p2"], closed_at_first)).list()
    assert set(reading(site, connections=1).values()) == {"read"}
    assert [len(site.asked(path)) for path in ("/p1", "/p2")] == [2, 1]


def test_retry_after_may_be_a_date_that_has_passed(reading, serve):
    busy = Answer("", 503, {"Retry-After": "Mon, 01 Jan 2024 00:00:00 GMT"})
    assert reading(serve({"/a.md": in_turn(busy, GOOD)}).list()) == {"/a.md": "read"}
    assert reading.last.repaired == {"waited": 1}


@pytest.mark.parametrize("wait", ["86400", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_wait_past_the_bound_fails_the_page_and_a_host_that_insists_is_left_alone(reading, serve, wait):
    site = serve(dict.fromkeys(MANY, Answer("", 429, {"Retry-After": wait}))).list()
    assert set(reading(site, connections=1).values()) == {"rate-limited"}
    assert sum(len(site.asked(path)) for path in MANY) == 4


@pytest.mark.slow
def test_a_slow_host_gets_longer_and_is_remembered(reading, serve):
    site = serve({"/a.md": stall(0.6, GOOD)}).list()
    reading.limit("request_seconds = 1.5")
    assert reading(site) == {"/a.md": "read"}
    assert reading.last.repaired == {"longer-timeout": 1}
    reading(site)
    assert len(site.asked("/a.md")) == 3


@pytest.mark.slow
def test_dripped_headers_do_not_outlast_the_time_limit(reading, serve):
    def drip(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\n")
        for _ in range(100):
            request.wfile.write(b"X: y\r\n")
            time.sleep(0.1)

    reading.limit("request_seconds = 0.9")
    assert reading(serve({"/a.md": drip}).list()) == {"/a.md": "timeout"}


@pytest.mark.parametrize(
    "answer",
    [
        Answer(b"a" * 3_000_000),
        Answer(gzip.compress(b"a" * 30_000_000), headers={"Content-Encoding": "gzip"}),
        Answer(gzip.compress(gzip.compress(b"a" * 30_000_000)), headers={"Content-Encoding": "gzip, gzip"}),
        lambda request: request.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n" + b"a" * 3_000_000) and None,
    ],
)
def test_the_size_limit_holds_after_decompression(reading, serve, answer):
    reading.limit("page_megabytes = 1")
    assert reading(serve({"/a.md": answer}).list()) == {"/a.md": "too-large"}


@pytest.mark.parametrize("name", ["/big.md", "/llms-full.txt"])
def test_the_memory_limit_counts_markup_and_not_only_length(reading, serve, name):
    reading.limit("memory_megabytes = 2")
    site = serve({name: "Up.\n\n" * 5000, "/long.md": "A kite goes up and up " * 5000}).list(name, "/long.md")
    assert reading(site) == {name: "too-large", "/long.md": "read"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("form", ["{}\n\n", "<p>{}</p>"])
def test_a_huge_page_fails_alone_under_a_cap_of_one_gigabyte(project, serve, form):
    huge = "".join(form.format(f"Paragraph {number} tells of a kite on a rope.") for number in range(620_000))
    site = serve({"/huge": html(huge) if "<" in form else huge, "/a.md": GOOD}).list()
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    capped = ["sh", "-c", 'ulimit -v 1048576 && exec "$@"', "sh", *PARITY, "read", "p", "--json"]
    done = json.loads(subprocess.run(capped, cwd=project.root, capture_output=True).stdout)["peers"]["p"]
    assert [page["reason"] for page in done["pages"]] == ["too-large", None]


@pytest.mark.slow
def test_a_host_that_takes_few_connections_is_learned(reading, serve):
    room, refused = threading.Semaphore(2), []

    def narrow(request):
        if not room.acquire(blocking=False):
            refused.append(request.path)
            return Answer("", 429)
        time.sleep(0.03)
        room.release()
        return MANY[request.path]

    site = serve(dict.fromkeys(MANY, narrow)).list()
    assert set(reading(site, backoff=0.005).values()) == {"read"}
    assert "fewer-connections" in reading.last.repaired
    refused.clear()
    reading(site)
    assert refused == []


def test_the_spelling_that_works_is_tried_first_on_later_pages_and_reads(reading, serve):
    site = serve(MANY).list(*(f"{path}.md" for path in MANY))
    reading(site, connections=1)
    reading(site)
    assert reading.last.complete
    assert sum(len(site.asked(f"{path}.md")) for path in MANY) == 3


def test_a_host_that_moved_is_not_asked_for_every_page(reading, serve):
    new = serve(MANY)
    old = serve({path: redirect(new.url + path) for path in MANY}).list()
    assert set(reading(old, connections=1).values()) == {"read"}
    assert sum(len(old.asked(path)) for path in MANY) == 3
    assert reading.pages["/p29"].final == f"{new.url}/p29"


def test_a_damaged_host_cache_is_ignored(reading, serve):
    reading.project.write(".parity/repairs.db", "not a database" * 100)
    assert reading(serve({"/a.md": GOOD}).list()) == {"/a.md": "read"}


def test_a_host_cache_from_release_1_1_causes_no_error(reading, serve):
    site = serve({"/a.md": GOOD}).list()
    with closing(sqlite3.connect(cache_folder(reading.project.root) / "repairs.db")) as sql, sql:
        sql.execute("CREATE TABLE hostmemory (origin PRIMARY KEY, learned, connections, slow, twins, moved_to)")
        sql.execute("INSERT INTO hostmemory VALUES (?, date('now'), 2, 1, '{}', '')", (site.url,))
    assert reading(site) == {"/a.md": "read"}


@pytest.mark.parametrize(
    ("given", "sent", "value"),
    [("ETag", "If-None-Match", '"v1"'), ("Last-Modified", "If-Modified-Since", "Mon, 01 Jan 2024 00:00:00 GMT")],
)
def test_a_validator_is_sent_only_while_its_text_is_on_disk(reading, serve, given, sent, value):
    site = serve(
        {"/a.md": lambda request: Answer(status=304) if request.headers[sent] else Answer(GOOD, 200, {given: value})}
    ).list()
    reading(site)
    reading(site)
    (stored,) = reading.project.root.glob("snapshots/p/*/pages/*/a.md")
    stored.unlink()
    assert reading(site) == {"/a.md": "read"}
    assert [headers[sent] for headers in site.asked("/a.md")] == [None, value, None]
    assert reading.text("/a.md") == GOOD


def test_a_found_page_survives_when_its_referrer_is_unchanged(reading, serve):
    page = '<html><nav><a href="/y.md">Y</a></nav><main><p>Alpha keeps files.</p></main></html>'
    site = serve({"/a": in_turn(Answer(page, 200, {"ETag": '"1"'}), Answer(status=304)), "/y.md": GOOD}).list("/a")
    assert reading(site) == reading(site) == {"/a": "read", "/y.md": "read"}


def test_a_failed_page_keeps_its_earlier_text(reading, serve):
    site = serve({"/a.md": in_turn(GOOD, Answer("", 500))}).list()
    reading(site)
    assert reading(site) == {"/a.md": "server-error"}
    assert (reading.text("/a.md"), reading.last.diff.removed) == (GOOD, ())
