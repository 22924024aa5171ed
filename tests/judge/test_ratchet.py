import re
import shutil

import pytest

from tests.support.workspace import day

ROWS, PEER = "witnesses/capabilities.toml", "peers/acme.toml"


def drop_witness(project):
    project.run("edit", "row", "receipts", "--command", "")


def drop_reading(project):
    project.write(PEER, re.sub(r"(?s)\[readings.timetable\].*?\n\n", "", project.text(PEER)))


def drop_peer(project):
    (project.root / PEER).unlink()


@pytest.mark.parametrize(
    ("lose", "rule"), [(drop_witness, "lost-witness"), (drop_reading, "lost-reading"), (drop_peer, "lost-peer")]
)
def test_a_loss_fails_until_it_is_accepted_and_the_site_publishes_why(built, lose, rule):
    lose(built)
    before = built.files()
    assert rule in built.rules()
    assert rule in built.run("build", status=1).out
    assert built.files() == before
    built.run("build", "--accept", "We changed course.")
    assert "We changed course." in built.text("site/index.md")
    assert built.rules() == built.rules("--base", "HEAD") == []


def test_an_acceptance_does_not_excuse_the_same_loss_later(built):
    rows = built.text(ROWS)
    drop_witness(built)
    built.run("build", "--accept", "For a while.")
    built.write(ROWS, rows)
    built.run("build")
    drop_witness(built)
    built.run("build", status=1)


@pytest.mark.parametrize("dodge", ["delete", "move", "damage"])
@pytest.mark.slow
def test_the_gate_cannot_be_opened_by_way_of_the_baseline(built, dodge):
    drop_peer(built)
    if dodge == "damage":
        built.prepend("site/matrix.json", "<<<<<<< ours")
        built.run("build", status=1)
    else:
        shutil.rmtree(built.root / "site")
        built.prepend("parity.toml", 'site = "elsewhere"' * (dodge == "move"))
        built.run("build")
    assert "lost-peer" in built.rules("--base", "HEAD")
    assert "parity build --base HEAD --accept" in built.run("check", "--base", "HEAD", status=1).out
    built.run("build", "--base", "HEAD", "--accept", "It was withdrawn.")
    built.run("check", "--base", "HEAD")


def test_a_peer_catching_up_is_news_but_deleting_that_snapshot_is_a_loss(built, docs):
    docs.pages["/docs/help.md"] += "\nEvery answer now has a signed receipt.\n"
    built.run("read", "acme")
    built.run("build")
    assert "star lost: receipts: acme" in built.run("check", "--base", "HEAD").out
    shutil.rmtree(built.root / f"snapshots/acme/{day(0)}.2")
    assert "lost-snapshot" in built.rules()
    (change,) = built.json("check")["changes"]
    assert (change["row"], change["star"], "acme was stale" in change["why"]) == ("receipts", "won", True)


def test_build_refuses_a_date_before_the_baselines(built):
    built.run("build", "--as-of", day(100))
    assert "before the site's own date" in built.run("build", status=2).err


def test_an_unknown_base_cannot_run(built):
    assert "fetch-depth" in built.run("check", "--base", "no-such-ref", status=2).err
