"""Edits that say nothing new raise no alarm, and the edits that resemble them still do."""

import pytest

from parity.documents.formats import parse
from parity.documents.page import Page
from parity.evidence import contents
from tests.support.templates import prepared_once

SECTIONS = (
    "## Timers\n\nJobs run on a timetable, each in its owners folder. It doesnt work offline."
    " A timer takes at most one users jobs.\n\n"
    "## The shops receipt\n\nA receipt is sent to the buyers address.\n\n"
    "## Logs\n\nLogs are kept.\n\n## Deprecated options\n\nThere is one.\n"
)
TITLES = ("Deprecated options", "Timers", "The shops receipt", "Logs")
NUMBERED = [f"1.{number} {title.title()}" for number, title in enumerate(TITLES)]
PAGE = f"# Jobs\n\nAll about jobs.\n\n{SECTIONS}"


def with_list(*items, page=PAGE):
    return page.replace("All about jobs.", "All about jobs.\n\n" + "".join(f"- [{it}](#x)\n" for it in items))


@prepared_once
def reviewed(starred, reread):
    reread(jobs=PAGE)
    starred.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable")
    starred.run("mark", "receipts", "acme", "no", "--note", "Those are for billing.")


@pytest.mark.parametrize(
    ("page", "rules"),
    [
        (with_list(*TITLES), []),
        (with_list(*NUMBERED), []),
        (PAGE.replace("owners", "owner's").replace("doesnt", "doesn\u2019t").replace("users", "user's"), []),
        (PAGE.replace("buyers", "buyer's").replace("shops", "shop's"), []),
        (with_list(*TITLES, "Signed receipts", page=PAGE + "\n## Signed receipts\n\nSoon.\n"), ["stale-no"]),
        (with_list("Timers are deprecated", *TITLES), ["nearby-notice"]),
        (PAGE.replace("buyers address", "buyer's address, signed"), ["stale-no"]),
        (PAGE.replace("doesnt work offline", "doesn't work on Windows"), ["nearby-notice"]),
        (PAGE.replace("owners folder", "owner's paid folder"), ["stale-quote"]),
    ],
    ids=[
        "contents",
        "numbered",
        "by a quote",
        "in a hit",
        "gain",
        "limit",
        "edited hit",
        "edited limit",
        "edited quote",
    ],
)
def test_a_table_of_contents_or_a_mended_apostrophe_is_no_news(reviewed, reread, page, rules):
    reread(jobs=page)
    assert reviewed.rules("--audit") == rules


def test_an_audit_accepts_an_alarm_that_earlier_rules_recorded(reviewed, reread, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("parity.project.results.ALARM_RULES", 1)
        earlier.setattr(contents, "entries", lambda page: {})
        reread(jobs=with_list(*NUMBERED))
    assert set(reviewed.rules("--audit")) == {"stale-no", "nearby-notice"}


def test_an_apostrophe_in_the_quote_itself_must_be_quoted_again(reviewed, reread):
    reviewed.run("mark", "timetable", "acme", "ships", "--quote", "each in its owners folder")
    reread(jobs=PAGE.replace("owners", "owner's"))
    assert reviewed.rules() == ["stale-quote"]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("- A\n  - B\n- C\n\n## A\n\n### B\n\n## C", ["A", "B", "C"]),
        ("## A\n\n- B\n- C\n\n### B\n\n### C\n\n## D", ["B", "C"]),
        ("- A\n\n## A", []),
        ("- A\n- B\n\n## A\n\n## B\n\n## Install\n\n## Licence", []),
        ("- A\n- B\n\n## A\n\n## Roadmap\n\n### B", []),
        ("- ✅ A\n- ✅ B\n\n## A\n\n## B", []),
    ],
    ids=["whole page", "one section", "one item", "a few features", "out of the roadmap", "ticks"],
)
def test_a_list_of_features_is_no_table_of_contents(text, entries):
    assert list(contents.entries(Page(parse(f"# Title\n\n{text}\n"))).values()) == entries


def test_every_command_shows_the_hits_that_reopened_a_cell(built, docs):
    close = "".join(f"## Trust {n}\n\nIt signs each answer with key {n}.\n\n" for n in range(10))
    hits = ["The bakery keeps a receipt in a tin by the oven.", "A parking receipt lies under the wiper of the van."]
    docs.pages["/docs/help.md"] += f"\n{close}## Bread\n\n{hits[0]}\n\n## Vans\n\n{hits[1]}\n"
    for command in (["read", "acme"], ["diff", "acme"], ["digest"], ["review"], ["check"]):
        shown = built.run(*command, status=None).out.replace("**", "")
        assert [text in shown for text in (*hits, "It signs each")] == [True] * 3, command
