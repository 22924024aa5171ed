"""Invented sites and addresses, from a fixed seed."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from parity.actions.docs.read import read
from parity.model.addresses import covers, page_key
from parity.model.variants import variant_of
from parity.reader.classify import left_out
from parity.reader.crawl.frontier import resolve_link
from parity.reader.discover import roots
from parity.reader.options import ReadOptions
from parity.reader.pages import includes
from parity.reader.pages.page_reader import other_spellings
from parity.reader.sources.forges import parse_repository
from tests.support.sites import web_page
from tests.support.workspace import Workspace

pytestmark = pytest.mark.slow
SEEDED = {"derandomize": True, "deadline": None, "database": None}
PIECES = [
    "/",
    "//",
    "..",
    ".",
    "?",
    "#",
    "#/",
    "%",
    "%2e",
    ":",
    "@",
    "[",
    "*",
    " ",
    "\\",
    "é",
    "docs",
    "v2",
    "de",
    ".md",
]
ODD = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
PATHS = ["index", "a", "b", "guide/c", "guide/d", "guide/deep/e", "api/f"]


@settings(max_examples=25, **SEEDED)
@given(st.fixed_dictionaries(dict.fromkeys(PATHS, st.lists(st.sampled_from([*PATHS, "gone"]), max_size=3))))
def test_exactly_the_pages_that_links_reach_are_read(links):
    reached, queue = set(), ["index"]
    while queue:
        if (name := queue.pop()) in links and name not in reached:
            reached.add(name)
            queue += links[name]
    with tempfile.TemporaryDirectory() as folder:
        project = Workspace(Path(folder, "project"))
        for name, targets in links.items():
            hrefs = ("../" * name.count("/") + f"{target}.html" for target in targets)
            project.write(f"../recording/acme.example/docs/{name}.html", web_page(name, *hrefs))
        project.run("init")
        project.run("add", "peer", "p", "https://acme.example/docs/index.html")
        done = read(project.root, "p", ReadOptions(recording=Path(folder, "recording")))
    assert {page.url for page in done.pages} == {f"https://acme.example/docs/{name}.html" for name in reached}
    assert done.complete


@settings(max_examples=300, **SEEDED)
@given(ODD, ODD)
def test_any_link_on_any_page_can_be_judged(path, target):
    page = f"https://acme.example/{path}"
    url = resolve_link(page, target)
    for judge in (page_key, variant_of, left_out.by_address, left_out.other_site, parse_repository, other_spellings):
        judge(url)
    assert covers(f"{roots.root_of(page, '').folder}*", roots.as_folder(page))


@settings(max_examples=300, **SEEDED)
@given(ODD)
@example("../../../etc/passwd")
def test_an_include_stays_below_the_root(target):
    for place in includes.candidate_paths("docs/guide/a.md", target):
        assert not place.startswith("/")
        assert ".." not in place.split("/")
