import gzip

import pytest

from parity.errors import ParityError
from tests.support.server import Answer, redirect
from tests.support.sites import page, pages, sitemap


def test_every_way_of_listing_a_page_is_read(reading, serve):
    paths = ["/a.md", "/b.md", "/c.md", "/d.md", "/e f.md", "/g(1).md", "/h[2].md", "/i.md"]
    site = serve(pages(*paths))
    index = (
        f"\ufeff# T\n\n## Prose\nNo links here.\n\n## Links\n- [A](a.md#top)\n"
        f"- Billing: {site.url}/b.md\n\n{site.url}/c.md\n\n"
        "### Deep\n    - [D](/d.md)\n    - [E](/e f.md): notes\n    - [G](/g(1).md)\n"
        "    - [H [2]](/h[2].md)\n    - /i.md\n"
    )
    site.pages["/llms.txt"] = index.replace("\n", "\r\n")
    assert reading(site) == dict.fromkeys(paths, "read")
    assert reading.last.complete


@pytest.mark.parametrize(
    "index",
    [
        "# Docs\n\nSome prose, and no links.\n",
        "",
        '<div id="app"></div><script src="/m.js"></script>',
        Answer("# Docs\n\n- [A](/a.md)\n", headers={"Content-Length": 900}),
        "# Docs\n\n- [A](/a.md)\n- [B](/b",
        Answer("gone", 404),
        Answer("broken", 500),
    ],
)
def test_a_source_that_cannot_be_read_writes_no_snapshot(reading, serve, index):
    with pytest.raises(ParityError, match="no snapshot was written") as error:
        reading(serve({"/llms.txt": index, **pages("/a.md")}))
    assert (error.value.file, error.value.line) == ("peers/p.toml", 2)
    assert not (reading.project.root / "snapshots/p").exists()


def test_nested_indexes_are_each_read_once(reading, serve):
    site = serve(pages("/a.md", "/x/b.md", "/x/y/c.md", "/d.md", "/e.md"))
    site.pages |= {
        "/llms.txt": f"- [A](/a.md)\n- [X](/x/llms.txt)\n- [More](/llms-2.txt)\n\n"
        f"The rest is in {site.url}/llms-api.txt.\n",
        "/x/llms.txt": "- [B](b.md)\n- [Y](y/llms.txt)\n- [Up](/llms.txt)\n",
        "/x/y/llms.txt": "- [C](c.md)\n- [Up](../llms.txt)\n",
        "/llms-2.txt": "- [D](/d.md)\n",
        "/llms-api.txt": "- [E](/e.md)\n",
    }
    assert reading(site) == dict.fromkeys(site.pages, "read")
    assert {len(site.asked(path)) for path in site.pages} == {1}


def test_a_dead_child_index_leaves_it_incomplete_and_removes_nothing(reading, serve):
    site = serve({**pages("/a.md", "/x/b.md"), "/x/llms.txt": "- [B](b.md)\n"}).list("/a.md", "/x/llms.txt")
    reading(site)
    del site.pages["/x/llms.txt"]
    assert reading(site) == {"/a.md": "read", "/x/llms.txt": "not-found", "/x/b.md": "read"}
    assert not reading.last.complete
    assert reading.last.diff.removed == ()


def test_the_depth_and_page_limits_leave_it_incomplete(reading, serve):
    site = serve({**pages("/a.md", "/x/b.md"), "/x/llms.txt": "- [B](b.md)\n"}).list("/a.md", "/x/llms.txt")
    reading.limit("index_depth = 1")
    assert reading(site)["/x/b.md"] == "depth-limit"
    reading.limit("pages = 2")
    assert reading(site)["/x/b.md"] == "page-limit"
    assert not reading.last.complete


def test_pages_that_the_index_omits_are_found_by_links_and_by_the_sitemap(reading, serve):
    site = serve(pages("/docs/y", "/docs/z.md", "/docs/far.md", "/blog/post")).list("/docs/a.md")
    site.pages |= {
        "/docs/a.md": "# A\n\nSee [z](z.md), [me](/docs/a?x=1), [gone](gone.md), [in](in.md), "
        "![i](i.png) and [b](/blog/post).",
        "/docs/z.md": "# Z\n\nSee also [the far page](far.md).",
        "/docs/in.md": Answer("", 401),
        "/sitemap.xml": sitemap(*(site.url + path for path in ("/docs/a", "/docs/y", "/blog/post"))),
    }
    assert reading(site) == dict.fromkeys(["/docs/a.md", "/docs/y", "/docs/z.md", "/docs/far.md"], "read") | {
        "/blog/post": "blog",
        "/docs/in.md": "needs-login",
    }
    namers = [reading.pages[path].found.removeprefix(site.url) for path in ("/docs/a.md", "/docs/y", "/docs/far.md")]
    assert namers == ["", "/sitemap.xml", "/docs/z.md"]
    assert (reading.last.complete, reading.last.dead_links) == (False, 2)


@pytest.mark.parametrize("base", ["/docs/", "../", "..", "../index.html", "{url}/docs/", "//{host}/docs/x"])
def test_links_are_followed_from_a_pages_base(reading, serve, base):
    site = serve(pages("/docs/b.md", "/docs/y.md", "/docs/z.md")).list("/docs/deep/a", "/docs/b.md")
    site.pages["/docs/deep/a"] = (
        f'<html><head><base href="{base.format(url=site.url, host=site.url[7:])}"></head><nav><a href="y.md">Y</a>'
        '<a href>None</a></nav><main><p>Alpha keeps <a href="z.md">files</a> in order.</p></main></html>'
    )
    assert reading(site) == dict.fromkeys(["/docs/deep/a", "/docs/b.md", "/docs/y.md", "/docs/z.md"], "read")
    assert reading.last.dead_links == 0


