import pytest


@pytest.fixture
def reread(starred, docs):
    """Changes some pages, reads the peer again, and gives the difference."""

    def read(**pages):
        docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
        docs.list()
        return starred.json("read", "acme")["peers"]["acme"]["diff"]

    return read
