"""Docs that mention a zeppelin give a hit, an incomplete snapshot, or a rule that names what was left out."""

import random

import pytest

from tests.support.documents import pdf
from tests.support.server import Answer, redirect
from tests.support.sites import html, page, pages, prose, web_page

NEWS = "Every plan now comes with a zeppelin."
LOGIN = html('<h1>Sign in</h1><form><input name="user"><input type="password"></form>')
MAIN = f"<main><h1>Jobs</h1><p>{prose('jobs')}</p></main>"
MENU = "".join(f'<li><a href="#{name}">{name}</a></li>' for name in ("kites", "gliders", "balloons"))


@pytest.mark.parametrize(
    "beside",
    [
        *(f"<{tag}><p>{NEWS}</p></{tag}>" for tag in ("aside", "header", "footer", "nav", "dialog", "button", "label")),
        f'<div class="sidebar"><ul>{MENU}</ul>{NEWS}</div>',
        f'<nav>Every plan now comes with <a href="#">a zeppelin</a>.<ul>{MENU}</ul></nav>',
        f'<header><div><a href="/a">Acme</a></div><a class="banner" href="/a">{NEWS}</a></header>',
        f'<div><a href="/a">{NEWS}</a></div>',
        f'<div class="last-updated">{NEWS}</div>',
        f'<plan-card><template shadowrootmode="open"><p>{NEWS}</p></template></plan-card>',
        f'<h2><a class="header-anchor" href="#air"><span>{NEWS}</span></a></h2>',
    ],
)
def test_text_beside_the_content_is_a_hit_and_can_be_cited(reading, serve, beside):
    reading(serve({"/a": html(MAIN + beside)}).list())
    assert [hit.text for hit in reading.hits("zeppelin")] == [NEWS]
    reading.project.run("add", "row", "r", "--description", "Flies.")
    reading.project.run("mark", "r", "p", "ships", "--quote", NEWS)


@pytest.mark.parametrize(
    "body",
    [
        html(f"{MAIN}<p><del>{NEWS}</del></p>"),
        html(f'{MAIN}<iframe srcdoc="<p>{NEWS}</p>"></iframe>'),
        html(f'{MAIN}<input type="submit" value="{NEWS}">'),
        f"{page('jobs')}\n~~{NEWS}~~\n",
        f"{page('jobs')}\n<s>{NEWS}</s>\n",
        f"{page('jobs')}\n    <Craft zeppelin size=2>\n",
    ],
)
def test_text_that_cannot_be_cited_is_still_a_hit(reading, serve, body):
    reading(serve({"/a": body}).list())
    assert [hit.labels for hit in reading.hits("zeppelin")] == [("program",)]


def test_a_menu_and_a_table_of_contents_add_no_hit(reading, serve):
    contents = f"<aside><ul>{MENU}</ul></aside>"
    sections = "".join(f"<h2>{name}</h2><p>{prose(name)}</p>" for name in ("kites", "gliders", "balloons"))
    links = "".join(f'<div><a href="/a">Zeppelin {number}</a></div>' for number in range(3))
    reading(serve({"/a": html(f"<header>{links}</header><nav>{links}</nav><main>{sections}</main>{contents}")}).list())
    assert reading.hits("zeppelin") == []
    assert [hit.labels for hit in reading.hits("kites")] == [()]


def test_a_space_inside_code_still_parts_two_words(reading, serve):
    reading(serve({"/a": html(f"{MAIN}<p>One<code> zeppelin </code>flies.</p>")}).list())
    assert [hit.text for hit in reading.hits("zeppelin")] == ["One zeppelin flies."]


def test_a_label_that_repeats_a_heading_of_another_page_reopens_nothing(reading, serve):
    site, project = serve({"/a": html(MAIN), "/b": web_page("Zeppelin")}).list(), reading.project
    reading(site)
    project.run("add", "row", "r", "--description", "Sends an airship.", "--term", "zeppelin")
    project.run("mark", "r", "p", "no", "--note", "That is a band.")
    site.pages["/a"] = html(f"<nav><span>Zeppelin</span></nav>{MAIN}")
    reading(site)
    assert project.cell("r", "p")["state"] == "standing"


