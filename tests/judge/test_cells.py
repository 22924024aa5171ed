from datetime import timedelta

import pytest

from parity.judge.matrix import rejudge
from parity.model.peers import Evidence, Exclusion, Reading
from parity.model.snapshot import Entry
from tests.support.facts import DAY, ROW, Judged, marked, peer
from tests.support.server import Answer
from tests.support.workspace import day

ROWS, PEER = "witnesses/capabilities.toml", "peers/acme.toml"
NO = marked("no")


def receipts(project):
    row = project.row("receipts")
    return row["cells"]["acme"]["state"], row["star"]


def add_pages(project, docs, **pages):
    docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
    docs.list()
    project.run("read", "acme", status=None)


def test_a_standing_no_from_every_peer_and_a_witness_make_a_star():
    judged = Judged(peer(NO), peer(NO, "second"))
    assert (judged.cell.state, judged.row.star, judged.rules) == ("standing", True, [])


@pytest.mark.parametrize(
    ("peers", "witness", "why"),
    [
        ([peer(NO)], "failing", "failing"),
        ([peer(NO), peer(None, "second")], "witnessed", "second: unread"),
        ([peer(NO), peer(marked("ships"), "second")], "witnessed", "second: ships"),
        ([], "witnessed", "no peer"),
    ],
)
def test_a_star_that_is_withheld_says_why(peers, witness, why):
    row = Judged(*peers, witness=witness).row
    assert (row.star, [why in reason for reason in row.withheld]) == (False, [True])


def test_a_row_that_a_peer_has_and_we_cannot_witness_is_a_gap():
    summary = Judged(peer(marked("ships")), witness="missing").matrix.summary
    assert (summary.gaps, summary.stars, summary.witnessed) == (1, 0, 0)


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("# Audit\n\nEvery answer has signed Receipts.", "stale"),
        ("# Audit\n\n```\nreceipt = true\n```", "stale"),
        (
            '# Audit\n\nSee below.\n\nexport const A = () => <p title="We sign a receipt for every answer">x</p>;',
            "stale",
        ),
        ("# Audit\n\nA receipt is sent for each payment.", "standing"),
        ("# Audit\n\nNothing of the kind.", "standing"),
        (Answer("", 404), "unread"),
    ],
)
def test_a_no_stands_until_an_unseen_sentence_matches(starred, docs, text, state):
    add_pages(starred, docs, audit=text)
    assert receipts(starred) == (state, state == "standing")


def test_taking_a_term_off_the_row_does_not_bring_a_star_back(starred, docs):
    add_pages(starred, docs, audit="# Audit\n\nEvery answer has a signed receipt.")
    starred.replace(ROWS, '["receipt"]', '["zzyzx"]')
    assert receipts(starred) == ("stale", False)


def test_a_new_term_matters_only_if_it_has_hits(starred):
    starred.replace(ROWS, '["receipt"]', '["receipt", "zzyzx"]')
    assert receipts(starred) == ("standing", True)
    starred.replace(ROWS, "zzyzx", "log")
    assert receipts(starred) == ("stale", False)


def test_a_no_goes_stale_when_a_third_of_the_pages_turn_over_moves_aside(starred, docs):
    docs.pages = {path.replace("/docs/", "/manual/x-"): text for path, text in docs.pages.items()}
    add_pages(starred, docs, one="# One\n\nThe first new page.")
    assert receipts(starred) == ("standing", True)
    add_pages(starred, docs, two="# Two\n\nThe second new page.")
    assert receipts(starred) == ("stale", False)


def test_an_exclusion_acts_at_once_and_lifting_one_needs_a_read(starred, docs):
    add_pages(starred, docs, gone=Answer("", 404))
    original = starred.text(PEER)
    starred.run("exclude", "acme", "*/gone.md", "--reason", "Dead.")
    assert receipts(starred) == ("standing", True)
    add_pages(starred, docs, gone="# Back\n\nIt is back.")
    starred.write(PEER, original)
    assert receipts(starred) == ("unread", False)
    starred.run("read", "acme")
    assert receipts(starred) == ("standing", True)


@pytest.mark.parametrize(
    "change",
    [
        {"sources": ("https://acme.example/other/llms.txt",)},
        {"exclusions": (Exclusion("*", "Too long."),)},
        {"entries": (Entry("https://acme.example/gone.md", "failed", "not-found"),)},
    ],
)
def test_a_no_is_unread_after_a_change_of_sources_with_every_page_excluded_or_with_one_page_unread(change):
    judged = Judged(peer(NO, **change))
    assert (judged.cell.state, judged.row.star, judged.rules) == ("unread", False, ["incomplete-snapshot"])


@pytest.mark.parametrize("verdict", ["no", "ships"])
def test_text_ages_after_90_days(verdict):
    assert Judged(peer(marked(verdict)), age=90).cell.state == "standing"
    assert Judged(peer(marked(verdict)), age=91).rules == ["stale-age"]


def test_a_star_expires_with_its_text():
    assert Judged(peer(NO), age=90).row.expires == DAY + timedelta(90)


def test_the_review_of_a_no_ages_after_180_days_and_that_of_a_quote_does_not():
    assert Judged(peer(NO), age=180, snapshot_max_days=999).row.star
    assert Judged(peer(NO), age=181, snapshot_max_days=999).rules == ["stale-review"]
    assert Judged(peer(marked("ships")), age=181, snapshot_max_days=999).rules == []


