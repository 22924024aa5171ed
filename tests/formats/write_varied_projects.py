"""Has release 1.1 write three projects with the stored features that 2-rich lacks.

python -m tests.formats.write_varied_projects PATH/TO/parity tests/formats
Commit the result with `git add --force`: tests need the text that its own rules keep out of git.
"""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from mcp import Client, StdioServerParameters

from tests.support.server import Answer, Site, redirect
from tests.support.workspace import Workspace, day

FORMATS = Path(__file__).parent
SITES = FORMATS / "sites/varied"
BY = ("--by", "model:fixture")
NEVER_OLD = "snapshot_max_days = 100000\nreview_max_days = 100000"
ROWS = {
    "timetable": ("Runs backups on a timetable.", "timetable"),
    "encryption": ("Encrypts what it stores.", "encrypted"),
    "receipts": ("Signs a proof of each backup.", "receipt"),
    "deduplication": ("Stores the same content only once.", "deduplicate"),
}
FERN_MARKS = {
    "timetable": {"verdict": "ships", "quote": "Backups run on a timetable", "qualifier": "paid"},
    "encryption": {"verdict": "ships", "quote": "Every vault is encrypted"},
    "receipts": {"verdict": "no", "note": "These receipts are for payments."},
    "deduplication": {"verdict": "no", "note": "Old backups are only removed."},
}
MARKS = {
    "fern": FERN_MARKS,
    "fern-private": FERN_MARKS,
    "reed": {
        "timetable": {"verdict": "no", "quote": "It cannot run on a timetable", "note": "It says so."},
        "encryption": {"verdict": "part", "quote": "Files are encrypted", "note": "Not their names."},
        "receipts": {"verdict": "no", "qualifier": "not-applicable", "note": "It only copies."},
        "deduplication": {"verdict": "no", "note": "It only copies."},
    },
    "segge": {
        "timetable": {"verdict": "ships", "quote": "nach einem festen Zeitplan"},
        "receipts": {"verdict": "no"},
        "deduplication": {"verdict": "no"},
    },
}
# What the first read does not find yet: a notice, a gain in other words, and a hit on an ambiguous term.
ADDED_LATER = {
    "jobs": "<p>This feature is deprecated.</p>",
    "storage": "<p>Identical content is stored only once, however many files have it.</p>",
    "refunds": "<p>Bring the till receipt when you return a mug or a shirt to the shop.</p>",
}
SETTINGS = """\
about = "Keeper and its peers are invented."
source_url = "https://git.example/keeper/blob/main"
corrections = "mailto:table@keeper.example"
site_url = "https://keeper.example/table/"
comparisons = [{ file = "runs.csv", title = "Restores", baseline = "fern", not_measured = ["Large files."] }]
limits = { pages = 100 }
"""
README = """\
| Feature | Keeper | Fern | Reed |
| --- | --- | --- | --- |
| Timetable | yes | yes | no |
| Encryption | yes | yes | partial |

<!-- parity:start -->
<!-- parity:end -->
"""


class Release(Workspace):
    """A project that an installed release drives."""

    def __init__(self, program, root):
        super().__init__(root)
        self.program = program

    def run(self, *arguments, status=0, stdin=""):
        done = subprocess.run([self.program, *map(str, arguments)], cwd=self.root, input=stdin.encode())
        assert done.returncode == status, arguments

    def call_tool(self, name, arguments):
        async def session():
            async with Client(StdioServerParameters(command=self.program, args=["mcp"], cwd=self.root)) as client:
                assert not (await client.call_tool(name, arguments)).is_error

        asyncio.run(session())

    def add_rows(self, *names):
        for name in names:
            description, term = ROWS[name]
            witness = ("--command", "exit 0", "--control", "exit 1")
            self.run("add", "row", name, "--description", description, "--term", term, "--category", "Core", *witness)


