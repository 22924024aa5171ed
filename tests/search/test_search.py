import shutil
import subprocess
import sys

import psutil
import pytest

from tests.support.templates import prepared_once


@prepared_once
def searchable(starred, docs):
    docs.pages |= {
        "/docs/changelog.md": "# Changes\n\n" + "- Fixed cron, and cron jobs on a timetable.\n" * 30,
        "/docs/llms-full.txt": "# Jobs\n\nUse cron syntax for jobs.\n\nOnce there was a teleporter.\n",
        "/docs/cron.md": "# Timers\n\n## Syntax\n\nUse cron syntax for jobs. It has five fields.\n",
        "/docs/sample.md": "# Sample\n\n```\ncron = true\n```\n",
        "/docs/resume.md": "# Resume\n\nResume work. You can resume, and resume again.\n",
        "/docs/flags.md": "# Flags\n\nPass `--resume` to go on. "
        "Rules live in AGENTS.md, and run in a pre-commit hook. C++ works. 支持定时任务。\n",
    }
    docs.list(*(path for path in docs.pages if path != "/llms.txt"))
    starred.run("read", "acme")


def test_the_manual_comes_before_samples_and_changelogs_and_a_bundle_repeats_nothing(searchable):
    hits = searchable.json("search", "acme", "cron")["hits"]
    assert [hit["labels"] for hit in hits] == [[], ["code"], ["changelog"]]
    assert (hits[0]["heading"], hits[0]["text"]) == ("Timers > Syntax", "Use cron syntax for jobs. It has five fields.")
    assert [hit["labels"] for hit in searchable.json("search", "acme", "teleporter")["hits"]] == [["bundle"]]


@pytest.mark.parametrize(
    "query", ["--resume", "AGENTS.md", "pre-commit", "precommit hook", "C++", "++", "定时", '"go on"']
)
def test_any_typed_query_finds_its_page_first(searchable, query):
    assert searchable.json("search", "acme", query)["hits"][0]["page"].endswith("/flags.md")


@pytest.mark.parametrize("query", ['"', "NEAR(", "zzz*", "title:zzz", "^", "'; --zzz"])
def test_query_syntax_is_only_text(searchable, query):
    assert searchable.json("search", "acme", query, status=0)["hits"] == []


def test_what_search_prints_can_be_cited_as_it_is(searchable):
    line = next(
        line for line in searchable.run("search", "acme", "--row", "timetable").out.splitlines() if "**cron**" in line
    )
    assert searchable.json("mark", "timetable", "acme", "ships", "--quote", line)["saved"]


def test_a_row_is_shown_across_peers_with_their_verdicts(searchable, docs):
    searchable.run("add", "peer", "twin", f"{docs.url}/llms.txt")
    searchable.run("add", "peer", "unread", f"{docs.url}/llms.txt")
    searchable.run("read", "twin")
    found = searchable.json("search", "--row", "timetable", "--limit", "2")
    assert [hit["peer"] for hit in found["hits"]] == ["acme", "twin", "acme", "twin"]
    assert found["verdicts"] == {"acme": "ships", "twin": "unread", "unread": "unread"}


def test_the_index_follows_a_changed_page(searchable, docs):
    searchable.run("search", "acme", "cron")
    docs.pages["/docs/cron.md"] = "# Timers\n\nTimers are gone.\n"
    searchable.run("read", "acme")
    assert searchable.json("search", "acme", "fields")["hits"] == []


@pytest.mark.slow
def test_every_matching_page_is_listed_though_common_words_are_ranked_last(starred, docs):
    docs.pages |= {f"/docs/p{number}.md": f"# P{number}\n\n" + "Each widget spins.\n\n" * 60 for number in range(30)}
    docs.pages["/docs/rare.md"] = "# Rare\n\nA gyroscope holds it level.\n"
    docs.pages["/docs/both.md"] = "# Both\n\nA gyroscope holds each widget level.\n"
    docs.list(*(path for path in docs.pages if path != "/llms.txt"))
    starred.run("read", "acme")
    hits = starred.json("search", "acme", "widget gyroscope", "--limit", "99")["hits"]
    assert {hit["page"].rpartition("/")[2] for hit in hits[:2]} == {"both.md", "rare.md"}
    assert len({hit["page"] for hit in hits}) == len(hits) == 32
    assert starred.json("search", "acme", "widget gyroscope")["hits"] == hits[:10]
    assert len(starred.json("search", "acme", "widget", "--limit", "99")["hits"]) == 31


def test_search_works_where_no_cache_can_be_written(searchable):
    expected = searchable.json("search", "acme", "--row", "timetable")["hits"]
    shutil.rmtree(searchable.root / ".parity")
    searchable.write(".parity", "a file in the folder's place")
    assert searchable.json("search", "acme", "--row", "timetable")["hits"] == expected


