"""The site at 500 rows by 20 peers in Chromium, against a bare table of that size."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import msgspec
from playwright.sync_api import Browser

from benchmarks.check import build_project
from parity.model.matrix import Matrix
from parity.model.settings import Settings
from parity.site.render.files import site_files
from tests.support.browser import chromium
from tests.support.matrices import tiled

ROWS, PEERS = 500, 20
_ROUNDS = 5
_WORD = "row 12"
# Milliseconds from the start of an action, or of the visit, until the next frame is drawn.
_DRAWN = """async (action) => {
  const start = action ? performance.now() : 0;
  new Function(action)();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
_TYPE = "const box = document.querySelector('#filter'); box.value = '{}'; "
_TYPE += "box.dispatchEvent(new Event('input', {{bubbles: true}}))"
_HIDE = "for (const row of document.querySelectorAll('tr')) row.hidden = !row.cells[0].textContent.includes('{}')"
_SITE = {
    "open": "",
    "filter": _TYPE.format(_WORD),
    "clear the filter": _TYPE.format(""),
    "hide a peer": "document.querySelector('[name=peer]').click()",
    "open a cell": "document.querySelector('.row td:last-child a').click()",
}
_BARE = {"open": "", "filter": _HIDE.format(_WORD), "clear the filter": _HIDE.format("")}


def _bare_table() -> str:
    rows = (f"<tr><th>row {at}</th>{'<td>Yes</td>' * (PEERS + 1)}</tr>" for at in range(ROWS))
    return f"<!doctype html><table>{''.join(rows)}</table>"


def _visit(browser: Browser, file: Path, actions: dict[str, str]) -> dict[str, float]:
    with browser.new_context(viewport={"width": 1280, "height": 720}, bypass_csp=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        return {name: page.evaluate(_DRAWN, action) for name, action in actions.items()}


def measure(matrix: Matrix, folder: Path) -> Iterator[str]:
    start = time.perf_counter()
    page = site_files(matrix, Settings(corrections="https://example.com/issues"), [])["index.html"]
    yield f"drawing every file takes {time.perf_counter() - start:.2f} s; index.html is {len(page) / 1e6:.1f} MB"
    (folder / "index.html").write_text(page, encoding="utf-8")
    (folder / "bare.html").write_text(_bare_table(), encoding="utf-8")
    with chromium() as browser:
        rounds = [
            (_visit(browser, folder / "index.html", _SITE), _visit(browser, folder / "bare.html", _BARE))
            for _ in range(_ROUNDS)
        ]
    for name in _SITE:
        line = f"{name}: {(ours := median(site[name] for site, _ in rounds)):.0f} ms"
        if name in _BARE:
            bare = median(table[name] for _, table in rounds)
            line += f", a bare table {bare:.0f} ms, ratio {ours / bare:.2f}"
        yield line


def run(folder: Path) -> Iterator[str]:
    project = build_project(folder / "project", 48, 5)
    project.run("build")
    matrix = msgspec.json.decode(project.text("site/matrix.json"), type=Matrix)
    yield from measure(tiled(matrix, ROWS, PEERS), folder)
