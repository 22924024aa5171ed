import gzip

import pytest

from tests.support.server import Answer, redirect
from tests.support.sites import html

GOOD = "# Alpha\n\nAlpha keeps every file that you give it.\n"
OTHER = "# Beta\n\nBeta sends a letter when the job is done.\n"
PROSE = "This guide explains each setting of the form, and what happens to a message after it is sent. " * 2
CONSENT = (
    "<h1>Ennen kuin jatkat</h1><p>Me ja kumppanimme tallennamme tietoja laitteellesi.</p>"
    '<form method="post" action="/save"><button>Hyväksy kaikki</button><button>Hylkää</button></form>'
)
LOGIN = '<html><body><h1>Anmelden</h1><form><input name="u"><input type="password"></form></body></html>'


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Answer("", 404), "not-found"),
        (Answer("", 403), "blocked"),
        (Answer("", 401), "needs-login"),
        (Answer("", 500), "server-error"),
        (Answer("", 304), "http-error"),
        (Answer("part", 206), "cut"),
        (
            Answer('<div id="app"></div><script src="/m.js"></script>', headers={"Content-Type": "text/markdown"}),
            "app-shell",
        ),
        (html('<header>Acme docs, pricing and blog</header><div id="root">Laden…</div><script></script>'), "app-shell"),
        (html("<p>Please enable JavaScript to view this site.</p><script></script>"), "app-shell"),
        ("# Page not found\n\nThere is nothing at /b.md.", "soft-not-found"),
        (html("<h1>Seite nicht gefunden</h1><p>Zur Startseite.</p>"), "soft-not-found"),
        ('{"error": "no such route"}', "soft-not-found"),
        (html("<p>We are checking that you are not a bot.</p>"), "blocked"),
        (html('<p>Einen Moment, bitte.</p><div class="cf-turnstile"></div>'), "blocked"),
        (html('<a href="#m">Skip to content</a><div id="docs"></div><script></script>'), "app-shell"),
        (html("<p>Moved.</p><script>location.href = '/x'</script>"), "app-shell"),
        (html(f"<p>{PROSE * 3}</p>", "<title>Making sure you're not a bot!</title>"), "blocked"),
        (f"# Page Not Found\n\nThe URL `b` does not exist.\n\n{PROSE}", "soft-not-found"),
        ("<Error><Code>NoSuchKey</Code></Error>", "soft-not-found"),
        ("# Beta\n\nimport Content from './c.mdx'\n\n<Content />", "partial"),
        (redirect("/docs/"), "sent-home"),
        (redirect("/konto", 302), "needs-login"),
        (redirect("/"), "sent-home"),
        (redirect("/b.md"), "redirect-loop"),
        (redirect("file:///etc/passwd"), "malformed"),
        (redirect("http://[bad"), "malformed"),
        ("", "empty"),
        ("# Beta\n\n<Playground />\n", "empty"),
        ('---\ntitle: Beta\n---\n\n```json\n{"@context": "https://schema.org", "name": "Beta"}\n```\n', "app-shell"),
        ('---\ntitle: Beta\n---\n<script type="application/ld+json">{"@context": "x"}</script>\n', "app-shell"),
        ("---\ntitle: Beta\n---\n\nYou need to enable JavaScript to run this app.\n", "app-shell"),
        (html(CONSENT), "blocked"),
        (html('<div class="cookie-wall"><h2>Evästeet</h2><p>Käytämme niitä.</p><button>OK</button></div>'), "blocked"),
        (redirect("/suostumus", 302), "blocked"),
        (b"%PDF-1.7 and so on", "not-text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not-text"),
        (Answer("x" * 40, headers={"Content-Length": 900}), "cut"),
        (Answer(gzip.compress(PROSE.encode())[:-12], headers={"Content-Encoding": "gzip"}), "cut"),
        (f"<html><body><main><p>{PROSE}", "cut"),
        (None, "cut"),
    ],
)
def test_a_stand_in_for_a_page_is_failed_and_spoils_no_other(reading, serve, answer, reason):
    site = serve({"/a.md": GOOD, "/b.md": answer, "/konto": LOGIN, "/": OTHER, "/docs/": OTHER}).list("/a.md", "/b.md")
    site.pages["/suostumus"] = html(CONSENT)
    assert reading(site) == {"/a.md": "read", "/b.md": reason}
    assert not reading.last.complete


