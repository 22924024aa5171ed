import shlex

from tests.support.templates import prepared_once

TABLE = """feature,ours,acme
Scheduled jobs,yes,no
Flies airships,yes,no
Home folders for users,yes,partial
Copies files,yes,yes
"""


@prepared_once
def imported(project, docs):
    project.write("table.csv", TABLE)
    project.run("import", "table.csv")
    project.run("add", "peer", "acme", f"{docs.url}/llms.txt")


def test_it_lists_the_imported_cells_that_the_docs_contradict_and_changes_nothing(imported):
    imported.run("read", "acme")
    before = imported.files()
    found = imported.json("doubts", status=0)
    assert {item["row"]: item["leads"][0]["page"].rpartition("/")[2] for item in found["doubts"]} == {
        "scheduled-jobs": "jobs.md",
        "home-folders-for-users": "users.md",
    }
    assert [item["doubt"] for item in found["doubts"]] == sorted(
        (item["doubt"] for item in found["doubts"]), reverse=True
    )
    assert "may contradict 2 of 3" in imported.run("doubts", "acme").out
    assert imported.files() == before


def test_the_command_that_it_prints_settles_the_cell(imported):
    imported.run("read", "acme")
    for doubt in imported.json("doubts")["doubts"]:
        imported.run(*shlex.split(doubt["next"])[1:])
    assert imported.json("doubts")["doubts"] == []


def test_it_says_which_peers_it_could_not_search(imported):
    assert "parity read acme" in imported.run("doubts").err


def test_the_first_lead_is_the_passage_that_names_the_row(imported, docs):
    docs.pages["/docs/certs.md"] = "# Server logs\n\nThe server side logs each event of a client.\n"
    docs.pages["/docs/addons.md"] = "# Add-ons\n\nThe streams add-on reads Server-Sent Events (SSE).\n"
    docs.list()
    imported.write("more.csv", "feature,ours,acme\nServer Side Event (SSE),yes,no\n")
    imported.run("import", "more.csv")
    imported.run("read", "acme")
    doubt = next(item for item in imported.json("doubts")["doubts"] if "sse" in item["row"])
    assert doubt["leads"][0]["page"].endswith("addons.md")


def test_text_that_only_looks_alike_comes_last_and_has_no_ready_mark(imported, docs):
    docs.pages["/docs/money.md"] = "# Money\n\nFeeling too generous?\n"
    docs.list()
    imported.write("more.csv", "feature,ours,acme\nGenerics,yes,no\n")
    imported.run("import", "more.csv")
    imported.run("read", "acme")
    last = imported.json("doubts")["doubts"][-1]
    assert (last["row"], last["match"], last["next"]) == ("generics", "likeness", "parity search acme --row generics")
    shown = imported.run("doubts").out.partition("generics at acme")[2]
    assert ("may only look alike" in shown, "ships" in shown) == (True, False)