def with_banner(banner, last=lambda name: ""):
    return {
        f"/{name}.md": f"{banner}\n\n# {name}\n\n{prose(name)}\n\n{prose(name * 2)}\n\n{last(name)}"
        for name in "abcdef"
    }


def test_a_banner_reopens_a_no_once_and_ranks_below_content(reading, serve):
    site, project = serve(with_banner("Welcome to the manual.")).list(), reading.project
    reading(site)
    project.run("add", "row", "r", "--description", "Sends an airship.", "--term", "zeppelin")
    project.run("mark", "r", "p", "no", "--note", "Nothing found.")
    site.pages |= with_banner(NEWS)
    reading(site)
    cell = project.cell("r", "p")
    assert (cell["state"], sum(hits["new"] for hits in cell["hits"])) == ("stale", 1)
    site.pages["/f.md"] += f"## Mooring\n\n{prose('mast')} A zeppelin moors there.\n"
    reading(site)
    found = project.json("search", "p", "zeppelin")["hits"]
    assert [hit["labels"] for hit in found] == [[], ["boilerplate"]]
    project.run("mark", "r", "p", "ships", "--quote", NEWS)
    reading(site)
    cell = project.cell("r", "p")
    assert (cell["state"], cell["notices"]) == ("standing", [])


def test_a_banner_is_still_searched_when_its_first_page_is_excluded(reading, serve):
    reading(serve(with_banner(NEWS)).list())
    reading.project.run("exclude", "p", "/a.md", "--reason", "Not docs.")
    assert reading.finds("zeppelin") == {"/b.md"}


@pytest.mark.parametrize(
    "wording", ["Served in {:.3f} seconds.", "This took {:.3f}s on web-3", "Renderzeit: {:.1f} ms"]
)
def test_the_time_that_a_page_took_to_serve_is_no_change(reading, serve, wording):
    chance, site = random.Random(1), serve({})
    for _ in range(2):
        site.pages |= with_banner("Welcome.", lambda name: wording.format(chance.uniform(0, 99)))
        reading(site.list())
    assert reading.last.diff.changed == ()


def test_a_listed_page_of_another_version_is_left_out_only_for_its_own_text(reading, serve):
    site = serve({f"/docs{version}/{name}.md": page(name) for version in ("", "/v2") for name in "abcdefgh"})
    site.pages["/docs/v2/h.md"] += f"\n{NEWS}\n"
    states = reading(site.list())
    assert (states["/docs/v2/a.md"], states["/docs/v2/h.md"]) == ("other-versions", "read")
    assert len(reading.hits("zeppelin")) == 1


@pytest.mark.parametrize("name", ["next.js", "$rollback", "pom.xml", "Array.map", "{id}", ":id", "a...b", "blob/b"])
@pytest.mark.parametrize("body", [page("zeppelin"), web_page("Zeppelin")], ids=["markdown", "html"])
def test_a_page_is_read_whatever_its_name(reading, serve, name, body):
    site = serve({"/docs/": web_page("Home", "/docs/blob/a", f"/docs/{name}"), f"/docs/{name}": body})
    site.pages["/docs/blob/a"] = page("a")
    assert reading(site, "/docs/")[f"/docs/{name}"] == "read"
    assert reading.hits("zeppelin")


@pytest.mark.parametrize("key", ["source", "v", "h", "from", "ref", "utm_source"])
def test_a_query_makes_another_page_unless_its_text_is_equal(reading, serve, key):
    texts = {"mysql": page("mysql"), "postgres": page("zeppelin"), "sqlite": page("mysql")}
    site = serve({f"/db.md?{key}={name}": text for name, text in texts.items()})
    site.pages["/"] = web_page("Home", *site.pages)
    assert list(reading(site, "/")) == ["/", f"/db.md?{key}=mysql", f"/db.md?{key}=postgres"]