@pytest.mark.parametrize(
    "answer", [Answer("", 404), Answer("", 403), None, "", "# Page not found", redirect("/"), html(CONSENT)]
)
def test_a_failed_page_is_read_once_it_is_back(reading, serve, answer):
    site = serve({"/a.md": GOOD, "/b.md": answer, "/": OTHER}).list("/a.md", "/b.md")
    assert reading(site)["/b.md"] != "read"
    site.pages["/b.md"] = OTHER
    assert reading(site) == {"/a.md": "read", "/b.md": "read"}


@pytest.mark.parametrize(
    "body",
    [
        "# Handling 404 errors\n\nThe server answers `404 Not Found` when a page does not exist.",
        f"# 404 Not Found\n\nThe resource you requested does not exist. {PROSE}",
        "# Beta\n",
        html("<main><h1>Guides</h1></main><script></script>"),
        html('<div id="search"></div><main><h1>Install</h1><pre>brew install acme</pre></main><script></script>'),
        html(f'<main><h1>Beta</h1><p>{PROSE}</p></main><div id="cookie"><p>Cookies?</p><button>OK</button></div>'),
        "# Scripts\n\nThe plugin requires JavaScript.",
        "# Approvals\n\nThe agent waits just a moment before it runs the command.",
        html("<h1>Loading data</h1><p>Call load with a path.</p><script></script>"),
        html(f'<main><h1>Contact</h1><p>{PROSE}</p><div class="g-recaptcha"></div></main><script></script>'),
        html(f'<article><h1>Sign in</h1><p>{PROSE}</p><input type="password"></article>'),
        html('<div id="app"><h1>Alpha</h1><p>Alpha keeps every file.</p></div><script></script>'),
        '<p align="center"><img src="logo.png"></p>\n\n# Alpha\n\nAlpha keeps every file.',
        '# Moving\n\nAdd this to a page:\n\n```html\n<meta http-equiv="refresh" content="0; url=/x">\n```',
    ],
)
def test_a_real_page_that_resembles_a_stand_in_is_read(reading, serve, body):
    assert reading(serve({"/b.md": body}).list()) == {"/b.md": "read"}


@pytest.mark.parametrize(
    "miss",
    [
        lambda request: f"# Hakuna kitu hapa\n\nUkurasa {request.path} haupo. Ombi {id(request)}.",
        lambda request: html(f"<main><h1>Hoppla</h1><p>Unter {request.path} liegt leider nichts.</p></main>"),
        f"# Welcome\n\n{PROSE * 60}",
        redirect("/start/here.md", 302),
    ],
)
def test_a_made_up_address_shows_what_the_sites_miss_looks_like(reading, serve, miss):
    site = serve({"/a.md": GOOD, "/start/here.md": OTHER}).list("/a.md", "/gone-for-good.md", "/start/here.md")
    site.fallback = miss
    assert reading(site) == {"/a.md": "read", "/gone-for-good.md": "soft-not-found", "/start/here.md": "read"}


def test_moves_are_followed_and_the_final_address_recorded(reading, serve):
    other = serve({"/b.md": OTHER})
    refresh = html("", '<meta http-equiv="Refresh" content="0; URL=\'/new/c\'">')
    site = serve({"/a.md": redirect("/new/a.md"), "/b.md": redirect(f"{other.url}/b.md"), "/c": refresh}).list()
    site.pages |= {"/new/a.md": GOOD, "/new/c": PROSE}
    assert set(reading(site).values()) == {"read"}
    assert [page.final for page in reading.last.pages] == [
        f"{site.url}/new/a.md",
        f"{other.url}/b.md",
        f"{site.url}/new/c",
    ]


