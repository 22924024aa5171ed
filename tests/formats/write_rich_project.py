"""Has an installed release write a project with every kind of reading, from the invented docs in sites/.

python -m tests.formats.write_rich_project PATH/TO/parity FORMAT tests/formats/FORMAT-rich
Commit the result with `git add --force`: tests need the text that its own rules keep out of git.
"""

import datetime
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.workspace import Workspace

SITES = Path(__file__).with_name("sites")
QUILL = "https://git.example/quill.git"
ROWS = {
    "timetable": ("Runs backups on a timetable.", "timetable"),
    "restore": ("Restores files from a backup.", "restore"),
    "encryption": ("Encrypts what it stores.", "encrypted"),
    "export": ("Exports reports as JSON and CSV.", "export"),
    "receipts": ("Signs a proof of each backup.", "receipt"),
    "deduplication": ("Stores the same content only once.", "deduplicate"),
    "dropped": ("Is about to be withdrawn.", "withdrawn"),
}
WEB_MARKS = {
    "lantern": {
        "timetable": {"verdict": "ships", "quote": "Backups run on a timetable"},
        "restore": {"verdict": "ships", "quote": "lantern restore --latest"},
        "encryption": {"verdict": "part", "quote": "Encrypted vaults", "note": "Not on the free plan."},
        "receipts": {"verdict": "no", "note": "These receipts are for payments."},
        "deduplication": {"verdict": "no"},
        "dropped": {"verdict": "no"},
    },
    "moss": {
        "timetable": {"verdict": "ships", "quote": "Jobs start on a timetable"},
        "encryption": {"verdict": "ships", "quote": ["Every vault is encrypted", "Vault size"]},
        "export": {"verdict": "part", "quote": "exported as plain text", "note": "Neither JSON nor CSV."},
        "receipts": {"verdict": "no", "note": "These receipts are for payments."},
        "deduplication": {"verdict": "no"},
    },
}
GIT_MARKS = {
    "timetable": {"verdict": "no", "note": "The one hit denies it."},
    "restore": {"verdict": "ships", "quote": "Run quill restore"},
    "encryption": {"verdict": "ships", "quote": "A vault is encrypted with age"},
    "export": {"verdict": "part", "quote": "--export-csv", "note": "No JSON."},
    "receipts": {"verdict": "no"},
    "deduplication": {"verdict": "no"},
}
TYPED = {
    "lantern": '[readings.export]\nverdict = "part"\nnote = "No JSON."\nevidence = [{ quote = "exported as CSV" }]\n',
    "moss": '[readings.restore]\nverdict = "ships"\n'
    'evidence = [{ page = "https://moss.example/guide/vaults.md", quote = "moss/vaults) with a click" }]\n',
}
SOURCES = {"lantern": "https://lantern.example/sitemap.xml", "moss": "https://moss.example/llms.txt"}
EXCLUDED = {"lantern": "*/careers.html", "moss": "https://forum.example/*"}
TABLE = """\
| Feature | Keeper | Moss | Quill |
| --- | --- | --- | --- |
| Timetable | ✅ | ✅ (beta) | ❌ |
| Cipher | AES | ? | age |
| Dark mode | planned | 🟡 | ❌ |
| Price | Free | Free | Free |
"""


def _add_format_2(project, run):
    """What format 1 could not hold."""
    by = ("--by", "model:fixture")
    project.write("README.md", TABLE)
    run("adopt", "README.md", "--legend", "🟡=plugin", "--skip", "Price")
    run("mark", "timetable", "moss", "ships", "--quote", "Jobs start on a timetable", "--qualifier", "beta", *by)
    run("mark", "cipher", "quill", "ships", "--quote", "A vault is encrypted with age", "--value", "age", *by)
    run("rename", "row", "export", "reports")
    run("rename", "peer", "lantern-private", "lamp")
    run(
        "edit",
        "peer",
        "quill",
        "--version",
        "3.1",
        "--ref",
        "main",
        "--path",
        "docs",
        "--path",
        "src",
        "--path",
        "README.md",
    )
    run("include", "quill", "--rule", "tests")
    run("read", "quill")
    run("build")


def write(program, format_number, root, scratch):
    project = Workspace(root)
    repository = Workspace(shutil.copytree(SITES / "first/repo", scratch / "quill")).commit()
    redirect = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": f"url.{repository.root.as_uri()}.insteadOf"}

    def run(*arguments, stdin="", statuses=(0,)):
        environment = os.environ | redirect | {"GIT_CONFIG_VALUE_0": QUILL}
        done = subprocess.run([program, *map(str, arguments)], cwd=root, env=environment, input=stdin.encode())
        assert done.returncode in statuses, arguments

    def mark(peer, marks):
        lines = (json.dumps({"row": row, "peer": peer} | mark) for row, mark in marks.items())
        run("mark", "--batch", "-", "--by", "model:fixture", stdin="\n".join(lines))

    run("init", "--name", "Keeper")
    project.prepend("parity.toml", "snapshot_max_days = 100000\nreview_max_days = 100000")
    project.write("witnesses/test_keeper.py", "def test_keeper():\n    assert 1 + 1 == 2\n")
    for row, (description, term) in ROWS.items():
        run("add", "row", row, "--description", description, "--term", term, "--witness", "witnesses/test_keeper.py")
    today = datetime.datetime.now(datetime.UTC).date()
    peers = {f"{site}{suffix}": site for site in SOURCES for suffix in ("", "-private")}
    for peer, site in peers.items():
        run("add", "peer", peer, SOURCES[site], *(["--no-commit-text"] if peer != site else []))
        run("read", peer, "--from", SITES / "first", "--date", today - datetime.timedelta(10), statuses=(1,))
        run("exclude", peer, EXCLUDED[site], "--reason", "It is not documentation.")
        mark(peer, WEB_MARKS[site])
        project.write(f"peers/{peer}.toml", f"{project.text(f'peers/{peer}.toml')}\n{TYPED[site]}")
        if format_number >= 2 and site == "moss":
            # Only text rules 1 left that link's target in its sentence.
            project.replace(f"peers/{peer}.toml", "moss/vaults) with", "list with")
    run("add", "peer", "quill", QUILL, "--include", "src/*")
    run("read", "quill")
    mark("quill", GIT_MARKS)
    run("build")
    run("read", *peers, "--from", SITES / "second", "--date", today)
    mark("lantern", {"dropped": {"verdict": "unread"}})
    run("add", "topic", "accounts", "--page", "*/account.md", "--left-out", "Not a capability.")
    run("build", "--accept", "That reading was made in haste.")
    if format_number >= 2:
        _add_format_2(project, run)
    run("check", "--audit")
    for cache in (".parity", "witnesses/__pycache__"):
        shutil.rmtree(root / cache, ignore_errors=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Away from this repository, whose pytest settings the witnesses would pick up.
        write(sys.argv[1], int(sys.argv[2]), Path(folder, "project"), Path(folder))
        shutil.copytree(Path(folder, "project"), sys.argv[3])