def test_when_text_and_review_are_both_old_the_next_step_is_a_read():
    (finding,) = Judged(peer(NO), age=201, snapshot_max_days=200).findings
    assert (finding.rule, finding.fix) == ("stale-age", "parity read acme")


def test_check_refuses_a_date_before_the_newest_snapshot(starred):
    assert "before the newest snapshot" in starred.run("check", "--as-of", day(-1), status=2).err


def test_kept_text_keeps_its_old_date_and_mark_warns_but_accepts(project, tmp_path):
    site = tmp_path / "recording/a.example"
    site.mkdir(parents=True)
    (site / "llms.txt").write_text("- [A](/a.md)")
    (site / "a.md").write_text("It flies.")
    project.run("add", "peer", "p", "https://a.example/llms.txt")
    project.run("add", "row", "r", "--description", "Flies.")
    project.run("read", "p", "--from", site.parent, "--date", day(-100))
    (site / "a.md").unlink()
    project.run("read", "p", "--from", site.parent, status=1)
    assert "stale already" in project.run("mark", "r", "p", "ships", "--quote", "It flies").err
    assert project.cell("r", "p")["read"] == day(-100)


def test_a_changed_description_is_stale_until_someone_vouches_for_it(starred):
    starred.replace(ROWS, "Signs each answer.", "Signs every answer.")
    assert starred.rules() == ["stale-description"]
    assert starred.json("review", "--reworded", "receipts")["peers"] == ["acme"]
    assert receipts(starred) == ("standing", True)


@pytest.mark.parametrize(
    "reading",
    [
        Reading("no"),
        Reading("no", terms=ROW.terms, snapshot=str(DAY)),
        Reading("ships"),
        Reading("part", (Evidence("They keep a log"),)),
    ],
)
def test_a_verdict_typed_without_its_evidence_is_unsourced_and_at_most_claims_a_star(reading):
    judged = Judged(peer(reading))
    assert (judged.cell.state, judged.row.star, judged.rules) == ("unsourced", False, ["unsourced-cell"])
    assert judged.row.star_claimed == (reading.verdict == "no")


@pytest.mark.parametrize(
    ("reading", "state", "rules"),
    [
        ('verdict = "No"\nterms = ["receipt"]\nsnapshot = "{today}"', "unsourced", ["unsourced-cell"]),
        ('verdict = "ships"\nevidence = [{{page = "{page}", quote = "They keep a log"}}]', "standing", []),
        ('verdict = "ships"\nevidence = [{{page = "{page}", quote = "They fly"}}]', "unsourced", ["quote-not-found"]),
    ],
)
def test_a_reading_typed_by_hand_counts_only_with_a_real_quote(starred, docs, reading, state, rules):
    typed = reading.format(page=f"{docs.url}/docs/jobs.md", today=day(0))
    starred.write(PEER, f'sources = ["{docs.url}/llms.txt"]\n[readings.receipts]\n{typed}')
    assert (receipts(starred), starred.rules()) == ((state, False), rules)


def test_a_typed_quote_goes_stale_like_any_other(starred, docs):
    starred.write(
        PEER,
        f'sources = ["{docs.url}/llms.txt"]\n[readings.receipts]\n'
        'verdict = "ships"\nevidence = [{quote = "keep a log"}]',
    )
    starred.run("build")
    starred.replace(ROWS, "Signs each answer.", "Logs each answer.")
    assert starred.cell("receipts", "acme")["cause"] == "stale-description"
    starred.run("review", "--reworded", "receipts")
    assert starred.cell("receipts", "acme")["state"] == "standing"
    add_pages(starred, docs, jobs="They never keep a log.")
    assert starred.cell("receipts", "acme")["cause"] == "stale-quote"


def test_a_project_can_require_a_person_behind_a_star(starred):
    starred.run("mark", "receipts", "acme", "no", "--note", "Billing.", "--by", "model:example")
    assert starred.cell("receipts", "acme")["model_labelled"]
    assert receipts(starred) == ("standing", True)
    starred.prepend("parity.toml", "require_person = true")
    assert receipts(starred) == ("standing", False)
    assert [item["row"] for item in starred.json("review")["queue"]] == ["receipts"]
    starred.run("mark", "receipts", "acme", "no", "--note", "Billing.", "--by", "a maintainer")
    assert receipts(starred) == ("standing", True)


def test_an_exclusion_that_hides_a_new_hit_is_pointed_out_and_published(starred, docs):
    add_pages(starred, docs, audit="# Audit\n\nEvery answer has a signed receipt.")
    assert "hides a hit on receipts" in starred.run("exclude", "acme", "*/audit.md", "--reason", "Old.").err
    starred.run("build")
    assert "1 more excluded" in starred.text("site/rows/receipts.md")


@pytest.mark.parametrize("witness", ["witnessed", "failing"])
@pytest.mark.parametrize(("first", "second"), [(0, 0), (0, 90), (0, 91), (91, 0), (91, 200), (30, 0)])
def test_reusing_the_cells_gives_the_matrix_that_judging_again_would(witness, first, second):
    before, fresh = Judged(peer(NO), age=first), Judged(peer(NO), witness=witness, age=second)
    assert rejudge(before.matrix, before.facts, {"receipts": witness}, DAY + timedelta(second)) == fresh.matrix
