"""index.html in real Chromium, opened from disk."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.workspace import Workspace

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


@pytest.fixture(scope="module")
def browser(need):
    program = need(
        next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None), "Chromium"
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    demo, large = (Workspace(tmp_path_factory.mktemp(name)) for name in ("demo", "large"))
    demo.run("demo", ".")
    large.run("init")
    header = "capability," + ",".join(f"peer {number}" for number in range(20))
    large.write("t.csv", "\n".join([header, *(f"row {number}" + ",yes,no" * 10 for number in range(60))]))
    large.run("import", "t.csv")
    large.run("build")
    return demo, large


@pytest.fixture
def visit(sites, browser):
    demo, large = sites
    problems = []

    def open_page(project=demo, fragment="", **options):
        page = browser.new_page(**options)
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: problems.extend([request.url] * (not request.url.startswith("file:"))))
        page.goto((project.root / "site/index.html").as_uri() + fragment)
        return page

    open_page.large = large
    yield open_page
    for context in browser.contexts:
        context.close()
    assert problems == []


def shown_rows(page):
    return [text.split()[0] for text in page.locator(".row:visible th").all_inner_texts()]


def test_views_filter_and_peers_narrow_the_matrix(visit):
    page = visit()
    views = {
        "stars": ["verified-restore"],
        "gaps": ["encryption"],
        "unread": ["deduplication"],
        "stale": ["encryption", "scheduled-backups"],
    }
    for view, rows in views.items():
        page.get_by_label(view, exact=True).check()
        assert shown_rows(page) == rows
    page.get_by_label("Anvil").uncheck()
    assert shown_rows(page) == ["encryption"]
    expect(page.get_by_role("columnheader", name="Anvil")).to_be_hidden()
    page.get_by_label("all", exact=True).check()
    page.get_by_label("Filter rows").fill("PATTERN everyday")
    assert shown_rows(page) == ["exclude-patterns"]


def test_a_click_shows_the_evidence_beside_the_cell_and_can_be_linked_to(visit):
    page = visit()
    page.get_by_role("link", name="part", exact=True).click()
    panel = page.locator("#panel")
    expect(panel).to_contain_text("You can exclude whole folders by name in the side bar.")
    assert "#:~:text=You%20can" in panel.get_by_role("link").get_attribute("href")
    assert panel.bounding_box()["x"] > page.locator("[aria-current]").bounding_box()["x"]
    expect(visit(fragment="#" + page.url.partition("#")[2]).locator("#panel")).to_contain_text("Folder names only")


def test_the_keyboard_reaches_every_cell(visit):
    page = visit()
    page.get_by_label("Cairn").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel")).to_contain_text("encryption, Anvil: ships")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    page.keyboard.press("/")
    expect(page.get_by_label("Filter rows")).to_be_focused()


def test_it_reads_without_javascript(visit):
    page = visit(java_script_enabled=False)
    expect(page.locator("#controls")).to_be_hidden()
    page.get_by_role("link", name="part", exact=True).click()
    expect(page.get_by_text("Folder names only")).to_be_in_viewport()


@pytest.mark.parametrize("width", [375, 1280])
def test_the_header_and_first_column_stay_put_and_the_page_fits(visit, width):
    page = visit(visit.large, viewport={"width": width, "height": 700})
    page.locator("#grid").scroll_into_view_if_needed()
    page.evaluate("document.getElementById('grid').scrollTo(9999, 99999)")
    for locator in (page.locator("thead th").last, page.locator(".row th").last):
        expect(locator).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_dark_mode_and_print(visit):
    page = visit(visit.large, color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(17, 21, 26)"
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"
    assert page.locator("#grid").bounding_box()["height"] >= page.locator("#matrix").bounding_box()["height"]
