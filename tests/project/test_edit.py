import tomllib

import pytest

from parity.project.toml.edit import TomlEditor
from parity.project.toml.file import TomlFile

ROWS = '''\
#:schema rows.json
format = 2

# About the first.
[rows.first]  # Ours.
description = """
[rows.second]
"""

[rows."a.b"]
terms = [
  # Not ]
  "x",
]
[[rows."a.b".notes]]
text = "y"

# The end.
'''


def edited(text, *steps):
    editor = TomlEditor(TomlFile("file.toml", text))
    for method, *arguments in steps:
        getattr(editor, method)(*arguments)
    return editor.result().text


def test_a_rename_changes_the_headers_and_nothing_else():
    text = edited(ROWS, ("rename", "rows", "first", "1.0"), ("rename", "rows", "a.b", "c"))
    assert text == ROWS.replace('"a.b"', "c").replace("rows.first", 'rows."1.0"')


def test_a_removal_takes_the_entry_with_its_parts_and_leaves_the_comments():
    text = edited(ROWS, ("remove", "rows", "a.b"), ("remove", "rows", "unknown"))
    assert text == ROWS[: ROWS.index('[rows."a.b"]')] + "# The end.\n"


@pytest.mark.parametrize(
    "text",
    [
        "rows = {a = {n = 1}, b = {n = 2}, c = {n = 3}}",
        "rows.a.n = 1\nrows.b.n = 2\nrows.c.n = 3",
        "[rows]\na = {n = 1}\nb.n = 2\n[rows.c]\nn = 3",
        "[ rows . 'a' ]\nn = 1\n[other]\n[rows.b]\nn = 2\n  [rows.c]\n  n = 3",
    ],
)
def test_every_layout_takes_every_edit(text):
    steps = [("rename", "rows", "a", "z"), ("put", "rows", "b", {"m": [1]}), ("remove", "rows", "c")]
    steps += [("reserve", "rows", "zbde"), ("put", "rows", "d", {"n": 4}), ("set", "format", 2)]
    data = tomllib.loads(edited(text, *steps))
    assert (data["rows"], data["format"]) == ({"z": {"n": 1}, "b": {"m": [1]}, "d": {"n": 4}}, 2)


def test_an_edit_keeps_the_comments_inside_a_list_or_a_dotted_key():
    text = "[rows.a]\nterms = [\n  'x', # Main.\n  # 'y',\n  'old',\n]\nclaim.verdict = 'no' # Ours.\n"
    values = {"terms": ["x", "z"], "claim": {"verdict": "no", "note": "n"}}
    assert edited(text, ("put", "rows", "a", values)) == text.replace("'old'", '"z"') + 'claim.note = "n"\n'


def test_an_entry_takes_the_place_that_was_kept_for_it():
    kept = edited("", ("reserve", "rows", "abc"))
    assert edited(kept, ("reserve", "rows", "abc")) == kept
    text = edited(kept, ("put", "rows", "b", {"n": 1}), ("reserve", "rows", "ab"))
    assert text == "format = 3\n\n# (rows.a goes here)\n\n[rows.b]\nn = 1\n"


def test_a_first_key_goes_below_the_schema_line_and_above_the_tables():
    assert edited("#:schema x\n\n[a]\n", ("set", "n", 1)) == "#:schema x\nn = 1\n\n[a]\n"