def test_a_new_session_id_in_every_link_comes_to_an_end(reading, serve):
    def with_session(request):
        name = request.path.partition("?")[0]
        links = "".join(f'<a href="{other}?sid={len(site.requests)}">More</a> ' for other in ("/", "/a", "/b"))
        return html(f"<main><h1>{name}</h1><p>{prose(name)} {links}</p></main>") if len(name) < 3 else Answer("", 404)

    site = serve({})
    site.fallback = with_session
    assert list(reading(site, "/").values()) == ["read"] * 3


def test_the_links_of_an_alias_and_of_a_page_left_out_are_followed(reading, serve):
    site = serve({"/": web_page("Home", "/a/", "/b/", "/tags/air"), **pages("/a/more", "/b/more", "/far")})
    site.pages |= dict.fromkeys(["/a/", "/b/"], web_page("Start", "more"))
    site.pages["/tags/air"] = html('<main><h1>Air</h1><ul><li><a href="/far">Far</a></li></ul></main>')
    assert {"/a/more", "/b/more", "/far"} <= reading(site, "/").keys()


@pytest.mark.parametrize("wall", [Answer("", 401), LOGIN, redirect("/login?next=/docs/air", 302)])
def test_a_linked_page_behind_a_login_is_unread_and_the_sign_in_page_is_left_out(reading, serve, wall):
    site = serve({"/": web_page("Home", "/login", "/docs/air"), "/docs/air": wall})
    site.pages |= dict.fromkeys(["/login", "/login?next=/docs/air"], LOGIN)
    assert reading(site, "/") == {"/": "read", "/docs/air": "needs-login", "/login": "sign-in"}


def test_pictures_and_downloads_are_left_out_by_a_rule_that_can_be_turned_off(reading, serve):
    site = serve({"/": web_page("Home", "/a.png", "/tool.dat", "/feed.xml", "/_modules/air.html", "/air.css")})
    site.pages |= {"/tool.dat": b"\0\1\2", "/feed.xml": "<rss><channel/></rss>", "/air.css": page("zeppelin")}
    assets = dict.fromkeys(["/a.png", "/tool.dat", "/feed.xml", "/air.css"], "assets")
    assert reading(site, "/") == {"/": "read", "/_modules/air.html": "source-listings"} | assets
    reading.project.run("include", "p", "--rule", "assets")
    assert reading(site)["/air.css"] == "read"


@pytest.mark.parametrize(
    "feed",
    [
        '<?xml version="1.0"?><rss version="2.0"><channel><item><link>{}</link></item></channel></rss>',
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link href="{}"/></entry></feed>',
    ],
)
def test_a_feed_may_be_the_sitemap(reading, serve, feed):
    site = serve({"/": web_page("Home"), **pages("/air")})
    site.pages |= {"/robots.txt": f"Sitemap: {site.url}/news.rss\n", "/news.rss": feed.format(f"{site.url}/air")}
    assert reading(site, "/")["/air"] == "read"


@pytest.mark.parametrize(
    ("answer", "reason"), [(Answer("", 401), "needs-login"), ("<pages>Some pages</pages>", "bad-index")]
)
def test_a_named_sitemap_that_cannot_be_read_is_unread(reading, serve, answer, reason):
    site = serve({"/": web_page("Home"), "/map.xml": answer})
    site.pages["/robots.txt"] = f"Sitemap: {site.url}/map.xml\n"
    assert reading(site, "/")["/map.xml"] == reason


def test_a_robots_txt_behind_a_check_for_bots_allows_nothing(project, serve):
    site = serve(pages("/a.md")).list()
    site.pages["/robots.txt"] = Answer("", 503, {"cf-mitigated": "challenge"})
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    assert "robots.txt" in project.run("read", "p", status=2).err
    assert [path for path, _ in site.requests] == ["/robots.txt"]


