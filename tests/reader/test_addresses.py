"""Any address of a manual leads to its scope and its index."""

import pytest

from tests.support.server import Answer
from tests.support.sites import html, page, pages, sitemap, web_page


def chosen(reading):
    [source] = reading.last.sources
    return source.scope.removeprefix(reading.base), source.index.removeprefix(reading.base)


def test_a_home_page_with_no_index_is_read_by_its_links_within_its_scope(reading, serve):
    site = serve(
        {
            "/docs/": web_page("Home", "a.html", "/pricing"),
            "/docs/a.html": web_page("A", "deep/b.html", "./"),
            "/docs/deep/b.html": web_page("B", "../a.html#top"),
            "/pricing": web_page("Pricing"),
        }
    )
    assert reading(site, "/docs/") == dict.fromkeys(["/docs/", "/docs/a.html", "/docs/deep/b.html"], "read")
    assert reading.last.complete
    assert f"scope {site.url}/docs/, by following links" in reading.project.run("read", "p").out


@pytest.mark.parametrize("name", ["llms.txt", "sitemap.xml"])
def test_an_inner_page_leads_up_to_the_index(reading, serve, name):
    site = serve({"/product/guide/a": web_page("A"), "/product/api/b": web_page("B")})
    urls = [site.url + path for path in site.pages]
    site.pages[f"/product/{name}"] = sitemap(*urls) if "xml" in name else "".join(f"- [P]({url})\n" for url in urls)
    assert reading(site, "/product/guide/a") == {"/product/guide/a": "read", "/product/api/b": "read"}
    assert chosen(reading) == ("/product/", f"/product/{name}")


def test_an_inner_page_with_no_index_leads_up_to_where_its_site_was_built(reading, serve):
    style = '<link rel="stylesheet" href="../_static/site.css">'
    site = serve({"/tool/use/a.html": web_page("A", "../api/b.html", head=style), "/tool/api/b.html": web_page("B")})
    assert reading(site, "/tool/use/a.html") == dict.fromkeys(site.pages, "read")
    assert chosen(reading) == ("/tool/", "")


def test_a_root_that_moves_by_script_is_followed(reading, serve):
    site = serve({"/": html("<script>location.replace('latest/' + location.hash)</script>")})
    site.pages |= {"/latest/": web_page("Home", "a/", "../1.0/a/"), "/latest/a/": web_page("A"), "/1.0/a/": page("a")}
    assert reading(site, "/") == {"/latest/": "read", "/latest/a/": "read"}


def test_the_nearest_index_is_chosen_and_named(reading, serve):
    site = serve({"/docs/introduction": web_page("Introduction"), **pages("/docs/air.md", "/pricing.md")})
    site.pages |= {"/llms.txt": "- [Pricing](/pricing.md)\n", "/docs/llms.txt": "- [Air](/docs/air.md)\n"}
    assert reading(site, "/docs/introduction") == {"/docs/air.md": "read", "/docs/introduction": "read"}
    assert f"scope {site.url}/docs/, by the index {site.url}/docs/llms.txt" in reading.project.run("read", "p").out


@pytest.mark.parametrize("header", [{"Link": '</meta/all.txt>; rel="llms-txt"'}, {"X-Llms-Txt": "/meta/all.txt"}])
def test_a_header_names_the_index(reading, serve, header):
    site = serve({"/docs/": Answer(web_page("Home"), headers=header), **pages("/docs/air.md", "/pricing.md")})
    site.pages |= {"/llms.txt": "- [Pricing](/pricing.md)\n", "/meta/all.txt": "- [Air](/docs/air.md)\n"}
    assert reading(site, "/docs/")["/docs/air.md"] == "read"
    assert chosen(reading) == ("/docs/", "/meta/all.txt")


@pytest.mark.parametrize("named_by", ["robots.txt", "link", "sitemap-index.xml"])
def test_every_sitemap_is_read_and_cut_to_the_scope(reading, serve, named_by):
    link = '<link rel="sitemap" href="/maps/docs.xml">' if named_by == "link" else ""
    site = serve({"/docs/": web_page("Home", head=link), **pages("/docs/air", "/blog/post")})
    site.pages |= {
        "/maps/blog.xml": sitemap(f"{site.url}/blog/post"),
        "/maps/docs.xml": sitemap(f"{site.url}/docs/air"),
        "/robots.txt": f"Sitemap: {site.url}/maps/blog.xml\n",
    }
    if named_by == "robots.txt":
        site.pages["/robots.txt"] += f"Sitemap: {site.url}/maps/docs.xml\n"
    if named_by == "sitemap-index.xml":
        site.pages["/sitemap-index.xml"] = sitemap(f"{site.url}/maps/docs.xml", root="sitemapindex", item="sitemap")
    assert reading(site, "/docs/") == {"/docs/": "read", "/docs/air": "read"}


