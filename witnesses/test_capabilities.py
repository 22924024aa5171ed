import asyncio
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support.server import Answer, in_turn
from tests.support.workspace import day


def test_every_listed_page_is_stored_and_accounted_for(project, site):
    site.list("/a.md", "/b.md", "/gone.md")
    pages = project.json("read", "p", status=1)["peers"]["p"]["pages"]
    assert [page["state"] for page in pages] == ["read", "read", "failed"]
    assert project.run("show", "p", "b.md").out == "# Files\n\nFiles are copied.\n"


@pytest.mark.slow
def test_a_passing_fault_is_retried(project, site):
    site.pages["/a.md"] = in_turn(Answer("", 500), site.pages["/a.md"])
    assert project.json("read", "p", status=0)["peers"]["p"]["repaired"] == {"retried": 1}


def test_robots_txt_is_obeyed(project, site):
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /b.md"
    assert project.json("read", "p")["peers"]["p"]["pages"][1]["reason"] == "robots"


def test_stored_text_is_searched(project):
    assert [hit["text"] for hit in project.json("search", "p", "copy")["hits"]] == ["Files are copied."]


def test_an_invented_quote_is_refused(project):
    assert not project.json("mark", "r", "p", "ships", "--quote", "Jobs fly")["saved"]
    assert project.json("mark", "r", "p", "ships", "--quote", "Jobs run")["saved"]


def test_a_changed_sentence_makes_its_reading_stale(project, site):
    project.run("mark", "r", "p", "ships", "--quote", "Jobs run")
    site.pages["/a.md"] = "# Jobs\n\nJobs run by hand."
    assert project.json("read", "p")["peers"]["p"]["diff"]["readings"][0]["state"] == "stale"


def test_a_gain_in_other_words_reopens_a_no(project, site):
    project.run("add", "row", "net", "--description", "Works without a network connection.", "--term", "offline")
    project.run("mark", "net", "p", "no")
    site.pages["/b.md"] += "\n\nYou can keep working when you have no internet access."
    assert project.json("read", "p")["peers"]["p"]["diff"]["readings"][0]["state"] == "stale"


def test_a_star_is_computed_and_expires(project):
    project.run("mark", "r", "p", "no")
    assert project.row("r")["star"]
    assert not project.row("r", "--as-of", day(91))["star"]


@pytest.mark.slow
def test_a_test_that_proves_nothing_is_found_out(project, tested):
    project.write("ours.py", "def fly(): return True")
    project.prepend("parity.toml", 'code = ["ours"]')
    assert project.row("t", "--strawman")["witness"] == "vacuous"


def test_a_junit_report_stands_in_for_a_run(project, tested):
    project.write(
        "r.xml", '<testsuite><testcase classname="test_ours" name="test_it"><failure/></testcase></testsuite>'
    )
    assert project.row("t", "--junit", "r.xml")["witness"] == "failing"


def test_a_site_is_published(project):
    project.run("build")
    assert "Flies." in project.text("site/index.html")


def test_a_table_is_imported(project):
    project.write("t.csv", "feature,ours,other\nSync,yes,partial\n")
    assert project.json("import", "t.csv")["new_rows"] == ["sync"]


def test_paired_outcomes_get_an_exact_test(project):
    project.write("t.csv", "task,arm,outcome\n" + "".join(f"{n},a,fail\n{n},b,pass\n" for n in range(5)))
    assert project.json("compare", "t.csv")["pairs"][0]["p"] == 0.0625


def test_reports_come_as_json(project):
    assert project.json("gaps")["unread"] == [{"row": "r", "peer": "p", "reason": "no reading"}]


@pytest.mark.slow
def test_an_agent_can_search_over_mcp(project):
    async def search():
        async with Client(
            StdioServerParameters(command=sys.executable, args=["-m", "parity", "mcp"], cwd=project.root)
        ) as client:
            return await client.call_tool("search", {"peer": "p", "query": "timetable"})

    assert asyncio.run(search()).structured_content["hits"][0]["text"] == "Jobs run on a timetable."
