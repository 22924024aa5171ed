import shlex

import pytest

from tests.support.server import Answer
from tests.support.sites import pages
from tests.support.terminal import Terminal


@pytest.fixture
def unsettled(project, serve):
    project.other = serve(pages("/x.md", "/y.md", "/z.md"))
    site = serve(pages("/a.md", "/old/kept.md") | dict.fromkeys(("/old/b.md", "/old/c.md"), Answer("", 404)))
    site.list(*site.pages, *(project.other.url + path for path in project.other.pages))
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    project.run("read", "p", status=1)
    return project


def groups(project):
    return [group for peer in project.json("settle")["peers"] for group in peer["groups"]]


def test_what_is_unread_is_grouped_and_counted_with_the_largest_first(unsettled):
    assert [(group["reason"], group["pages"]) for group in groups(unsettled)] == [("other-site", 3), ("not-found", 2)]
    assert f"parity include p {unsettled.other.host}" in unsettled.run("settle").out


def test_the_printed_commands_settle_it_and_lose_no_page_that_was_read(unsettled):
    site, folder = groups(unsettled)
    unsettled.run(*shlex.split(folder["exclude"].replace("...", "Gone."))[1:])
    unsettled.run(*shlex.split(site["take_in"])[1:])
    done = unsettled.json("read", "p", status=0)["peers"]["p"]
    assert [page["state"] for page in done["pages"]].count("read") == 5
    assert (groups(unsettled), "nothing" in unsettled.run("settle").out) == ([], True)


def test_a_site_is_excluded_by_one_glob_with_no_new_read(unsettled):
    site, _ = groups(unsettled)
    assert site["patterns"] == [f"{unsettled.other.url}/*"]
    assert len(unsettled.json("exclude", "p", *site["patterns"], "--reason", "A forum.")["pages"]) == 3
    assert [group["reason"] for group in groups(unsettled)] == ["not-found"]


@pytest.mark.parametrize(
    ("wanted", "key"),
    [("api.acme.example", "hosts"), ("https://acme.example/a/*", "include"), ("https://github.com/o/r", "sources")],
)
def test_include_knows_a_host_from_a_glob_and_a_source(unsettled, wanted, key):
    assert unsettled.json("include", "p", wanted)["added"] == {key: [wanted]}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [([], "say what to include"), (["--rule", "blogs"], "blog"), (["https://a:b@acme.example/"], "password")],
)
def test_a_bad_include_changes_nothing(unsettled, arguments, words):
    before = unsettled.files()
    assert words in unsettled.run("include", "p", *arguments, status=2).err
    assert unsettled.files() == before


@pytest.mark.slow
def test_on_a_terminal_it_is_one_walk(unsettled):
    terminal = Terminal(unsettled, "settle")
    assert "3 pages, other-site" in terminal.until("[q] quit")
    terminal.press("i")
    assert "2 pages, not-found" in terminal.until("[q] quit")
    terminal.press("x")
    terminal.until("reason to show on the site")
    terminal.press("Withdrawn.\n")
    terminal.until("excluded 2 links")
    assert terminal.process.wait() == 0
    assert unsettled.json("read", "p", status=0)["peers"]["p"]["complete"]


@pytest.mark.parametrize("typed", ["old/b.md", "b.md", "./old/b", "b*"])
def test_the_end_of_an_address_will_do(unsettled, typed):
    done = unsettled.json("exclude", "p", typed, "--reason", "Gone.")
    assert [url.rpartition("/")[2] for url in done["pages"]] == ["b.md"]


@pytest.mark.parametrize("command", [["exclude", "p", "docs/head.html", "--reason", "No."], ["include", "p", "tool.1"]])
def test_an_end_that_no_address_has_is_refused(unsettled, command):
    before = unsettled.files()
    assert "no address of p ends in" in unsettled.run(*command, status=2).err
    assert unsettled.files() == before


def test_a_file_is_included_by_the_end_of_its_path_and_a_name_that_matches_nothing_is_reported(project):
    project.write("manual/a.md", "# A\n\nJobs run on a timetable.\n")
    project.write("manual/etc/tool.conf", "# Sends a zeppelin.\n")
    project.run("add", "peer", "p", "manual")
    project.run("include", "p", "tool.conf", "etc/*.conf", "tool.1")
    warnings = [line for line in project.run("read", "p").out.split("\n") if "warning" in line]
    assert ["tool.1" in line for line in warnings] == [True]
    assert project.json("search", "p", "zeppelin")["hits"][0]["page"].endswith("etc/tool.conf")


def test_many_unread_pages_among_read_ones_take_one_glob(project, serve):
    missing = dict.fromkeys((f"/docs/api-{number}.md" for number in range(60)), Answer("", 404))
    site = serve(pages("/docs/a.md", "/docs/api.md") | missing).list()
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    project.run("read", "p", status=1)
    ((pattern,),) = (group["patterns"] for group in groups(project))
    assert len(project.json("exclude", "p", pattern, "--reason", "Gone.")["pages"]) == len(missing)