def test_one_listed_page_at_the_root_does_not_widen_the_scope_to_the_whole_site(reading, serve):
    site = serve(pages("/docs/a.md", "/docs/b.md", "/y.md") | {"/top.md": "# Top\n\nSee [y](/y.md)."})
    site.pages["/docs/llms.txt"] = "- [Top](/top.md)\n- [A](a.md)\n- [B](b.md)\n"
    assert reading(site, "/docs/llms.txt") == dict.fromkeys(["/top.md", "/docs/a.md", "/docs/b.md"], "read")


def test_a_faulty_found_page_or_sitemap_is_a_failure(reading, serve):
    site = serve({"/a.md": "# A\n\nSee [y](/y.md).", "/y.md": Answer("", 500), "/sitemap.xml": Answer("", 503)})
    assert reading(site.list("/a.md")) == {"/a.md": "read", "/sitemap.xml": "server-error", "/y.md": "server-error"}


def test_loosely_written_entries_are_read(reading, serve):
    site = serve(pages("/a.md", "/x/b.md", "/x/c.md", "/x/d.md", "/x/e.md"))
    site.pages["/llms.txt"] = (
        f'- [A](/a.md)\n- Billing {site.url}/x/b.md, and more\n- <a href="/x/c.md">C</a>\n- D: x/d.md\n\n'
        f"| E | {site.url}/x/e.md |\n"
    )
    assert reading(site) == {path: "read" for path in site.pages if path != "/llms.txt"}


def test_a_sitemap_that_is_refused_later_removes_no_page(reading, serve):
    site = serve(pages("/a.md", "/node.js")).list("/a.md")
    site.pages["/sitemap.xml"] = sitemap(f"{site.url}/node.js")
    reading(site)
    site.pages["/sitemap.xml"] = Answer("", 403)
    assert reading(site) == {"/a.md": "read", "/node.js": "read"}


def test_links_to_other_sites_are_not_requested_unless_they_are_the_peers(reading, serve):
    other = serve(pages("/b.md"))
    site = serve(pages("/a.md")).list("/a.md", f"{other.url}/b.md", "file:///etc/passwd", "mailto:a@example.com")
    assert reading(site) == {"/a.md": "read", f"{other.url}/b.md": "other-site", "file:///etc/passwd": "other-site"}
    assert (other.requests, reading.last.complete) == ([], False)
    reading.project.prepend("peers/p.toml", f'hosts = ["{other.host}"]')
    assert reading(site)[f"{other.url}/b.md"] == "read"


@pytest.mark.parametrize(
    "link", ["https://x.examplehttps://x.example/a.md", "http://[::1/a", "http://a:b@x.example/", "http://x:99999/"]
)
def test_a_malformed_link_is_failed(reading, serve, link):
    assert set(reading(serve(pages("/a.md")).list("/a.md", link)).values()) == {"read", "malformed"}


def test_a_bundle_proves_no_page_read(reading, serve):
    site = serve({"/llms-full.txt": page("a")}).list("/llms-full.txt")
    reading(site)
    assert reading.last.shortfall == "no page was read"


@pytest.mark.parametrize("place", ["/meta/index.txt", "/docs/v1/llms.txt", "/llms.txt", "/docs/llms.txt"])
def test_a_home_page_leads_to_its_index(reading, serve, place):
    home = '<html><head><link rel="describedby" href="/meta/index.txt"></head><body><p>Welcome.</p></body></html>'
    site = serve({"/docs/v1": redirect("/docs/v1/"), "/docs/v1/": home, place: "- [A](/a.md)\n", **pages("/a.md")})
    assert reading(site, "/docs/v1") == {"/a.md": "read", "/docs/v1/": "read"}
    assert reading.last.sources[0].index == site.url + place


def test_a_home_page_without_an_index_falls_back_on_its_part_of_the_sitemap(reading, serve):
    site = serve({"/docs/": "<html><body><p>Welcome.</p></body></html>", **pages("/docs/a", "/blog/b")})
    site.pages["/sitemap.xml"] = sitemap(f"{site.url}/docs/a", f"{site.url}/blog/b")
    assert reading(site, "/docs/") == {"/docs/a": "read", "/docs/": "read"}
    assert reading.last.other_folders == 1


def test_a_faulty_index_does_not_give_way_to_the_sitemap(reading, serve):
    site = serve({"/": "<html><p>Welcome.</p></html>", "/llms.txt": Answer("", 500), **pages("/a")})
    site.pages["/sitemap.xml"] = sitemap(f"{site.url}/a")
    with pytest.raises(ParityError, match="HTTP 500"):
        reading(site, "/")


def test_a_sitemap_index_is_followed_into_compressed_sitemaps(reading, serve):
    site = serve(pages("/a"))
    site.pages["/sitemap.xml"] = sitemap(f"{site.url}/one.xml.gz", root="sitemapindex", item="sitemap")
    site.pages["/one.xml.gz"] = gzip.compress(sitemap(f"{site.url}/a").encode())
    assert reading(site, "/sitemap.xml") == {"/one.xml.gz": "read", "/a": "read"}
