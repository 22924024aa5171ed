import json
import tomllib

import jsonschema
import msgspec
import pytest

from parity.project.toml.locate import line_of

ROWS, PEER = "witnesses/capabilities.toml", "peers/acme.toml"


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        (ROWS, '[rows.a]\ndescription = "open\n', 2, "not valid TOML"),
        (ROWS, '[rows.a]\ndescription = "x"\ntrems = []', 3, "did you mean 'terms'"),
        (ROWS, '[rows.a]\ndescription = "x"\nterms = "cron"', 3, "write it as a list"),
        (ROWS, '\n[rows.a]\nterms = ["x"]', 2, "lacks the key `description`"),
        (ROWS, '[rows.a]\ndescription = " "', 2, "must not be blank"),
        (ROWS, '[rows."../a"]\ndescription = "x"', 1, "cannot be an id"),
        (ROWS, '[rows.a]\ndescription = "x"\n[rows.A]\ndescription = "x"', 3, "exists already"),
        (ROWS, '[rows.a]\ndescription = "caf\xe9"'.encode("latin-1"), 2, "not UTF-8"),
        (PEER, '[readings.a]\nverdict = "ship"', 2, "did you mean 'ships'"),
        (
            PEER,
            '[readings.a]\nverdict = "ships"\nevidence = [\n  {quote = "a"},\n  {qoute = "b"},\n]',
            5,
            "did you mean 'quote'",
        ),
        (
            PEER,
            '[[exclusions]]\npattern = "a"\nreason = "b"\n[[exclusions]]\npattern = "a"',
            4,
            "lacks the key `reason`",
        ),
        (PEER, "name = 'a'\nname = 'b'", 2, "duplicate key"),
        (PEER, "\nsources = " + "[" * 2000 + "]" * 2000, 2, "not valid TOML"),
        (PEER, "format = 99", 1, "upgrade parity"),
        ("parity.toml", "\n[limits]\npages = 0", 3, "limits.pages"),
        ("parity.toml", 'site = "../out"', 1, "inside the project"),
    ],
)
def test_bad_input_names_file_line_cause_and_mend_and_changes_nothing(project, file, text, line, words):
    project.write(file, text)
    before = project.files()
    ran = project.run("build", "--json", status=2)
    assert f"{file}:{line}: " in ran.err
    assert words in ran.err
    assert "next: " in ran.err
    assert (ran.json["error"]["line"], project.files()) == (line, before)


def test_edits_keep_comments_order_line_ends_and_the_bom(starred):
    starred.replace(PEER, 'verdict = "ships"', '# Asked twice.\nverdict = "ships"  # Sure.')
    starred.write(PEER, "\ufeff" + starred.text(PEER).replace("\n", "\r\n"))
    starred.run("mark", "timetable", "acme", "part", "--quote", "keep a log", "--note", "Logs only.")
    starred.run("exclude", "acme", "*/help.md", "--reason", "Support.")
    text = starred.text(PEER)
    assert '# Asked twice.\r\nverdict = "part"  # Sure.\r\n' in text
    assert text.startswith("\ufeff")
    assert "\n" not in text.replace("\r\n", "")
    assert text.index("readings.timetable") < text.index("readings.receipts")


@pytest.mark.parametrize(
    "readings",
    [
        'readings = { timetable = { verdict = "no" } }\nexclusions = []',
        'readings.timetable.verdict = "no"',
        '[readings]\ntimetable = {\n  verdict = "no",  # TOML 1.1\n}',
        '[readings]\ntimetable = { verdict = "no" }',
        '[readings.timetable]\nverdict = "ships"\n[[readings.timetable.evidence]]\nquote = "x"',
        '[readings.timetable]\nverdict = "no"\n'
        '[[exclusions]]\npattern = "x"\nreason = "y"\n[readings.other]\nverdict = "no"',
    ],
)
def test_any_toml_layout_can_be_edited(starred, docs, readings):
    starred.write(PEER, f'sources = ["{docs.url}/llms.txt"]\n{readings}')
    starred.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable")
    starred.run("mark", "receipts", "acme", "no", "--note", "Billing.")
    starred.run("exclude", "acme", "*/help.md", "--reason", "Support.")
    assert [row["cells"]["acme"]["state"] for row in starred.json("check")["rows"]] == ["standing"] * 2


def test_any_text_survives_the_round_trip(project):
    text = 'a "b" \\ \'c\' \x1b[31m \x7f\ttab\nline é 😀 """'
    project.run("add", "row", "a.b", "--description", text)
    assert tomllib.loads(project.text(ROWS))["rows"]["a.b"]["description"] == text


def test_settings_may_live_in_pyproject_and_are_found_from_a_subfolder(project):
    (project.root / "parity.toml").unlink()
    assert "parity init" in project.run("check", status=2).err
    project.write("pyproject.toml", '[project]\nname = "tool"\n[tool.parity]\nrepeat = 2')
    matrix = project.run("check", "--format", "json", folder="witnesses").json
    assert (matrix["name"], matrix["method"]["repeat"]) == ("tool", 2)


def test_init_again_adds_what_is_missing_and_harms_nothing(starred):
    before = starred.files()
    assert starred.json("init")["written"] == []
    starred.run("add", "peer", "ACME", "https://a.example/llms.txt", status=2)
    starred.run("add", "row", "receipts", "--description", "Again.", status=2)
    starred.run("add", "peer", "new", "a.example/llms.txt", status=2)
    starred.run("add", "peer", "new", "https://me:secret@a.example/llms.txt", status=2)
    assert starred.files() == before


def test_lines_are_found_past_strings_that_look_like_keys():
    text = 'a = """\n[b]\nc = 1\n"""\n[b]  # c = 2\n"c" = [\n  1,\n  { d = "]" },\n]\n'
    assert [line_of(text, key) for key in (("b",), ("b", "c"), ("b", "c", 1, "d"), ("b", "x"))] == [5, 6, 8, 5]


@pytest.mark.slow
def test_the_schemas_describe_real_files(starred):
    starred.run("add", "topic", "help", "*/help.md")
    starred.run("build")
    files = {"settings": "parity.toml", "rows": ROWS, "peer": PEER, "coverage": "witnesses/coverage.toml"}
    for name, file in files.items():
        schema, data = starred.run("schema", name).json, msgspec.to_builtins(tomllib.loads(starred.text(file)))
        jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(data | {"misspelt": 1}, schema)
    jsonschema.validate(json.loads(starred.text("site/matrix.json")), starred.run("schema", "matrix").json)
