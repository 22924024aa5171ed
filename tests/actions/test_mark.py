import pytest


@pytest.mark.parametrize(
    "quote",
    [
        "run on a **timetable** that",
        "run on a timetable\n that",
        "a [timetable](/x) that",
        "timetable** that you",
        "choose. They keep",
    ],
)
def test_a_quote_may_be_copied_from_the_page_or_its_source(starred, quote):
    assert (
        "Jobs run on a timetable that you choose."
        in starred.run("mark", "timetable", "acme", "SHIPS", "--quote", quote).out
    )


@pytest.mark.parametrize(
    "quote",
    ["Jobs run on a schedule that you choose", "jobs run on a timetable", "run on a time", "Jobs ~~never~~ run on"],
)
def test_similar_text_is_suggested_and_never_accepted(starred, quote):
    before = starred.files()
    assert (
        "Jobs run on a timetable that you choose."
        in starred.run("mark", "timetable", "acme", "ships", "--quote", quote, status=1).out
    )
    assert starred.files() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ships", "--quote", "."], "quote is not in"),
        (["ships"], "needs a quote"),
        (["part", "--quote", "keep a log"], "needs a note"),
        (["ships", "--quote", "keep a log", "--page", "help.md"], "it is on http"),
        (["ships", "--quote", "keep a log", "--page", "/docs/jbs.md"], "did you mean"),
        (["no", "--note", " "], "answers 1 hit"),
    ],
)
def test_a_refusal_says_what_is_lacking(starred, arguments, message):
    assert message in starred.run("mark", "receipts", "acme", *arguments, status=1).err


def test_a_no_shows_its_hits_and_the_best_pages_without_any(starred, docs):
    (mark,) = starred.json("mark", "receipts", "acme", "no", status=1)["marks"]
    assert [hit["text"] for hit in mark["hits"]] == ["A receipt is sent for each payment."]
    assert [hit["page"] for hit in mark["unmatched"]] == [f"{docs.url}/docs/help.md"]


def test_any_sentence_that_parity_prints_can_be_quoted(starred, docs):
    line = "```tool_code a<b>c &amp; d"
    docs.pages["/docs/jobs.md"] += f"\n~~~\n{line}\n~~~"
    starred.run("read", "acme")
    assert starred.json("mark", "timetable", "acme", "ships", "--quote", line)["saved"]


def test_a_no_needs_terms(starred):
    starred.run("add", "row", "bare", "--description", "Has no terms.")
    assert "no terms" in starred.run("mark", "bare", "acme", "no", status=1).err


def test_the_manual_is_cited_before_a_changelog(starred, docs):
    docs.pages["/docs/changelog.md"] = docs.pages["/docs/jobs.md"] + "\nFixed a bug."
    docs.list("/docs/changelog.md", "/docs/jobs.md")
    starred.run("read", "acme")
    assert "/docs/jobs.md" in starred.run("mark", "timetable", "acme", "ships", "--quote", "keep a log").out


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("{not json", 2, "not valid JSON"),
        ("[]", 2, "not a JSON object"),
        ('{"row": "receipts", "peer": "acme", "verdict": "no", "nte": "x"}', 2, "did you mean 'note'"),
        ('{"row": "reciepts", "peer": "acme", "verdict": "no"}', 2, "did you mean 'receipts'"),
        ('{"row": "receipts", "peer": "acm", "verdict": "no"}', 2, "did you mean 'acme'"),
        ('{"row": "receipts", "peer": "acme", "verdict": "ship"}', 2, "did you mean 'ships'"),
        ('{"row": "receipts", "peer": "acme"}', 2, "'verdict' is missing"),
        ('{"row": "receipts", "peer": "acme", "verdict": "no", "note": 5}', 2, "must be a string"),
        ('{"row": "receipts", "peer": "acme", "verdict": "no", "note": "\\ud800"}', 2, "not valid JSON"),
        ('{"row": "receipts", "peer": "acme", "verdict": "ships", "quote": "Invented."}', 1, "quote is not in"),
    ],
)
def test_one_bad_line_in_a_batch_is_named_and_nothing_is_saved(starred, line, status, message):
    starred.write("marks.jsonl", '\ufeff{"row": "timetable", "peer": "acme", "verdict": "unread"}\r\n\r\n' + line)
    before = starred.files()
    error = starred.run("mark", "--batch", "marks.jsonl", status=status).err
    assert "marks.jsonl:3: " in error
    assert message in error
    assert starred.files() == before
