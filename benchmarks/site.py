"""The site at 500 rows by 20 peers in Chromium, against a bare table of that size."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import msgspec
from msgspec.structs import replace
from playwright.sync_api import Browser

from benchmarks.check import build_project
from parity.model.matrix import Cell, Matrix
from parity.model.settings import Settings
from parity.site.render.files import site_files
from tests.support.browser import chromium
from tests.support.matrices import first_log, tiled
from tests.support.workspace import Workspace

ROWS, PEERS = 500, 20
_ROUNDS = 5
_WORD = "row 12"
# Milliseconds from the start of an action, or of the visit, until the next frame is drawn.
_DRAWN = """async (action) => {
  const start = action ? performance.now() : 0;
  new Function(action)();
  while (document.querySelector('#proof')?.textContent.startsWith('Loading')) await new Promise((go) => setTimeout(go));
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


def _without_evidence(matrix: Matrix) -> Matrix:
    """As just after `adopt`."""
    rows = tuple(
        replace(row, cells={peer: Cell(cell.verdict, "unsourced") for peer, cell in row.cells.items()})
        for row in matrix.rows
    )
    return replace(matrix, rows=rows)


def measure(matrix: Matrix, folder: Path) -> Iterator[str]:
    settings, log = Settings(corrections="https://example.com/issues"), first_log(matrix)
    start = time.process_time()
    files = site_files(matrix, settings, log)
    yield f"drawing every file takes {time.process_time() - start:.2f} s of CPU"
    adopted = site_files(_without_evidence(matrix), settings, [])["index.html"]
    sizes = (len(text.encode()) / 1e6 for text in (files["index.html"], adopted, "".join(files.values())))
    yield "index.html is {:.2f} MB, or {:.2f} MB with no evidence; the whole site is {:.0f} MB".format(*sizes)
    for name, text in files.items():
        Workspace(folder).write(name, text)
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
