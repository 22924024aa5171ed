"""Whoever follows the steps that the judge gives arrives at the star, or at a plain reason why there is none."""

import shlex
from typing import get_args

import pytest
from msgspec.structs import replace

from parity.model.matrix import Need, Obstacle
from parity.model.verdicts import Statement
from parity.site.pages.reasons import explain_row, why_no_stars
from tests.support.facts import ROW, Judged, marked, peer
from tests.support.models import KEY, Endpoint
from tests.support.workspace import day

ROWS = "witnesses/capabilities.toml"


class Team:
    """Each method that is named for a cause withholds the star of `receipts` for that cause."""

    def __init__(self, project, docs, serve, monkeypatch):
        self.project, self.docs, self._serve, self._patch = project, docs, serve, monkeypatch
        self.flags = []

    def _read(self, **pages):
        self.docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
        self.project.run("read", "acme", status=None)

    def source(self):
        self.project.write("peers/other.toml", "")

    def read(self):
        self.project.run("add", "peer", "other", f"{self.docs.url}/llms.txt")

    def unread_pages(self):
        self.project.run("mark", "receipts", "acme", "unread")
        del self.docs.pages["/docs/users.md"]
        self._read()

    def new_read(self):
        self.project.run("add", "peer", "other", f"{self.docs.url}/llms.txt")
        self.project.run("read", "other", "--date", day(-100), "--from", self._recording())
        self.project.run("mark", "receipts", "other", "no", "--note", "Billing.")

    def _recording(self):
        host = self.docs.url.removeprefix("http://")
        for path, text in self.docs.pages.items():
            self.project.write(f"../recording/{host}{path}", text)
        return self.project.root.parent / "recording"

    def terms(self):
        self.project.run("mark", "receipts", "acme", "unread")
        self.project.replace(ROWS, 'terms = ["receipt"]', "")

    def verdict(self):
        self.project.run("mark", "receipts", "acme", "unread")

    def review(self):
        self._read(help="# Help\n\nKeep your receipt for a refund.\n")

    def note(self):
        self._read(files="# Files\n\nFiles are copied.\n", help="# Help\n\nEach answer is signed by its writer.\n")
        self.project.run("mark", "receipts", "acme", "no")

    def person(self):
        self.project.prepend("parity.toml", "require_person = true")
        self.project.run("mark", "receipts", "acme", "no", "--note", "Billing.", "--by", "model:m")

    def confirmation(self):
        self.project.prepend("parity.toml", "require_person = true")
        self.review()
        self._patch.setenv("OPENAI_BASE_URL", Endpoint(self._serve()).url)
        self._patch.setenv("OPENAI_API_KEY", KEY)
        self.project.run("draft", "--model", "reader")

    def no_test(self):
        self.project.replace(ROWS, 'command = "true"', "")

    def no_peer(self):
        self.project.run("remove", "peer", "acme")

    def follow(self, blocker):
        """Runs the command, and answers as a person would whatever it asks."""
        blanks = {"SOURCE": f"{self.docs.url}/llms.txt", "WORD": "receipt", "TEST": "Ours::signs", "ID": "other"}
        command = [blanks.get(word, word) for word in shlex.split(blocker["next"])[1:]]
        printed = self.project.json(*command, status=0)
        if command[0] == "settle":
            (group,) = printed["peers"][0]["groups"]
            self.project.run("exclude", blocker["peer"], *group["patterns"], "--reason", "It is gone.")
        elif command[0] == "review" and "queue" in printed:
            (item,) = (item for item in printed["queue"] if item["row"] == "receipts")
            assert not item["blocked"]
            self.project.run("mark", "receipts", item["peer"], "no", "--note", "Not this.", "--by", "Ann")
        elif "--witness" in command:
            self.project.write("report.xml", '<testsuite><testcase classname="Ours" name="signs"/></testsuite>')
            self.flags = ["--junit", "report.xml"]


FOLLOWED = [*(need for need in get_args(Need) if need != "trial"), "no-test", "no-peer"]


@pytest.mark.parametrize("cause", FOLLOWED)
def test_the_steps_for_each_cause_lead_to_the_star(starred, docs, serve, monkeypatch, cause):
    team = Team(starred, docs, serve, monkeypatch)
    getattr(team, cause.replace("-", "_"))()
    causes = []
    if (row := starred.row("receipts"))["in_reach"]:
        assert f"next: {row['blockers'][0]['next']}" in starred.run("check", status=None).out
    while blockers := (row := starred.row("receipts", *team.flags))["blockers"]:
        assert blockers[0]["cause"] not in causes
        causes.append(blockers[0]["cause"])
        team.follow(blockers[0])
    assert (causes[0], row["star"]) == (cause, True)


PLAIN = {
    "peer-has-it": (Judged(peer(marked("ships"))), "Documented by acme."),
    "test-not-passing": (Judged(peer(marked("no")), witness="failing"), "A star needs a passing test from ours."),
    "claims-part": (Judged(peer(marked("no")), row=replace(ROW, claim=Statement("part"))), "ours claims only part"),
    "claims-no": (Judged(peer(marked("no")), row=replace(ROW, claim=Statement("no"))), "ours's own answer is no"),
    "values": (Judged(peer(marked("no")), row=replace(ROW, claim=Statement("ships", value="5"))), "name values"),
}


@pytest.mark.parametrize("cause", [cause for cause in get_args(Obstacle) if cause not in FOLLOWED])
def test_every_other_cause_has_a_plain_and_true_reason(cause):
    judged, reason = PLAIN[cause]
    assert [blocker.cause for blocker in judged.row.blockers] == [cause]
    assert reason in explain_row(judged.row, judged.matrix)
    assert ("passing test" in explain_row(judged.row, judged.matrix)) == (cause == "test-not-passing")
    assert ("listed for another" in why_no_stars(judged.matrix)) == (cause == "peer-has-it")


def test_an_old_trial_is_tried_again(starred):
    starred.run("mark", "receipts", "acme", "ships", "--tried", "It signs.", "--by", "Ann")
    starred.run("edit", "peer", "acme", "--version", "2")
    starred.run(*shlex.split(starred.cell("receipts", "acme")["next"])[1:])
    row = starred.row("receipts")
    assert (row["cells"]["acme"]["needs"], row["blockers"][0]["cause"]) == ("", "peer-has-it")


@pytest.mark.parametrize(
    ("claim", "verdict", "gap", "possible"),
    [
        (None, "ships", True, False),
        (Statement("unread"), "ships", False, True),
        (Statement("ships"), "ships", False, True),
        (None, "unread", False, True),
        (None, "no", False, False),
    ],
)
def test_a_gap_that_cannot_be_ruled_out_is_a_possible_one(claim, verdict, gap, possible):
    row = Judged(peer(marked(verdict)), row=replace(ROW, claim=claim), witness="absent").row
    assert (row.gap, row.possible_gap) == (gap, possible)
