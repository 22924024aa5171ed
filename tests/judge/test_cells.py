import pytest

from tests.support.server import Answer
from tests.support.workspace import day

ROWS, PEER = "witnesses/capabilities.toml", "peers/acme.toml"


def receipts(project, *flags):
    row = project.row("receipts", *flags)
    return row["cells"]["acme"]["state"], row["star"]


def add_pages(project, docs, **pages):
    docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
    docs.list()
    project.run("read", "acme", status=None)


def test_a_star_needs_a_witness_and_a_standing_no_from_every_peer(starred, docs):
    assert receipts(starred) == ("standing", True)
    starred.run("add", "peer", "second", f"{docs.url}/llms.txt")
    assert starred.row("receipts")["withheld"] == ["second: unread: no reading"]
    for peer in starred.root.glob("peers/*"):
        peer.unlink()
    assert starred.row("receipts")["withheld"] == ["there is no peer to compare with"]


def test_a_row_that_a_peer_has_and_we_cannot_witness_is_a_gap(starred):
    starred.replace(ROWS, '"true"', '"false"')
    summary = starred.json("check", status=1)["summary"]
    assert (summary["gaps"], summary["stars"], summary["witnessed"]) == (1, 0, 0)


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


def test_excluding_everything_or_changing_the_sources_is_incomplete(starred):
    original = starred.text(PEER)
    starred.replace(PEER, "/llms.txt", "/other/llms.txt")
    assert receipts(starred) == ("unread", False)
    starred.write(PEER, original)
    starred.run("exclude", "acme", "*", "--reason", "Too long.")
    assert receipts(starred) == ("unread", False)


def test_text_ages_after_90_days_and_a_review_after_180(starred):
    assert starred.row("receipts", "--as-of", day(90))["expires"] == day(90)
    assert starred.rules("--as-of", day(91)) == ["stale-age", "stale-age"]
    starred.prepend("parity.toml", "snapshot_max_days = 999")
    assert receipts(starred, "--as-of", day(180)) == ("standing", True)
    assert starred.rules("--as-of", day(181)) == ["stale-review"]
    starred.replace("parity.toml", "= 999", "= 200")
    findings = starred.json("check", "--as-of", day(201))["findings"]
    assert [(item["rule"], item["fix"]) for item in findings] == [("stale-age", "parity read acme")] * 2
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
    ("reading", "state", "rule"),
    [
        ('verdict = "No"', "unsourced", "unsourced-cell"),
        ('verdict = "no"\nterms = ["receipt"]\nsnapshot = "{today}"', "unsourced", "unsourced-cell"),
        ('verdict = "ships"', "unsourced", "unsourced-cell"),
        ('verdict = "part"\nevidence = [{{quote = "They keep a log"}}]', "unsourced", "unsourced-cell"),
        (
            'verdict = "ships"\nevidence = [{{page = "{url}/docs/jobs.md", quote = "They keep a log"}}]',
            "standing",
            None,
        ),
        (
            'verdict = "ships"\nevidence = [{{page = "{url}/docs/jobs.md", quote = "They fly"}}]',
            "unsourced",
            "quote-not-found",
        ),
    ],
)
def test_a_reading_typed_by_hand_counts_only_with_a_real_quote(starred, docs, reading, state, rule):
    starred.write(
        PEER, f'sources = ["{docs.url}/llms.txt"]\n[readings.receipts]\n' + reading.format(url=docs.url, today=day(0))
    )
    row = starred.row("receipts")
    assert (row["cells"]["acme"]["state"], row["star"], starred.rules()) == (state, False, [rule] * bool(rule))
    assert row["star_claimed"] == ('"no"' in reading.lower())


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
    assert "4 pages (1 more excluded)" in starred.text("site/rows/receipts.md")
