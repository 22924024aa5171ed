"""What parity leaves out by itself, holds back, or counts once."""

import re
import shlex

import pytest

from tests.support.sites import html, page, pages, prose, sitemap, web_page

ENGLISH = "# Jobs\n\nThe jobs of a team run on the timetable that you choose, and they are kept in the log.\n"
GERMAN = "# Aufgaben\n\nAufgaben laufen nach einem Zeitplan Ihrer Wahl und werden protokolliert.\n"


@pytest.mark.parametrize(
    ("link", "rule"),
    [
        ("https://discord.gg/abc", "chat"),
        ("https://x.com/acme", "social"),
        ("https://www.youtube.com/watch?v=1", "video"),
        ("https://github.com/acme/acme", "other-site"),
        ("https://api.slack.com/docs", "other-site"),
        ("https://x.company.example/docs", "other-site"),
    ],
)
def test_only_what_is_plainly_no_documentation_is_left_out(reading, serve, link, rule):
    assert reading(serve(pages("/a.md")).list("/a.md", link))[link] == rule
    assert reading.last.complete == (rule != "other-site")


def test_a_rule_is_published_and_can_be_turned_off(reading, serve):
    site = serve(pages("/a.md", "/blog/air", "/careers/pilot", "/legal/terms", "/docs/blog")).list("/a.md")
    site.pages["/sitemap.xml"] = sitemap(*(site.url + path for path in site.pages if "." not in path))
    expected = {"/blog/air": "blog", "/careers/pilot": "careers", "/legal/terms": "legal"}
    assert reading(site) == {"/a.md": "read", "/docs/blog": "read"} | expected
    assert not site.asked("/blog/air")
    reading.project.run("build")
    assert "blog, which its index does not list" in reading.project.text("site/peers/p.md")
    reading.project.run("include", "p", "--rule", "blog")
    assert "incomplete-snapshot" in reading.project.rules()
    assert reading(site)["/blog/air"] == "read"


def test_a_blog_that_the_index_lists_is_read(reading, serve):
    assert reading(serve(pages("/a.md", "/blog/air.md")).list())["/blog/air.md"] == "read"


def test_a_search_or_tag_page_is_told_from_a_page_about_search_or_tags(reading, serve):
    site = serve({"/": web_page("Home", "/search", "/tags/air", "/guide/search", "/guide/tags")})
    site.pages |= {
        "/search": html('<h1>Search</h1><div id="results"></div><script></script>'),
        "/tags/air": html('<main><h1>Air</h1><ul><li><a href="/">Home</a></li></ul></main>'),
        "/guide/search": web_page("Search"),
        "/guide/tags": web_page("Tags"),
    }
    states = reading(site, "/")
    assert [states[path] for path in site.pages] == ["read", "search-pages", "tag-pages", "read", "read"]


def test_old_versions_and_translations_count_once_and_a_page_of_their_own_is_read(reading, serve):
    site = serve({"/docs/jobs.md": ENGLISH, "/docs/v1/jobs.md": ENGLISH, "/docs/de/jobs.md": GERMAN})
    site.pages["/docs/v1/air.md"] = page("zeppelin")
    assert reading(site.list()) == {
        "/docs/jobs.md": "read",
        "/docs/v1/jobs.md": "other-versions",
        "/docs/de/jobs.md": "translations",
        "/docs/v1/air.md": "read",
    }
    assert reading.finds("zeppelin") == {"/docs/v1/air.md"}


def test_a_folder_that_is_only_named_like_a_language_is_read(reading, serve):
    staff = "# Jobs\n\nThe staff of your IT desk can send a zeppelin to any of the offices that they look after.\n"
    assert set(reading(serve({"/docs/jobs.md": ENGLISH, "/docs/it/jobs.md": staff}).list()).values()) == {"read"}


def test_the_version_that_the_user_named_is_the_one_read(reading, serve):
    site = serve({"/docs/v1/": web_page("Home", "jobs.md", "/docs/v2/jobs.md")})
    site.pages |= {"/docs/v1/jobs.md": ENGLISH, "/docs/v2/jobs.md": ENGLISH}
    assert reading(site, "/docs/v1/") == {"/docs/v1/": "read", "/docs/v1/jobs.md": "read"}


