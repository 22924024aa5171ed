"""What a release has stored goes on working."""

import json
import shutil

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


def test_a_project_of_format_2_opens_whole_and_gives_the_same_matrix(tmp_path):
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/2-rich", tmp_path / "project"))
    stored, before = json.loads(project.text("site/matrix.json")), project.files()
    report = project.json("check", "--audit", "--as-of", stored["as_of"])
    assert {item["rule"] for item in report["findings"] if item["severity"] == "error"} <= {"site-outdated"}
    assert holds({key: value for key, value in stored.items() if key not in ("version", "seal")}, report)
    assert (report["tables"][0]["borne_out"], project.files()) == (4, before)