@pytest.mark.parametrize(
    ("listed", "answer", "twin"),
    [
        ("/a.md", Answer("", 404), "/a"),
        ("/a.md", Answer("", 500), "/a"),
        ("/a.md", "# Alpha\n", "/a"),
        ("/guide/", Answer("", 404), "/guide.md"),
        ("/guide/", '<div id="app"></div><script></script>', "/guide/index.md"),
    ],
)
def test_a_page_is_read_from_whichever_spelling_has_the_text(reading, serve, listed, answer, twin):
    site = serve({listed: answer, twin: GOOD}).list(listed)
    assert reading(site) == {listed: "read"}
    assert (reading.pages[listed].final, reading.text(listed)) == (site.url + twin, GOOD)
    assert "twin" in reading.last.repaired


def test_a_refusal_is_never_evaded_through_another_spelling(reading, serve):
    site = serve({"/a.md": Answer("", 403), "/a": GOOD}).list("/a.md")
    assert reading(site) == {"/a.md": "blocked"}
    assert site.asked("/a") == []


@pytest.mark.parametrize(
    "answer",
    [
        Answer("# Café\n\nÜber naïve façades.\n", headers={"Content-Type": "text/plain"}),
        Answer("# Café\n\nÜber naïve façades.\n", headers={"Content-Type": "text/plain; charset=iso-8859-1"}),
        Answer(
            "# Café\n\nÜber naïve façades.\n".encode("latin-1"), headers={"Content-Type": "text/plain; charset=latin1"}
        ),
        Answer("# Café\n\nÜber naïve façades.\n", headers={"Content-Type": "text/plain; charset=nonsense"}),
        "\ufeff# Café\r\n\r\nÜber naïve façades.\r\n",
        "# Café\n\nÜber naïve façades.\n".encode("utf-16"),
        html("<h1>Café</h1><p>Über naïve façades.</p>", '<meta charset="windows-1252">').encode("cp1252"),
        Answer(gzip.compress("# Café\n\nÜber naïve façades.\n".encode()), headers={"Content-Encoding": "gzip"}),
    ],
)
def test_every_encoding_gives_the_same_text(reading, serve, answer):
    reading(serve({"/café.md": answer}).list())
    assert reading.text("/café.md") == "# Café\n\nÜber naïve façades.\n"


def test_a_page_with_a_stray_byte_is_still_read(reading, serve):
    body = b"It runs daily, and it\x92s free."
    reading(serve({"/a.md": Answer(body, headers={"Content-Type": "text/plain; charset=utf-8"})}).list())
    assert reading.text("/a.md") == "It runs daily, and it’s free."


@pytest.mark.parametrize(
    "text",
    [
        '# Feeds\n\nStart the file so:\n\n```\n<?xml version="1.0" encoding="UTF-16"?>\n```\n',
        '# Pages\n\nÄltere Seiten haben `<meta charset="iso-8859-1">` im Kopf.\n',
        '# Pages\n\nOld pages have `<meta charset="utf-16">` in the head.\n',
        "BMW drivers use it. +AGEAYgBj- is an id, and so is ~{ab~}.\n",
        "# Long\n\n" + "Plain words. " * 20_000 + "Café.\n",
    ],
    ids=range(5),
)
def test_what_a_page_says_does_not_change_how_it_is_decoded(reading, serve, text):
    reading(serve({"/a.md": text}).list())
    assert reading.text("/a.md") == text


