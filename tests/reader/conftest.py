import pytest

from parity.actions.docs.read import read
from parity.reader.options import ReadOptions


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

    def limit(self, line):
        self.project.write("parity.toml", f"[limits]\n{line}\n")


@pytest.fixture
def reading(project):
    return Reading(project)
