"""No command changes a byte of a user's file that it was not asked to change."""

from difflib import SequenceMatcher

import pytest

from tests.support.templates import prepared_once

ROWS_FILE = "witnesses/capabilities.toml"
ROWS = """\
# Ours, by hand: café.
format=1\r
[ rows.timetable ]   # First.
description='Runs jobs on a timetable.'\r
terms  = [ 'cron', ]
category = ""  # Not yet.
command = 'true'

[rows.receipts]\r
  description = "Signs each answer."
  terms = ["receipt"]\t
  witness = []  # None yet.
  command = "true"
# No line end here"""
# Each command, and the only lines of the user's that it may change or remove.
COMMANDS = {
    "init --github": [],
    "add row help --description Helps.": ["# No line end here"],
    "add peer bolt .": [],
    "add topic files --page */files.md": [],
    "edit row timetable --term schedule": ["terms  = [ 'cron', ]\n"],
    "edit row receipts --category Security": [],
    "edit peer acme --name Acme": [],
    "rename row timetable cron": ["[ rows.timetable ]   # First.\n", "[readings.timetable]\n"],
    "mark receipts acme no --note Billing.": ['note = "That receipt is for billing."\n'],
    "exclude acme */help.md --reason Nothing.": [],
    "read acme": [],
    "import table.md": ["# No line end here"],
    "build": [],
    "check --audit": [],
    "prune": [],
}


@prepared_once
def by_hand(starred):
    starred.write(ROWS_FILE, ROWS)
    starred.write("peers/acme.toml", "# Mine.\r\n" + starred.text("peers/acme.toml") + "\n# The end.\r\n")
    starred.write("parity.toml", "name = 'ours'\r\n# No line end")
    starred.write("table.md", "| Feature | ours | acme |\n|---|---|---|\n| Kites | yes | no |\n")
    starred.write("README.md", b"caf\xe9\r\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_command_changes_only_its_own_lines(by_hand, encoding):
    names = (ROWS_FILE, "peers/acme.toml", "parity.toml")
    files = {name: by_hand.text(name) for name in names}
    for command, allowed in COMMANDS.items() if encoding == "utf-8" else list(COMMANDS.items())[4:6]:
        for name, text in files.items():
            by_hand.write(name, text.encode(encoding))
        by_hand.run(*command.split(), status=None if command.startswith("check") else 0)
        lost = []
        for name, text in files.items():
            data = (by_hand.root / name).read_bytes()
            assert data.startswith(text[0].encode(encoding))
            old, new = text.splitlines(keepends=True), data.decode(encoding).splitlines(keepends=True)
            changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
            lost += [line for kind, start, end, *_ in changes if kind != "equal" for line in old[start:end]]
        assert lost == allowed, command
    assert (by_hand.root / "README.md").read_bytes() == b"caf\xe9\r\r\n"


@pytest.mark.parametrize("text", [b"Icon\r\r\n*.o\n", b"caf\xe9\r\nform\x0cfeed", b"\xef\xbb\xbf*.o\n\n\n"])
@pytest.mark.parametrize("name", [".gitignore", ".gitattributes"])
def test_init_only_appends_to_gits_files(workspace, name, text):
    path = workspace.write(name, text)
    workspace.run("init")
    assert path.read_bytes().startswith(text) and b"snapshots" in path.read_bytes().splitlines()[-1]
    assert not workspace.json("init")["written"]


def test_a_rename_onto_an_orphaned_reading_is_refused(starred):
    starred.write(ROWS_FILE, ROWS[: ROWS.index("[rows.receipts]")])
    before = starred.files()
    assert (
        "acme already has a reading for receipts" in starred.run("rename", "row", "timetable", "receipts", status=2).err
    )
    assert starred.files() == before
