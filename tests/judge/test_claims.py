"""Qualifiers, values, and what we claim of ourselves."""

import pytest
from msgspec.structs import replace

from parity.judge.cells import contains_value
from parity.model.rows import Statement
from tests.support.facts import ROW, Judged, marked, peer

QUOTE = ("--quote", "Jobs run on a timetable")


def test_a_qualifier_is_saved_shown_and_signed(starred):
    starred.run("mark", "timetable", "acme", "ships", *QUOTE, "--qualifier", "paid")
    cell = starred.cell("timetable", "acme")
    assert (cell["verdict"], cell["qualifier"], cell["state"]) == ("ships", "paid", "standing")
    starred.replace("peers/acme.toml", '"paid"', '"beta"')
    assert "edited-reading" in starred.rules()


def test_a_qualifier_may_stand_for_its_verdict_but_not_go_with_another(starred):
    assert starred.json("mark", "timetable", "acme", "beta", *QUOTE)["marks"][0]["verdict"] == "ships"
    refused = starred.run("mark", "timetable", "acme", "ships", *QUOTE, "--qualifier", "planned", status=2)
    assert "`planned` qualifies `no`" in refused.err


def test_a_value_needs_a_quote_that_holds_it(starred):
    mark = {"row": "timetable", "peer": "acme", "verdict": "ships", "quote": QUOTE[1]}
    assert "needs a quote that contains it" in starred.batch([mark | {"value": "Redis"}], status=1).err
    starred.batch([mark | {"value": "Timetable"}])
    assert starred.cell("timetable", "acme")["value"] == "Timetable"


@pytest.mark.parametrize(
    ("text", "value", "held"),
    [
        ("It stores jobs in SQS or redis.", "Redis, SQS", True),
        ("It stores jobs in Redis.", "Redis, SQS", False),
        ("Hosted by Google.", "Go", False),
        ("Up to 5.1 GB.", "5", False),
        ("Up to 1,000 jobs.", "1,000", True),
    ],
)
def test_a_value_is_held_as_whole_words(text, value, held):
    assert contains_value(text, value) is held


@pytest.mark.parametrize(("verdict", "gap", "group"), [("ships", False, "left_out"), ("no", True, "behind")])
def test_a_claim_without_a_witness_is_neither_a_gap_nor_behind(verdict, gap, group):
    judged = Judged(peer(marked("ships")), row=replace(ROW, claim=Statement(verdict)), witness="absent")
    assert (judged.row.gap, judged.row.star) == (gap, False)
    assert getattr(judged.matrix.peers[0].head_to_head, group) == ("receipts",)


def test_a_row_of_values_earns_no_star():
    row = replace(ROW, claim=Statement("ships", value="Ed25519"))
    (reason,) = Judged(peer(marked("no")), row=row).row.withheld
    assert "values" in reason