@pytest.mark.parametrize("title", ["502 Bad Gateway", "Bad gateway Error code 502", "404 Not Found"])
@pytest.mark.parametrize("path", ["/a", "/errors/gateway"])
def test_a_page_that_becomes_an_error_message_is_failed(reading, serve, title, path):
    site = serve({"/": web_page("Home", path), path: web_page("Zeppelins")})
    reading(site, "/")
    site.pages[path] = html(f"<h1>{title}</h1><p>The web server reported an error. {prose('outage', 3)}</p>")
    for _ in range(2):
        assert reading(site)[path] == "server-error"


def test_a_linked_page_with_an_errors_title_is_never_dead_where_misses_are_honest(reading, serve):
    site = serve({"/": web_page("Home", "/missing", "/gone")})
    site.pages["/missing"] = html(f"<h1>404 Not Found</h1><p>The page you requested does not exist. {NEWS}</p>")
    site.pages["/gone"] = html(f"<h1>Page not found</h1><p>Sorry. {NEWS}</p>")
    assert reading(site, "/") == {"/": "read", "/missing": "read", "/gone": "soft-not-found"}


def test_a_repositorys_figures_and_samples_are_left_out_by_rule(reading, tmp_path):
    files = {"docs/a.md": page("a"), "docs/guide.pdf": pdf(["It flies."])}
    files |= {"docs/_static/logo.pdf": pdf(None), "spec/reference/one.pdf": pdf(["A sample."])}
    for name, content in files.items():
        reading.project.write(f"../recording/repo/{name}", content)
    states = reading("https://github.com/acme/acme", "", recording=tmp_path / "recording")
    assert [states[f"/blob/HEAD/{name}"] for name in files] == ["read", "read", "assets", "assets"]


def test_a_damaged_pdf_gets_one_warning_with_its_name(reading, serve):
    damaged = pdf(["A zeppelin flies."], ["It lands."]).replace(b"startxref\n", b"startxref\n1")
    reading(serve({"/air.pdf": damaged}).list())
    done = reading.project.run("read", "p")
    (warning,) = (line for line in (done.out + done.err).split("\n") if "warning" in line.lower())
    assert "/air.pdf" in warning
    assert reading.hits("zeppelin")


def test_a_stray_byte_costs_one_character(reading, serve):
    body = f"{page('jobs')}\nThe café in Zürich has a zeppelin, @ and a crêpe.\n".encode().replace(b"@", b"\x92")
    reading(serve({"/a.md": body}).list())
    assert [hit.text for hit in reading.hits("zeppelin")] == ["The café in Zürich has a zeppelin, \ufffd and a crêpe."]


def test_an_incomplete_snapshot_hides_no_news(built, docs):
    built.run("add", "row", "quiet", "--description", "Flies kites.", "--term", "kite", "--command", "true")
    built.run("mark", "quiet", "acme", "no")
    built.run("build")
    built.commit()
    gain = "Each answer now comes with a signed receipt."
    docs.pages["/docs/help.md"] += f"\n{gain}\n"
    docs.pages |= {f"/docs/stub-{number}.md": Answer("", 401) for number in range(5)}
    docs.list()
    assert gain in built.run("read", "acme", status=1).out
    (cell,) = built.json("digest")["cells"]
    assert (cell["row"], cell["cost_a_star"], gain in cell["leads"][0]["text"]) == ("receipts", True, True)
    assert [item["row"] for item in built.json("review")["queue"]] == ["receipts", "quiet"]
    (item,) = built.json("review", "--changed")["queue"]
    assert (item["state"], "1 new hit" in item["reason"], gain in item["leads"][0]["text"]) == ("unread", True, True)
    built.run("build")
    later = built.commit().json("digest")
    assert (later["cells"], later["waiting"]) == ([], 1)
