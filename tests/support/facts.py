"""Values for the judge, which needs no project on disk."""

from datetime import date, timedelta

from msgspec.structs import replace

from parity.judge.facts import Facts, PeerFacts
from parity.judge.findings import findings
from parity.judge.matrix import judge
from parity.model.outcomes import Outcome
from parity.model.peers import Evidence, Peer, Reading
from parity.model.results import Result
from parity.model.rows import Row
from parity.model.settings import Settings
from parity.model.snapshot import Entry, Manifest, Snapshot, StoredText

DAY = date(2026, 1, 1)
SOURCE, PAGE = "https://acme.example/llms.txt", "https://acme.example/jobs.md"
ROW = Row("Signs each answer.", terms=("receipt",), command="true")
QUOTE = Evidence("Each answer is signed with Ed25519", PAGE)


def marked(verdict, **fields):
    """A reading of ROW, as `mark` would save it on DAY."""
    proof = {"terms": ROW.terms} if verdict == "no" else {"evidence": (QUOTE,)}
    return Reading(verdict, reviewed=DAY, question=ROW.question, **proof | fields).signed()


def peer(reading, name="acme", *, status="holds", entries=(), snapshot=str(DAY), **settings):
    """A peer whose PAGE was read on DAY. `entries` are its other links, and `status` is how the reading fared."""
    read = Entry(PAGE, "read", text=StoredText("hash", "jobs.md", DAY))
    manifest = Manifest(2, snapshot, DAY, (Entry(SOURCE, "read"),), (read, *entries)).signed()
    stored = replace(Peer(sources=(SOURCE,), readings={"receipts": reading} if reading else {}), **settings)
    return PeerFacts(
        name, stored, True, Snapshot(manifest, stored), {"receipts": Result(status, DAY, question=ROW.question)}
    )


class Judged:
    """The matrix of one row, `receipts`, on the day that is `age` days after DAY."""

    def __init__(self, *peers, row=ROW, witness="witnessed", age=0, accepted=(), **settings):
        self.facts = facts = Facts("ours", Settings(**settings), {"receipts": row}, list(peers), {}, accepted, ())
        self.matrix = judge(facts, {"receipts": witness}, DAY + timedelta(age))
        (self.row,) = self.matrix.rows
        self.cell = self.row.cells.get("acme")
        self.findings = list(findings(facts, self.matrix, {"receipts": Outcome(witness)}))
        self.rules = [finding.rule for finding in self.findings]