def test_a_row_finds_a_page_that_has_none_of_its_words(starred, docs):
    docs.pages["/docs/looks.md"] = "# Appearance\n\nSwitch between light and dark colour schemes."
    docs.list()
    starred.run("read", "acme")
    starred.run("add", "row", "r", "--description", "Offers a darker color theme.")
    assert starred.json("search", "acme", "--row", "r")["hits"][0]["page"].endswith("/looks.md")


@pytest.mark.parametrize(("term", "words"), [("autosave", "Turn on auto save."), ("encryption", "It encrypts all.")])
def test_search_finds_what_a_term_hits(starred, docs, term, words):
    docs.pages["/docs/users.md"] += f"\n{words}"
    starred.run("read", "acme")
    starred.run("add", "row", "r", "--description", "Zzz.", "--term", term)
    for query in ([term], ["--row", "r"]):
        assert starred.json("search", "acme", *query)["hits"][0]["text"] == words


def test_a_second_core_gives_the_same_hits_and_leaves_no_process(shared, project, monkeypatch):
    project.run("add", "peer", "p", "https://cursor.com/llms.txt")
    project.run("read", "p", "--from", shared / "sites/cursor/2026-08-22", status=1)
    found = []
    for cores in (2, 1):
        shutil.rmtree(project.root / ".parity")
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        found.append(project.json("search", "p", "background agents", "--limit", "50"))
    assert found[0] == found[1]
    assert [child for child in psutil.Process().children() if "parity.storage.parse_worker" in child.cmdline()] == []


def _imports(project, *arguments):
    command = [sys.executable, "-X", "importtime", "-m", "parity", *arguments]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=True)
    assert "cron.md" in done.stdout
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize("query", [["cron"], ["--row", "timetable"]])
def test_a_warm_search_imports_no_model_no_parser_and_no_judge(searchable, query):
    searchable.run("edit", "row", "timetable", "--description", "Jobs run on a timetable.")
    searchable.run("search", "acme", "fields")
    imported = _imports(searchable, "search", "acme", *query)
    libraries = "tokenizers safetensors bs4 chardet selectolax pyromark markdown_it docutils yaml tomlkit rich httpx"
    packages = "compat evidence judge reader review site tables witness documents.formats.markdown"
    assert not imported & {*libraries.split(), "sqlmodel", "jinja2", *(f"parity.{name}" for name in packages.split())}


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data.replace(b"cron", b"corn")],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_index_is_built_again(searchable, damage):
    expected = searchable.json("search", "acme", "--row", "timetable")
    index = searchable.root / ".parity/index-acme.bin"
    intact = index.read_bytes()
    index.write_bytes(damage(intact))
    assert searchable.json("search", "acme", "--row", "timetable") == expected
    assert index.read_bytes() == intact


def test_the_index_follows_an_exclusion(searchable, docs):
    assert searchable.json("search", "acme", "fields")["hits"]
    searchable.run("exclude", "acme", f"{docs.url}/docs/cron.md", "--reason", "Another product.")
    assert searchable.json("search", "acme", "fields")["hits"] == []


def test_the_index_follows_a_page_that_is_edited_and_restored(searchable):
    page = next(searchable.root.glob("snapshots/acme/*/pages/**/cron.md"))
    text = page.read_bytes()
    shutil.rmtree(searchable.root / ".parity")
    page.write_text("Edited.")
    assert searchable.json("search", "acme", "fields")["hits"] == []
    page.write_bytes(text)
    assert searchable.json("search", "acme", "fields")["hits"]


@pytest.mark.parametrize("query", [["zeppelin"], ["--row", "r"]])
def test_a_manual_of_one_page_gives_as_many_passages_as_asked_for_and_hits_first(project, query):
    hits = [f"The shed by gate {number} is big enough for a zeppelin." for number in range(3)]
    others = [f"It flies airships, and lands airships on field {number}." for number in range(4)]
    sections = (f"## Part {number}\n\n{text}\n\n" for number, text in enumerate(others + hits))
    project.write("manual/README.md", "# Tool\n\n" + "".join(sections))
    project.run("add", "peer", "p", "manual")
    project.run("add", "row", "r", "--description", "Flies airships.", "--term", "zeppelin")
    project.run("read", "p")
    found = [hit["text"] for hit in project.json("search", "p", *query, "--limit", "5")["hits"]]
    assert (sorted(found[:3]), len(found)) == (hits, 5 if "--row" in query else 3)
    assert [hit["text"] for hit in project.json("search", "p", *query, "--limit", "2")["hits"]] == found[:2]


def test_a_peer_that_was_never_read_is_not_said_to_have_no_hits(starred, docs):
    starred.run("add", "peer", "later", f"{docs.url}/llms.txt")
    assert starred.run("search", "--row", "timetable").out.endswith("later (marked unread)\n  not read\n")


@pytest.mark.parametrize(
    ("words", "hint"),
    [(["encrypt"], "parity search acme encrypt"), (["at", "rest"], "acme 'at rest'"), (["acne", "x"], "mean 'acme'")],
)
def test_a_query_without_a_peer_gets_the_command_that_was_meant(starred, words, hint):
    assert hint in starred.run("search", *words, status=2).err