@pytest.mark.parametrize("copy", ["/docs/v1/jobs.md", "/docs/print.html", "/llms-full.txt", "/docs/all.md"])
def test_a_copy_keeps_no_quote_standing(reading, serve, copy):
    others = {f"/docs/{name}.md": f"# {name}\n\n{prose(name)}\n" for name in "abcdefg"}
    jobs = f"{ENGLISH}\n{prose('jobs')}\n"
    site = serve({"/docs/jobs.md": jobs, **others})
    site.pages[copy] = jobs if "v1" in copy else "\n".join(site.pages.values())
    reading(site.list())
    project = reading.project
    project.run("add", "row", "r", "--description", "Runs jobs on a timetable.")
    project.run("mark", "r", "p", "ships", "--quote", "run on the timetable that you choose")
    site.pages["/docs/jobs.md"] = jobs.replace("run on the timetable that you choose", "run only by hand")
    reading(site)
    assert project.cell("r", "p")["state"] == "stale"


def test_what_every_page_repeats_is_one_hit_and_no_change(reading, serve):
    def site_with(commit):
        banner = "<p>Come and see our zeppelin at the fair!</p>"
        history = f"<h3>Recent commits</h3><ul><li>{commit}</li></ul><p>Last modified by {commit}</p>"
        body = "<main>{}<h1>{}</h1><p>{}</p><p>{}</p>{}</main>"
        return {f"/{name}": html(body.format(banner, name, prose(name), prose(name * 2), history)) for name in "abcdef"}

    site = serve(site_with("first")).list()
    reading(site)
    (hit,) = reading.project.json("search", "p", "zeppelin")["hits"]
    assert hit["labels"] == ["boilerplate"]
    site.pages |= site_with("second")
    reading(site)
    assert reading.last.diff.changed == ()


def test_a_large_folder_that_the_index_omits_is_one_entry_until_it_is_taken_in(reading, serve):
    gallery = pages(*(f"/gallery/{number}-x" for number in range(120)))
    site = serve(pages("/docs/a.md") | gallery).list("/docs/a.md")
    site.pages["/sitemap.xml"] = sitemap(*(site.url + path for path in gallery))
    assert reading(site) == {"/docs/a.md": "read", "/gallery/*": "large-folder"}
    assert (reading.pages["/gallery/*"].pages, site.asked("/gallery/0-x")) == (120, [])
    reading.project.run(*shlex.split(reading.last.unread[0].take_in)[1:])
    assert list(reading(site).values()) == ["read"] * 121


@pytest.mark.parametrize(
    ("first", "onward"),
    [
        ("/docs/calendar/2026/01", lambda path, n: f"/docs/calendar/{2026 + n // 12}/{n % 12 + 1:02}"),
        ("/docs/list?page=0", lambda path, n: f"/docs/list?page={n}"),
        ("/docs/more/", lambda path, n: "more/"),
    ],
)
def test_links_without_end_are_stopped_and_named(reading, serve, first, onward):
    def endless(request):
        if not re.search(r"calendar/\d+/\d+$|page=\d+$|more/$", request.path):
            return site.missing
        asked.append(request.path)
        return web_page(request.path, onward(request.path, len(asked)))

    asked, site = [], serve({"/docs/": web_page("Home", first)})
    site.missing, site.fallback = site.fallback, endless
    states = reading(site, "/docs/")
    assert [state for state in states.values() if state != "read"] == ["endless"]
    assert len(asked) < 40
    reading.project.run("exclude", "p", *reading.last.unread[0].patterns, "--reason", "It has no end.")
    reading(site)
    assert reading.last.complete


def test_chapters_that_only_lead_on_to_the_next_are_all_read(reading, serve):
    site = serve({f"/book/ch{n}.html": web_page(f"Chapter {n}", f"ch{n + 1}.html") for n in range(40)})
    assert list(reading(site, "/book/ch0.html").values()) == ["read"] * 40


def test_following_links_ends_at_the_page_limit(reading, serve):
    site = serve({"/": web_page("Home", *"abcdef"), **pages(*(f"/{name}" for name in "abcdef"))})
    reading.limit("pages = 3")
    assert list(reading(site, "/").values()) == ["read"] * 3 + ["page-limit"] * 4
