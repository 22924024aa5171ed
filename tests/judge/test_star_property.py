"""When a row has a star: for any facts, and through random histories against a model of what each site served."""

import random
import shutil
from dataclasses import dataclass, field
from itertools import product

import pytest

from tests.support import facts
from tests.support.server import Answer
from tests.support.workspace import day

FAULTS = [
    Answer("", 404),
    Answer("", 403),
    '<div id="app"></div><script></script>',
    "# Page not found\n\nSorry.",
    "# Title",
]


@dataclass
class Model:
    site: object
    texts: dict
    read: dict = field(default_factory=dict)
    faulty: set = field(default_factory=set)
    unread: set = field(default_factory=set)
    excluded: set = field(default_factory=set)
    seen: set | None = None
    asked: str = ""

    def hits(self):
        return {
            line
            for path, text in self.read.items()
            if path not in self.excluded
            for line in text.split("\n\n")
            if "eleport" in line
        }

    def says_no(self, description):
        whole = self.read.keys() - self.excluded and self.unread <= self.excluded
        return bool(whole) and self.seen is not None and self.hits() <= self.seen and self.asked == description


class History:
    def __init__(self, project, serve, seed):
        self.project, self.dice = project, random.Random(seed)
        self.description, self.passing = "Teleports.", True
        project.run(
            "add", "row", "r", "--description", self.description, "--term", "teleport", "--witness", "suite::test"
        )
        self.peers = {}
        for name in ("a", "b"):
            texts = {f"/p{number}.md": f"# Page\n\nSubject {number} of {name}." for number in range(4)}
            self.peers[name] = Model(serve(texts).list(), texts)
            project.run("add", "peer", name, f"{self.peers[name].site.url}/llms.txt")
            self.fix_site(name, self.peers[name])

    def read(self, name, peer):
        peer.site.pages = {
            path: self.dice.choice(FAULTS) if path in peer.faulty else text for path, text in peer.texts.items()
        }
        peer.site.list()
        self.project.run("read", name, status=None)
        peer.unread = set(peer.faulty)
        peer.read |= {path: text for path, text in peer.texts.items() if path not in peer.faulty}

    def mark_no(self, name, peer):
        if self.project.run("mark", "r", name, "no", "--note", "Not it.", status=None).status == 0:
            peer.seen, peer.asked = peer.hits(), self.description

    def fix_site(self, name, peer):
        peer.faulty.clear()
        self.read(name, peer)
        self.mark_no(name, peer)

    def mark_ships(self, name, peer):
        if self.project.run("mark", "r", name, "ships", "--quote", "Subject", status=None).status == 0:
            peer.seen = None

    def type_no(self, name, peer):
        text = self.project.text(f"peers/{name}.toml")
        self.project.write(f"peers/{name}.toml", text.replace('"ships"', '"no"'))

    def ship(self, name, peer):
        peer.texts[self.dice.choice([*peer.texts])] += f"\n\nTeleporting works in release {self.dice.randrange(10**6)}."
        self.read(name, peer)

    def break_page(self, name, peer):
        peer.faulty.add(self.dice.choice([*peer.texts]))
        self.read(name, peer)

    def exclude(self, name, peer):
        path = self.dice.choice(sorted(peer.faulty or peer.texts))
        self.project.run("exclude", name, path, "--reason", "Out of scope.")
        peer.excluded.add(path)

    def reword(self, name, peer):
        new = "Teleports." if self.description != "Teleports." else "Teleports far."
        self.project.replace("witnesses/capabilities.toml", self.description, new)
        self.description = new

    def lose_caches(self, name, peer):
        shutil.rmtree(self.project.root / ".parity")
        (self.project.root / f"snapshots/{name}/results.json").unlink(missing_ok=True)

    def steps(self):
        """Every kind of step twice, in random order, with enough fixes between them for a star to come back."""
        steps = [self.read, self.mark_no, self.mark_ships, self.type_no, self.ship, self.break_page, self.exclude]
        steps = [*steps, self.reword, self.lose_caches, *[self.fix_site] * 6] * 2
        return self.dice.sample(steps, len(steps))

    def take(self, step):
        step(*self.dice.choice([*self.peers.items()]))
        passing, age = self.dice.random() < 0.85, self.dice.choice([0, 0, 0, 30, 90, 91, 400])
        self.project.write(
            "r.xml",
            f'<testsuite><testcase classname="suite" name="test">{"<failure/>" * (not passing)}</testcase></testsuite>',
        )
        star = self.project.row("r", "--junit", "r.xml", "--as-of", day(age))["star"]
        return star, passing and age <= 90 and all(peer.says_no(self.description) for peer in self.peers.values())


def test_of_all_the_facts_only_one_kind_makes_a_star():
    cases = product(
        ("witnessed", "failing", "flaky", "vacuous", "missing", "absent"),
        ("no", "ships", "part", "unread"),
        ("holds", "new-hits", "new-leads", "new-language", "reorganised", "snapshot-missing"),
        (0, 90, 91),
    )

    def has_star(witness, verdict, status, age):
        peers = facts.peer(facts.marked("no")), facts.peer(facts.marked(verdict, note="Seen."), "second", status=status)
        return facts.Judged(*peers, witness=witness, age=age).row.star

    assert [case for case in cases if has_star(*case)] == [("witnessed", "no", "holds", age) for age in (0, 90)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 2, 4])
def test_there_is_a_star_exactly_when_the_evidence_carries_one(project, serve, seed):
    history = History(project, serve, seed)
    judged, carried = zip(*map(history.take, history.steps()), strict=True)
    assert judged == carried
    assert set(judged) == {True, False}