@pytest.mark.parametrize("named_by", ["page", "sitemap"])
def test_a_folder_that_the_index_omits_is_read(reading, serve, named_by):
    site = serve(pages("/guide/a.md", "/concepts/b")).list("/guide/a.md")
    if named_by == "page":
        site.pages["/guide/a.md"] += "\nSee [b](/concepts/b).\n"
    else:
        site.pages["/sitemap.xml"] = sitemap(f"{site.url}/concepts/b")
    assert reading(site) == {"/guide/a.md": "read", "/concepts/b": "read"}


def test_a_dead_spelling_of_a_page_does_not_hide_a_live_one(reading, serve):
    site = serve({"/a.md": page("a") + "\nSee [more](/more/index.md).", "/more/": web_page("More")}).list("/a.md")
    site.pages["/sitemap.xml"] = sitemap(f"{site.url}/more/")
    assert reading(site) == {"/a.md": "read", "/more/": "read"}
    assert reading.last.dead_links == 0


def test_an_index_of_indexes_is_followed_whatever_they_are_called(reading, serve):
    site = serve({"/_llms/guides.md": "# Guides\n\n- [Air](/air.md)\n", "/api/llms.txt": "- [B](b.md)\n"})
    site.pages |= pages("/air.md", "/api/b.md")
    site.pages["/llms.txt"] = "# Docs\n\n## [Guides](/_llms/guides.md)\n\n## [API](/api/llms.txt)\n"
    assert reading(site) == {path: "read" for path in site.pages if path != "/llms.txt"}


def test_links_resolve_against_an_indexs_base_url(reading, serve):
    site = serve(pages("/docs/v2/air.md"))
    site.pages["/llms.txt"] = f"# Docs\n\nBase URL: {site.url}/docs/v2/\n\n## Pages\n\n- [Air](air.md)\n"
    assert reading(site) == {"/docs/v2/air.md": "read"}


def test_the_notes_of_an_index_are_searched(reading, serve):
    site = serve(pages("/a.md"))
    site.pages["/llms.txt"] = "# Docs\n\n> Every plan comes with a zeppelin.\n\n- [A](/a.md)\n"
    reading(site)
    assert reading.finds("zeppelin") == {"/llms.txt"}


@pytest.mark.parametrize(
    ("listed", "twin"), [("/air.html", "/air.html.md"), ("/air/", "/air/index.html.md"), ("/air", "/raw/7.md")]
)
def test_a_shell_is_read_from_its_markdown_version(reading, serve, listed, twin):
    named = '<link rel="alternate" type="text/markdown" href="/raw/7.md">' if "raw" in twin else ""
    site = serve({listed: html('<div id="app"></div><script></script>', named), twin: page("air")}).list(listed)
    assert reading(site) == {listed: "read"}
    assert reading.pages[listed].final == site.url + twin


def test_a_host_that_answers_403_for_what_it_lacks_has_other_spellings_tried(reading, serve):
    site = serve({"/air/": web_page("Air", "/gone")}).list("/air.md")
    site.fallback = Answer("<Error><Code>AccessDenied</Code></Error>", 403)
    assert reading(site) == {"/air.md": "read"}
    assert reading.last.complete


def test_each_route_is_a_page_and_a_section_is_not(reading, serve):
    site = serve({"/docs/": html('<div id="app"></div><script></script>'), **pages("/docs/start.md", "/b.md")})
    site.list("/docs/#/start", "/docs/#/air", "/b.md#one", "/b.md#two")
    assert reading(site) == {"/docs/#/start": "read", "/docs/#/air": "app-shell", "/b.md": "read"}


def test_a_docsify_site_is_read_from_its_files(reading, serve):
    site = serve({"/": html('<div id="app"></div><script>window.$docsify = {loadSidebar: true}</script>')})
    site.pages |= pages("/README.md", "/guide/air.md") | {"/_sidebar.md": "- [Home](/)\n- [Air](guide/air)\n"}
    assert reading(site, "/") == dict.fromkeys(["/README.md", "/_sidebar.md", "/guide/air.md"], "read")


def test_a_page_that_names_its_sources_is_no_bundle(reading, serve):
    sources = "".join(f"\n## Part {number}\nSource: https://example.com/{number}\n" for number in range(10))
    site = serve({"/docs/a.md": f"{page('a')}{sources}\nSee [air](air.md).", **pages("/docs/air.md")})
    assert reading(site.list("/docs/a.md")) == {"/docs/a.md": "read", "/docs/air.md": "read"}


def test_read_says_that_a_recording_lacks_a_linked_page(project, tmp_path):
    project.write("../recording/docs.example/llms.txt", "- [A](/a.md)\n")
    project.write("../recording/docs.example/a.md", page("a") + "\nSee [air](/air.md).")
    project.run("add", "peer", "p", "https://docs.example/llms.txt")
    assert "the recording lacks 1 linked page" in project.run("read", "p", "--from", tmp_path / "recording").out
