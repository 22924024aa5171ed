"""What a release has stored or documented goes on working."""

import json
import re
import shutil
import subprocess

from parity.model.failures import Reason
from parity.model.findings import RULES
from tests.support.workspace import REPOSITORY, Workspace


def holds(old, new):
    """Whether JSON has kept every key and value, though it may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and holds(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


def test_a_project_of_format_1_opens_whole_and_gives_the_same_matrix(tmp_path):
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/1", tmp_path / "project"))
    stored = json.loads(project.text("site/matrix.json"))
    report = project.json("check", "--audit", "--as-of", stored["as_of"])
    # Only matrix.json is kept of its site.
    assert {finding["rule"] for finding in report["findings"]} - {"site-outdated"} == {"stale-quote"}
    assert holds({key: value for key, value in stored.items() if key not in ("version", "seal")}, report)


def test_the_tutorial_wins_a_star_and_loses_it(tmp_path):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (REPOSITORY / "docs/tutorial.md").read_text())
    done = subprocess.run(["bash", "-ec", "".join(blocks)], cwd=tmp_path, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.index("undo ★") < done.stdout.index("star lost: undo") < done.stdout.index("1 cell to review")


def test_every_rule_and_failure_reason_is_in_the_manual():
    assert set(re.findall(r"^### (.*)", (REPOSITORY / "docs/findings.md").read_text(), re.M)) == set(RULES)
    assert [reason for reason in Reason if f"`{reason}`" not in (REPOSITORY / "docs/reading.md").read_text()] == []
