import pytest

from tests.support.models import KEY, Endpoint
from tests.support.templates import prepared_once


@pytest.fixture
def endpoint(serve, monkeypatch):
    endpoint = Endpoint(serve())
    for name, value in {"PARITY_MODEL": "reader", "OPENAI_BASE_URL": endpoint.url, "OPENAI_API_KEY": KEY}.items():
        monkeypatch.setenv(name, value)
    return endpoint


@prepared_once
def alarmed(starred, docs):
    """A false alarm: a new hit has reopened the `no` for `receipts`."""
    docs.pages["/docs/help.md"] += "\nKeep your receipt for a refund.\n"
    starred.run("read", "acme")


@prepared_once
def gained(starred, docs):
    """A true alarm: the peer now has `receipts`."""
    docs.pages["/docs/help.md"] += "\nEach answer carries a digital signature, as its receipt.\n"
    starred.run("read", "acme")


@prepared_once
def unverified(starred):
    """Both cells have their verdicts, and no evidence."""
    head = starred.text("peers/acme.toml").partition("[readings.")[0]
    readings = '[readings.timetable]\nverdict = "ships"\n\n[readings.receipts]\nverdict = "no"\n'
    starred.write("peers/acme.toml", head + readings)
