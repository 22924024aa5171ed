import pytest

from parity.actions.docs.read import read
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.reader.options import ReadOptions
from parity.search.hits import find_hits
from parity.search.terms import Terms


class Reading:
    """Reads a source as the peer `p`, without long pauses between retries."""

    def __init__(self, project):
        self.project = project

    def __call__(self, site, path="/llms.txt", backoff=0.001, **options):
        self.base = getattr(site, "url", site)
        if not (self.project.root / "peers/p.toml").exists():
            self.project.run("add", "peer", "p", self.base + path)
        self.last = read(self.project.root, "p", ReadOptions(backoff=backoff, **options))
        self.pages = {page.url.removeprefix(self.base): page for page in self.last.pages}
        return {path: page.rule or page.reason or page.state for path, page in self.pages.items()}

    def text(self, path):
        return self.project.json("show", "p", self.base + path)["text"]

    def finds(self, word):
        """The pages on which a search shows this word."""
        hits = self.project.json("search", "p", word, "--limit", 50)["hits"]
        return {hit["page"].removeprefix(self.base) for hit in hits if word in hit["text"].lower()}

    def hits(self, word):
        """The hits that a `no` on this word would meet."""
        return list(find_hits(PeerState(Project(self.project.root), "p").text(), Terms([word])).values())

    def limit(self, line):
        self.project.write("parity.toml", f"[limits]\n{line}\n")


@pytest.fixture
def reading(project):
    return Reading(project)