def write_varied(project, scratch):
    """Boilerplate, notices, leads by meaning, a folder in German, a comparison, and a star won and one lost."""
    earlier = Workspace(shutil.copytree(SITES, scratch / "earlier"))
    for page, sentence in ADDED_LATER.items():
        earlier.replace(f"fern.example/docs/{page}.html", sentence, "")
    shutil.copytree(SITES / "handbuch", project.root / "handbuch")
    project.write("runs.csv", "task,arm,outcome,seconds\n1,fern,fail,2\n1,keeper,pass,1\n2,fern,error,\n")
    project.write("README.md", README)
    project.run("init", "--name", "Keeper")
    project.prepend("parity.toml", f"{SETTINGS}{NEVER_OLD}")
    project.add_rows(*ROWS)
    project.run("add", "peer", "fern", "https://fern.example/sitemap.xml", "--host", "fern-cdn.example")
    project.run("add", "peer", "fern-private", "https://fern.example/sitemap.xml", "--no-commit-text")
    project.run("add", "peer", "reed", "https://reed.example/llms.txt", "--version", "2.0")
    project.run("add", "peer", "segge", "handbuch")
    project.run("exclude", "reed", "*/reference.md", "--partial", "--reason", "The reference is generated.")
    project.run("read", "fern", "fern-private", "reed", "--from", earlier.root, "--date", day(-10))
    project.run("read", "segge")
    marks = ({"row": row, "peer": peer} | mark for peer, rows in MARKS.items() for row, mark in rows.items())
    project.run("mark", "--batch", "-", *BY, stdin="\n".join(map(json.dumps, marks)))
    project.run("adopt", "README.md")
    project.run("add", "topic", "billing", "--page", "*/billing.html", "--row", "receipts")
    project.run("build")
    project.run("read", "fern", "fern-private", "--from", SITES)
    project.run("build")


def write_unread(project, scratch):
    """In one folder, with no text committed: a read over HTTP that is incomplete, and an agent's `no`."""
    validators = {"ETag": '"one"', "Last-Modified": "Tue, 01 Dec 2026 00:00:00 GMT"}
    receipts = "".join(f"Shop number {number} prints a receipt.\n\n" for number in range(22))
    site = Site(
        {
            "/docs/jobs.md": Answer("# Jobs\n\nBackups run on a timetable.\n", headers=validators),
            "/docs/tills.md": redirect("/docs/shops.md"),
            "/docs/shops.md": f"# Shops\n\n{receipts}",
        }
    ).list("/docs/jobs.md", "/docs/tills.md")
    project.run("init", "--name", "Keeper", "--folder", "compare")
    project.prepend("compare/parity.toml", f"commit_text = false\nrequire_person = true\nrepeat = 2\n{NEVER_OLD}")
    project.add_rows("timetable", "receipts")
    project.replace("compare/witnesses/capabilities.toml", "[rows.receipts]", "[rows.receipts]\nevery_hit = true")
    for peer in ("sorrel", "thistle"):
        project.run("add", "peer", peer, f"{site.url}/llms.txt")
        project.run("read", peer)
        project.run("mark", "timetable", peer, "ships", "--quote", "Backups run on a timetable", *BY)
        project.call_tool("mark", {"row": "receipts", "peer": peer, "verdict": "no", "note": "Tills.", "by": "fixture"})
    site.pages["/docs/keys.md"] = Answer("Log in first.", 401)
    site.list("/docs/jobs.md", "/docs/tills.md", "/docs/keys.md", "/docs/gone.md", "https://forum.example/thistle")
    project.run("read", "thistle", status=1)
    site.close()
    project.run("build")


def write_upgraded(project, scratch):
    """A project of release 1.0, after the release has read its docs again and built it."""
    shutil.copytree(FORMATS / "1-html", project.root, dirs_exist_ok=True)
    project.run("read", "wick", "--from", FORMATS / "sites/merged")
    project.run("build")


if __name__ == "__main__":
    for name, write in (("2-varied", write_varied), ("2-unread", write_unread), ("2-upgraded", write_upgraded)):
        with tempfile.TemporaryDirectory() as folder:
            written = Release(sys.argv[1], Path(folder, "project"))
            write(written, Path(folder))
            written.run("check", "--audit")
            shutil.copytree(written.root, Path(sys.argv[2], name), ignore=shutil.ignore_patterns(".parity"))