def test_awkward_names_stay_separate_pages_inside_the_snapshot(reading, serve):
    paths = [
        "/op/+",
        "/op/-",
        "/op",
        "/op?v=2",
        "/Map.md",
        "/map.md",
        "/map.md/x",
        "/con.md",
        "/AGENTS.md",
        "/" + "n" * 400,
    ]
    site = serve({path: f"# Page\n\nThis is page number {number}.\n" for number, path in enumerate(paths)})
    site.pages["/../../../x.md"] = GOOD
    assert set(reading(site.list(*paths, "/%2e%2e/%2e%2e/%2e%2e/x.md")).values()) == {"read"}
    assert [reading.text(path) for path in paths] == [site.pages[path] for path in paths]
    stored = list(reading.project.root.parent.rglob("*.md"))
    assert len({str(path).lower() for path in stored}) == len(paths) + 1
    assert all(
        path.is_relative_to(reading.project.root / "snapshots/p") and path.name != "agents.md" for path in stored
    )


def test_one_short_body_at_several_addresses_is_a_wall(reading, serve):
    wall = html("<h1>Hetkinen</h1><p>Tämä sisältö ei ole saatavilla alueellasi.</p>")
    site = serve({"/a.md": GOOD, "/b": wall, "/c": wall, "/d": wall}).list()
    assert reading(site) == {"/a.md": "read", "/b": "blocked", "/c": "blocked", "/d": "blocked"}


def test_old_addresses_that_lead_to_one_page_are_no_wall(reading, serve):
    site = serve({"/a.md": GOOD} | dict.fromkeys(("/b.md", "/c.md", "/d.md"), redirect("/a.md"))).list()
    assert set(reading(site).values()) == {"read"}


@pytest.mark.parametrize(("miss", "state"), [(Answer("", 404), "read"), (None, "soft-not-found")])
def test_a_page_about_an_error_is_read_where_the_site_has_honest_misses(reading, serve, miss, state):
    about = "# 404 Not Found\n\nThe object was deleted. Check its id.\n"
    site = serve({"/a.md": GOOD, "/errors/404.md": about}).list()
    site.fallback = miss or about
    assert reading(site)["/errors/404.md"] == state


@pytest.mark.parametrize(
    ("path", "text", "state"),
    [
        ("/troubleshooting/plugins.md", "# Page not found\n\nSorry, there is nothing here.", "soft-not-found"),
        ("/errors/quota.md", "# Page not found\n\nSorry, there is nothing here.", "soft-not-found"),
        ("/file/copy.md", "# File not found\n\nThere is nothing at this address.", "soft-not-found"),
        ("/server/ports.md", "# Internal Server Error\n\nOur team has been told of it.", "server-error"),
        ("/errors/e17.md", "# Not Found\n\nThe object was deleted. Check its id.", "read"),
        ("/help/not-found.md", "# Not Found\n\nWe could not find the object. Check its id.", "read"),
    ],
)
def test_an_address_that_only_touches_on_an_error_does_not_excuse_it(reading, serve, path, text, state):
    assert reading(serve({"/a.md": GOOD, path: text}).list())[path] == state


def test_a_page_that_takes_too_long_to_convert_is_failed_and_the_read_goes_on(reading, serve):
    site = serve({"/a.md": GOOD, "/b.rst": "Title\n=====\n\n" + "Some *words* here.\n\n" * 40_000}).list()
    reading.limit("page_seconds = 0.1")
    assert reading(site) == {"/a.md": "read", "/b.rst": "too-complex"}
    assert "limits.page_seconds" in reading.pages["/b.rst"].detail


def test_a_hidden_box_is_not_where_a_script_draws_the_page(reading, serve):
    body = '<main><h1>skip</h1><div id="source" style="display: none;"></div><p>Skips a job.</p></main>'
    site = serve({"/a.md": GOOD, "/skip": html(f"{body}<script src='/app.js'></script>")}).list()
    assert reading(site)["/skip"] == "read"


def test_a_page_that_shrinks_to_its_title_is_unread(reading, serve):
    site = serve({"/a.md": GOOD, "/b.md": OTHER, "/section.md": "# Section\n"}).list()
    assert set(reading(site).values()) == {"read"}
    site.pages["/b.md"] = "# Beta\n"
    for _ in range(2):
        assert reading(site) == {"/a.md": "read", "/b.md": "empty", "/section.md": "read"}
