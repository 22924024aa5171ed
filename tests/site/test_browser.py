"""The HTML pages in real Chromium."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from parity.model.matrix import Citation
from tests.support import browser as browsers
from tests.support.matrices import published, tiled
from tests.support.server import Answer
from tests.support.workspace import Workspace

AXE = Path(sys.prefix, "node_modules/axe-core/axe.min.js")
DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 760}
STALE, UNREAD, PART = "#cell:scheduled-backups:anvil", "#cell:deduplication:cairn", "#cell:exclude-patterns:burrow"


@pytest.fixture(scope="module")
def browser(need):
    need(browsers.PROGRAM, "Chromium")
    with browsers.chromium(*browsers.LEAN) as started:
        yield started


@pytest.fixture(scope="module")
def sites(matrix, tmp_path_factory):
    rows = tuple(replace(row, star=False) for row in matrix.rows)
    unsourced = {"state": "unsourced", "basis": "", "expires": None}
    listed = tuple(
        replace(row, witness="absent", cells={peer: replace(cell, **unsourced) for peer, cell in row.cells.items()})
        for row in rows
    )
    matrices = {
        "adopted": replace(matrix, rows=listed, summary=replace(matrix.summary, witnessed=0, stars=0)),
        "small": matrix,
        "starless": replace(matrix, rows=rows, summary=replace(matrix.summary, stars=0)),
        "long": replace(tiled(matrix, 48, 5), about="\n\n".join(["Some words about it. " * 12] * 3)),
        "large": tiled(matrix, 75, 20),
    }
    mail = "mailto:docs@keeper.example"
    return {name: published(item, tmp_path_factory.mktemp(name), corrections=mail) for name, item in matrices.items()}


@pytest.fixture
def visit(sites, browser):
    problems = []

    def open_page(site="small", address="index.html", *, today="2026-12-26", viewport=DESKTOP, **options):
        page = browser.new_page(viewport=viewport, **options)
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: is_expected(request) or problems.append(request.url))
        if options.get("java_script_enabled", True):
            page.clock.set_fixed_time(f"{today}T12:00:00Z")
        page.goto(f"{sites[site].as_uri()}/{address}")
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert problems == []


def is_expected(request):
    return request.is_navigation_request() or re.match(r"file:.*/large\d*/evidence/r\d+\.js", request.url)


def _html(text):
    return Answer(text, headers={"Content-Type": "text/html; charset=utf-8"})


def cell(page, address):
    return page.locator(f'td a[href="{address}"]')


def shown_rows(page):
    return page.locator(".row:visible").evaluate_all("rows => rows.map(r => r.querySelector('td a').hash.slice(5))")


def test_views_words_and_peers_narrow_the_table_and_the_address_holds_them(visit):
    page = visit()
    views = {"Only Keeper": "verified-restore", "Gaps": "encryption", "Not checked": "encryption deduplication"}
    for view, rows in (views | {"Out of date": "scheduled-backups"}).items():
        page.get_by_role("radio", name=view).check()
        assert shown_rows(page) == rows.split()
    page.get_by_role("checkbox", name="Burrow").uncheck()
    page.get_by_label("Find a feature").fill("TIMETABLE everyday")
    page.reload()
    assert page.url.endswith("?q=TIMETABLE+everyday&view=stale&hide=burrow")
    assert shown_rows(page) == ["scheduled-backups"]
    expect(page.get_by_role("columnheader", name="Burrow")).to_be_hidden()
    page.get_by_role("checkbox", name="Anvil").uncheck()
    assert shown_rows(page) == []


def test_going_back_gives_the_cell_before(visit):
    page = visit()
    panel = page.locator("#panel")
    for address in (PART, UNREAD):
        cell(page, address).click()
    page.go_back()
    expect(panel).to_contain_text("You can exclude whole folders by name in the side bar.")
    page.reload()
    expect(panel).to_contain_text("Folder names only")
    page.go_back()
    expect(panel).to_be_hidden()


@pytest.mark.parametrize(("site", "last"), [("long", "#cell:r47:p4"), ("large", "#cell:r74:p19")])
@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_the_last_cell_opens_in_view_with_the_focus_under_its_headings(visit, site, last, viewport):
    page = visit(site, viewport=viewport)
    cell(page, last).click()
    expect(page.locator("#panel")).to_be_focused()
    for locator in (page.locator("#panel h4"), page.locator("#matrix thead th").last, cell(page, last)):
        expect(locator).to_be_in_viewport(ratio=0.9)
    uncovered = (
        "a => { const b = a.getBoundingClientRect(); return a.contains(document.elementFromPoint(b.x + 9, b.y + 9)) }"
    )
    assert cell(page, last).evaluate(uncovered)
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_published_under_any_path_a_citation_opens_its_page_at_the_sentence(visit, matrix, serve, tmp_path):
    sentence = "Jobs run, on a well-kept timetable."
    server = serve({"/jobs": _html(f"{'<p>Other words.</p>' * 200}<p id=it>Jobs <b>run</b>{sentence[8:]}</p>")})
    citation = Citation(f"{server.url}/jobs.md", "run", sentence, address=f"{server.url}/jobs")
    row = matrix.rows[1]
    row = replace(row, cells=row.cells | {"anvil": replace(row.cells["anvil"], evidence=(citation,))})
    site = published(replace(matrix, rows=(matrix.rows[0], row, *matrix.rows[2:])), tmp_path)
    server.pages |= {f"/a/b/{path.relative_to(site)}": _html(path.read_text()) for path in site.rglob("*.html")}
    server.fallback = Answer(status=204)
    page = visit()
    page.goto(f"{server.url}/a/b/peers/anvil.html")
    page.locator('a[href$="#cell:encryption:anvil"]').click()
    page.locator("#panel .source a").click()
    expect(page.locator("#it")).to_be_in_viewport()


def test_an_empty_view_says_why(visit):
    page = visit("starless")
    page.get_by_role("radio", name="Only Keeper").check()
    expect(page.locator(".empty:visible")).to_contain_text(re.compile("1 star.*Cairn"))
    expect(page.locator("#matrix")).to_be_hidden()
    page.get_by_role("radio", name="All").check()
    page.get_by_label("Find a feature").fill("teleport")
    expect(page.locator(".empty:visible")).to_contain_text("those words")


def test_a_view_that_would_not_narrow_the_table_is_offered_only_to_a_link_that_asks_for_it(visit):
    expect(visit("adopted").get_by_role("radio", name="Out of date")).to_have_count(0)
    page = visit("adopted", "index.html?view=stale")
    expect(page.get_by_role("radio", name="Out of date")).to_be_checked()
    expect(page.locator(".empty:visible")).to_contain_text("was out of date")


def test_a_caveat_that_a_whole_column_shares_is_drawn_once_and_still_read_out_in_each_cell(visit):
    page = visit("adopted")
    expect(page.get_by_role("columnheader", name="Burrow")).to_contain_text("unverified")
    expect(cell(page, PART)).to_have_accessible_name(re.compile("^Partly .*unverified$"))
    assert cell(page, PART).locator("small").bounding_box()["height"] == 0
    assert cell(page, PART).evaluate("link => getComputedStyle(link).textDecorationStyle") == "dashed"
    assert cell(visit(), STALE).locator("small").bounding_box()["height"] > 0


def test_an_unread_cell_and_a_withheld_star_explain_themselves(visit):
    page = visit()
    for link in (cell(page, UNREAD), page.get_by_role("link", name="Star withheld")):
        link.click()
        expect(page.locator("#panel")).to_contain_text("Nobody has checked Cairn")
        expect(page.locator("#panel")).to_contain_text("Search Cairn")
    expect(page.locator("#panel")).to_contain_text("withheld until")


def test_a_changed_quote_shows_both_sentences_with_the_difference_marked(visit):
    panel = visit(address=f"index.html{STALE}").locator("#panel")
    quotes = ["Backups run on a timetable.", "Backups run on a timetable, on paid plans only."]
    expect(panel.locator("blockquote")).to_have_text(quotes)
    expect(panel.locator("ins")).to_have_text([", on paid plans only"])


@pytest.mark.parametrize("address", ["index.html", "peers/anvil.html"])
def test_an_old_page_says_so(visit, address):
    page = visit(address=address, today="2027-03-13")
    expect(page.locator("#old")).to_be_hidden()
    page.clock.set_fixed_time("2027-03-14T12:00:00Z")
    page.reload()
    expect(page.get_by_text("page is old")).to_be_in_viewport()
    assert "more days" not in page.inner_text("body")


def test_a_phone_has_the_table_and_its_descriptions_on_the_first_screen(visit):
    page = visit("long", viewport=PHONE)
    for locator in (page.locator(".row th small").first, cell(page, "#cell:r0:p3")):
        expect(locator).to_be_in_viewport(ratio=1)
    expect(page.locator("p", has_text="Some words about it.")).to_have_count(3)


@pytest.mark.parametrize("site", ["small", "large"])
def test_print_has_the_table_its_filter_and_its_sources_in_black_on_white(visit, site):
    page = visit(site, f"index.html?hide=cairn&hide=p2&q={'r3' if site == 'large' else 'e'}", color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(17, 21, 26)"
    if site == "large":
        page.evaluate("() => { window.print = () => document.title = 'printed' }")
        page.get_by_role("button", name="Print these features").click()
        expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = page.inner_text("body")
    assert re.search(
        r"This table is filtered. It shows \d+ of \d+ features: only those with .*; without Cairn", printed
    )
    assert "only of the features that were opened" not in printed
    assert "parity review anvil" in printed or site == "large"
    assert "You can exclude whole folders" in printed
    assert "https://burrow.example/docs/backups.md" in printed
    assert page.evaluate(background) == "rgb(255, 255, 255)"
    assert page.locator("#grid").bounding_box()["height"] >= page.locator("#matrix").bounding_box()["height"]


def test_the_keyboard_reaches_every_cell(visit):
    page = visit()
    page.get_by_role("columnheader").get_by_role("link", name="Cairn").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel")).to_contain_text("Anvil: Yes")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(cell(page, "#cell:encryption:anvil")).to_be_focused()
    page.keyboard.press("/")
    expect(page.get_by_label("Find a feature")).to_be_focused()


@pytest.mark.parametrize(("site", "address"), [("small", PART), ("large", "#cell:r3:p1")])
def test_it_reads_without_scripts(visit, site, address):
    page = visit(site, java_script_enabled=False)
    expect(page.locator("#controls")).to_be_hidden()
    page.locator(f'td a[href="{address}"], td a[id="{address[1:]}"]').click()
    expect(page.locator(":target blockquote")).to_be_in_viewport()
    assert "Folder names only" in page.inner_text(":target")


def test_a_shared_link_finds_its_cell_in_a_large_table_without_scripts(visit):
    expect(
        visit("large", "index.html#cell:r60:p1", java_script_enabled=False).locator("td :target")
    ).to_be_in_viewport()


@pytest.mark.parametrize("site", ["long", "large"])
def test_a_shared_link_takes_the_focus_and_back_returns_to_its_cell(visit, site):
    page = visit(site, "index.html?hide=p1#cell:r43:p1")
    page.wait_for_timeout(100)
    expect(page.locator("#panel")).to_be_focused()
    expect(page.locator("#panel")).to_contain_text("Folder names only")
    cell(page, "#cell:r0:p0").click()
    page.go_back()
    page.wait_for_timeout(100)
    expect(cell(page, "#cell:r43:p1")).to_be_in_viewport()


def test_a_link_to_a_cell_that_is_gone_says_so_and_hiding_a_peer_closes_its_cell(visit):
    page = visit(address="index.html#cell:teleport:anvil")
    expect(page.get_by_role("alert")).to_contain_text("not in the table")
    cell(page, PART).click()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("checkbox", name="Burrow").uncheck()
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.get_by_role("checkbox", name="Burrow")).to_be_focused()
    assert page.url.endswith("index.html?hide=burrow")


def test_a_link_from_before_a_rename_opens_its_cell(visit, keeper, tmp_path):
    project = Workspace(shutil.copytree(keeper.root, tmp_path / "project"))
    project.run("rename", "row", "exclude-patterns", "excludes")
    project.run("rename", "peer", "burrow", "warren")
    project.run("build", "--as-of", "2026-12-25")
    page = visit()
    page.goto(f"{project.root.as_uri()}/site/index.html{PART}")
    expect(page.locator("#panel")).to_contain_text("Folder names only")


def test_nothing_is_cut_off_on_a_phone(visit, sites):
    page = visit(viewport=PHONE)
    cut_off = """() => [...document.querySelectorAll('body, main *')]
        .filter(it => it.checkVisibility() && it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 1)
        .map(it => it.outerHTML.slice(0, 80))"""
    for address in ("index.html", f"index.html{STALE}", "coverage.html", "history.html", "peers/anvil.html"):
        page.goto(f"{sites['small'].as_uri()}/{address}")
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert (address, page.evaluate(cut_off)) == (address, [])


@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_reports_nothing(visit, need, sites, scheme, viewport):
    need(AXE.is_file(), f"axe: npm install --no-save --prefix {sys.prefix} axe-core")
    page = visit(today="2029-01-01", color_scheme=scheme, viewport=viewport)
    page.add_init_script(path=AXE)
    pages = ("index.html", f"index.html?hide=cairn{STALE}", "coverage.html", "history.html", "peers/anvil.html")
    others = (f"{sites['large'].as_uri()}/evidence/r4.html", f"{sites['adopted'].as_uri()}/index.html")
    for address in (*(f"{sites['small'].as_uri()}/{name}" for name in pages), *others):
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(address, item["id"], item["nodes"][0]["html"]) for item in found] == []
