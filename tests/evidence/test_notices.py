import pytest

from tests.support.templates import prepared_once

QUOTED = "Jobs run on a timetable that you choose."
FILLER = "".join(f"Job number {number} has a name.\n\n" for number in range(8))
PAGE = "# Jobs\n\n{opening}\n\n## {heading}\n\n" + QUOTED + " {beside}\n\n" + FILLER + "{below}\n\n## Logs\n\n{other}"


def page(heading="Timers", **parts):
    return PAGE.format(heading=heading, **dict.fromkeys(("opening", "beside", "below", "other"), "") | parts)


@prepared_once
def cited(starred, reread):
    reread(jobs=page(beside="A timer takes at most five jobs at once."))
    starred.run("mark", "timetable", "acme", "ships", "--quote", QUOTED)


@pytest.mark.parametrize(
    ("parts", "noticed"),
    [
        ({"beside": "This is only available on paid plans."}, True),
        ({"beside": "It does not work offline."}, True),
        ({"opening": "Jobs are deprecated."}, True),
        ({"below": "Timers will be removed in May."}, True),
        ({"heading": "Old features"}, True),
        ({"beside": "Any timer may hold at most five jobs."}, False),
        ({"beside": "Each has a colour."}, False),
        ({"below": "It does not work offline."}, False),
        ({"other": "Logs are deprecated."}, False),
    ],
)
@pytest.mark.slow
def test_a_new_limit_beside_a_quote_is_a_notice_and_the_cell_stands(cited, reread, parts, noticed):
    reread(jobs=page(**parts))
    assert (cited.cell("timetable", "acme")["state"], cited.rules()) == (
        "standing",
        ["nearby-notice"] if noticed else [],
    )
    leads = [item["leads"][0]["text"] for item in cited.json("review")["queue"]]
    assert leads == (list(parts.values()) if noticed else [])


def test_a_notice_is_on_the_site_until_the_cell_is_marked_again(cited, reread):
    reread(jobs=page(beside="Timers are deprecated."))
    cited.run("build")
    assert "Timers are deprecated." in cited.text("site/rows/timetable.md")
    assert "Timers are deprecated." in cited.text("site/index.html")
    cited.run("mark", "timetable", "acme", "ships", "--quote", QUOTED)
    assert cited.json("review")["queue"] == []


def test_without_commit_text_a_notice_is_recorded_without_its_words(cited, reread):
    cited.prepend("parity.toml", "commit_text = false")
    reread(jobs=page(beside="Timers are deprecated."))
    cited.run("build")
    assert (cited.rules(), "deprecated" in cited.commit().git("grep", "-h", "")) == (["nearby-notice"], False)
    assert cited.json("review")["queue"][0]["leads"][0]["text"] == "Timers are deprecated."


def test_a_quote_from_a_changelog_gets_a_warning_and_a_label(starred, reread):
    reread(changelog="# Changes\n\n- Added timers that start jobs.")
    assert "is a changelog" in starred.run("mark", "timetable", "acme", "ships", "--quote", "Added timers").err
    starred.run("build")
    assert "From a changelog" in starred.text("site/rows/timetable.md")
