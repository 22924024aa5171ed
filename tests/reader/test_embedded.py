"""Includes and frames on a site: completed from where a read may go, or else `partial`."""

import httpx
import pytest

from tests.support.sites import html, page, web_page

INCLUDING = page("a") + "\n<!--@include: ./parts/air.md-->\n"
AIR = "Every plan comes with a zeppelin.\n"


def framing(address):
    return html(f'<main><h1>Reference</h1><p>The calls are these.</p><iframe src="{address}"></iframe></main>')


@pytest.mark.parametrize(
    "served",
    [
        {"/a.md": INCLUDING, "/parts/air.md": AIR},
        {"/a.md": INCLUDING, "/a": web_page("A", text=AIR)},
        {"/a.md": framing("/api/air.html"), "/api/air.html": web_page("Air", text=AIR)},
    ],
    ids=["include", "twin", "frame"],
)
def test_a_page_is_completed(reading, serve, served):
    assert reading(serve(served).list("/a.md"))["/a.md"] == "read"
    assert "/a.md" in reading.finds("zeppelin")


def test_a_changed_include_is_seen_though_the_page_has_not_changed(reading, serve):
    site = serve({"/a.md": INCLUDING, "/parts/air.md": "Plans differ.\n"}).list("/a.md")
    reading(site)
    site.pages["/parts/air.md"] = AIR
    reading(site)
    assert reading.finds("zeppelin") == {"/a.md"}


def test_a_partial_page_is_searched_and_cited_and_can_be_accepted_as_it_is(reading, serve):
    assert reading(serve({"/a.md": INCLUDING + AIR}).list()) == {"/a.md": "partial"}
    project = reading.project
    project.run("add", "row", "r", "--description", "Flies.")
    project.run("mark", "r", "p", "ships", "--quote", "comes with a zeppelin")
    assert "--partial" in reading.last.unread[0].exclude
    assert project.json("exclude", "p", reading.base + "/a.md", "--partial", "--reason", "Only a logo.")["complete"]
    assert project.cell("r", "p")["state"] == "standing"


@pytest.mark.parametrize("body", [f"{page('a')}\n```md\n<!--@include: ./x.md-->\n```", framing("https://youtu.be/1")])
def test_an_include_in_a_sample_and_a_video_are_nothing(reading, serve, body):
    assert reading(serve({"/a.md": body}).list())["/a.md"] == "read"


@pytest.mark.parametrize("body", [INCLUDING, framing("/parts/air.md")])
def test_robots_txt_holds_for_includes_and_frames(reading, serve, body):
    site = serve({"/a.md": body, "/parts/air.md": AIR, "/robots.txt": "User-agent: *\nDisallow: /parts/\n"})
    assert reading(site.list("/a.md"))["/a.md"] == "partial"
    assert not site.asked("/parts/air.md")


def test_a_frame_or_found_link_on_another_host_of_the_peers_gets_no_secret(reading, serve, monkeypatch):
    other = serve({"/air": web_page("Air", text=AIR), "/more": web_page("More")})
    site = serve({"/a": framing(f"{other.url}/air"), "/b.md": f"{page('b')}\nSee [more]({other.url}/more)."}).list()
    monkeypatch.setenv("DOCS_KEY", "X-Key: open-sesame-123")
    reading.project.run("add", "peer", "p", f"{site.url}/llms.txt", "--header-env", "DOCS_KEY")
    reading.project.run("include", "p", f"{other.url}/*")
    assert set(reading(site).values()) == {"read"}
    assert [headers["X-Key"] for path in ("/air", "/more") for headers in other.asked(path)[:1]] == [None, None]


def test_no_frame_or_found_link_leads_to_a_private_address(reading):
    asked = set()
    bodies = {
        "/llms.txt": "- [A](/a)\n- [B](/b.md)\n",
        "/a": framing("https://inner.docs.example/secret"),
        "/b.md": page("b") + "\nSee [more](https://inner.docs.example/more).",
    }

    def answer(request):
        asked.add(request.url.host)
        return httpx.Response(200 if request.url.path in bodies else 404, text=bodies.get(request.url.path, ""))

    async def resolve(name):
        return ["93.184.216.34" if name == "docs.example" else "192.168.0.9"]

    reading.project.run("add", "peer", "p", "https://docs.example/llms.txt")
    reading.project.run("include", "p", "https://inner.docs.example/*")
    states = reading("https://docs.example", transport=httpx.MockTransport(answer), resolve=resolve)
    assert (states["/a"], states["https://inner.docs.example/more"]) == ("partial", "private-address")
    assert asked == {"docs.example"}
