"""The manual says what the program does."""

import re
import subprocess

import pytest

from parity.model.findings import RULES
from parity.model.peers import Peer
from parity.model.rows import Row
from parity.model.settings import Limits, Settings
from parity.model.unread import Reason
from tests.support import interface
from tests.support.workspace import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
EVERYWHERE = {"-h", "--help", "-v", "--verbose", "--json"}


@pytest.mark.slow
def test_the_tutorial_wins_a_star_and_loses_it(tmp_path):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (REPOSITORY / "docs/tutorial.md").read_text())
    done = subprocess.run(["bash", "-ec", "".join(blocks)], cwd=tmp_path, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.index("undo ★") < done.stdout.index("star lost: undo") < done.stdout.index("1 cell to review")


def test_every_rule_and_failure_reason_is_in_the_manual():
    assert set(re.findall(r"^### (.*)", (REPOSITORY / "docs/findings.md").read_text(), re.M)) == set(RULES)
    assert [reason for reason in Reason if f"`{reason}`" not in (REPOSITORY / "docs/reading.md").read_text()] == []


def test_every_command_is_in_the_manual_with_all_its_flags(project):
    blocks = "".join(re.findall(r"(?s)```text\n(.*?)```", (REPOSITORY / "docs/commands.md").read_text()))
    usages = re.split(r"\n(?=parity)", blocks)
    missing = {}
    for command, flags in interface.flags(lambda *words: project.run(*words, "--help").out).items():
        usage = " ".join(line for line in usages if line.startswith(command))
        lacking = {flag for flag in set(flags) - EVERYWHERE if flag.removeprefix("--") not in usage}
        if command != "parity" and (lacking or not usage):
            missing[command] = lacking
    assert missing == {}


@pytest.mark.parametrize("stored", [Settings, Limits, Row, Peer])
def test_every_key_that_users_type_is_in_the_manual(stored):
    manual = (REPOSITORY / "docs/files.md").read_text() + (REPOSITORY / "docs/reading.md").read_text()
    assert [key for key in stored.__struct_fields__ if not re.search(rf"(?m)[`\[]{key}\b|^{key} =", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    dead = []
    for file, _, anchor in re.findall(r"\]\(([\w./-]*)(#([\w-]+))?\)", page.read_text()):
        target = page.parent / file if file else page
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor and target.exists() else []
        anchors = [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
        if not target.exists() or (anchor and anchor not in anchors):
            dead.append(f"{file}#{anchor}")
    assert dead == []
