"""Each format gives the sentences that its reader would see."""

import pytest

from parity.documents import formats
from parity.documents.page import Page
from parity.model.unread import Unreadable
from tests.support.documents import notebook, openapi, pdf


def passages(document):
    return formats.parse(document.text, document.syntax)


def sentences(name, source):
    return Page(passages(formats.named(name).convert(source))).sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "= Air\n:craft: zeppelin\n\nA *{craft}* is\n`ready`. See xref:a.adoc[the list].",
            ["Air", "A zeppelin is ready.", "See the list."],
        ),
        ("// Hidden.\n\n////\nHidden too.\n////\n\nShown.", ["Shown."]),
        ("[source,sh]\n----\n== not a heading\nfly  now\n----", ["== not a heading", "fly now"]),
        (
            "NOTE: Mind the rope.\n\n.A title\n* One item\n** Another",
            ["Mind the rope.", "A title", "One item", "Another"],
        ),
        ('[cols="1,1"]\n|===\n|Craft |Flies\n\n|Zeppelin\n|Yes\n|===', ["Craft | Flies", "Zeppelin | Yes"]),
        ("|===\n|Craft |Plan\n\n|Kite .2+|Free\n|Zeppelin\n|===", ["Craft | Plan", "Kite | Free", "Zeppelin | Free"]),
        (
            "Air\n===\n\nCraft\n-----\nIt *flies*.\n\nRope\n~~~~\n\n----\nfly\n----",
            ["Air", "Craft", "It flies.", "Rope", "fly"],
        ),
        ("Use https://a.example[the site] or kbd:[Ctrl].", ["Use the site or Ctrl."]),
    ],
)
def test_asciidoc(source, expected):
    assert sentences("asciidoc", source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Air\n===\n\nA :ref:`zeppelin <z>` is ``ready``.", ["Air", "A zeppelin is ready."]),
        (".. note::\n   Mind the rope.\n\n.. Hidden comment.\n", ["Mind the rope."]),
        (".. tabs::\n\n   .. tab:: Linux\n\n      It flies.", ["Linux", "It flies."]),
        (
            "======== =====\nCraft    Flies\n======== =====\nZeppelin Yes\n======== =====",
            ["Craft | Flies", "Zeppelin | Yes"],
        ),
        ("+----------+-----+\n| Zeppelin | Yes |\n+----------+-----+", ["Zeppelin | Yes"]),
        (".. list-table::\n\n   * - Zeppelin\n     - Yes", ["Zeppelin | Yes"]),
        ('.. csv-table::\n\n   "Zeppelin", "Yes"', ["Zeppelin | Yes"]),
        (
            "A :class:`~.Kite`, :class:`.Rope` or :py:exc:`~air.Fall` can :meth:`~air.Kite.fly` or :func:`land <x>`.",
            ["A Kite, Rope or Fall can fly() or land."],
        ),
        (".. |craft| replace:: zeppelin\n\nA |craft| flies.", ["A zeppelin flies."]),
    ],
)
def test_rst(source, expected):
    assert sentences("sphinx", source) == expected


def test_a_comment_in_a_rst_listing_is_code_and_no_heading():
    source = "Air\n===\n\n.. code-block:: sh\n\n   # start it\n   fly\n\nIt lands."
    found = passages(formats.named("sphinx").convert(source))
    assert [(passage.kind, passage.heading) for passage in found[1:]] == [("code", "Air"), ("prose", "Air")]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            '.\\" A comment.\n.TH AIR 1\n.SH OPTIONS\n.TP 4\n.BR \\-z ", " \\-\\-zeppelin\n'
            "Sends a\n.I zeppelin\nto \\fBZ\\(:urich\\fP, if it\\(aqs free.\n.nf\nair \\-z\nair \\-k\n.fi",
            ["AIR(1)", "OPTIONS", "-z, --zeppelin", "Sends a zeppelin to Zürich, if it's free.", "air -z", "air -k"],
        ),
        (
            ".Dd May 1, 2020\n.Dt AIR 1\n.Os\n.Sh NAME\n.Nm air\n.Nd fly\n.Sh USE\n.Bl -tag -width Ds\n"
            ".It Fl z Op Ar name\n.Nm\nsends a\n.Dq zeppelin ,\nas does\n.Xr sky 8 .\n.El",
            ["AIR(1)", "NAME", "air - fly", "USE", "-z [name]", 'air sends a "zeppelin", as does sky(8).'],
        ),
        (
            ".de Q\nA \\\\$1 flies.\n..\n.ds C zeppelin\n.SH AIR\n.Q \\*C\n.ie n Here.\n.el There.\n.ZZ Unknown macro.",
            ["AIR", "A zeppelin flies.", "Here.", "Unknown macro."],
        ),
        (".if g \\{\\\n.  am URL\n.    ad l\n.  .\n.\\}\n.ig X\nNo.\n.X\n.SH AIR\nIt flies.", ["AIR", "It flies."]),
        ('\\" Old.\n.if \\n(zZ=1 .ig zZ\n.SH AIR\nGet it from \\c\n.B us\\c\n\\&.\n.zZ', ["AIR", "Get it from us."]),
        (
            ".SH AIR\n.TS\ntab(;);\nl l.\nCraft;Flies\n_\nT{\nZeppelin\nT};Yes\n.TE",
            ["AIR", "Craft | Flies", "Zeppelin | Yes"],
        ),
    ],
)
def test_a_man_page(source, expected):
    assert formats.recognised(source).name == "man"
    assert sentences("man", source) == expected


@pytest.mark.parametrize("opening", [".de X", ".ig", ".if t \\{"])
def test_a_man_page_whose_rest_would_be_skipped_is_unread(opening):
    with pytest.raises(Unreadable, match="never ends"):
        sentences("man", f".SH AIR\n{opening}\nA zeppelin flies.")


def test_quarto_cells_are_code_and_its_fences_are_not_text():
    source = "---\ntitle: Air\n---\n\n::: {.callout-note}\nIt flies.\n:::\n\n```{python}\nfly()\n```\n"
    assert sentences("quarto", source) == ["Air", "It flies.", "fly()"]


def test_a_notebook_has_its_cells_and_what_they_printed():
    source = notebook(["# Air\n", "It *flies*."], "fly()", "\x1b[31mlanded\x1b[0m")
    assert sentences("notebook", source) == ["Air", "It flies.", "fly()", "landed"]


def test_the_escapes_of_a_specification_are_undone():
    found = sentences("openapi", openapi("First line.\nZeppelins fly from Zürich."))
    assert "Zeppelins fly from Zürich." in " ".join(found)


def test_a_specification_in_yaml_is_read_alike():
    source = (
        "openapi: 3.1.0\npaths:\n  /flights:\n    post:\n      description: >\n        Zeppelins fly\n        daily.\n"
    )
    assert "Zeppelins fly daily." in " ".join(sentences("openapi", source))


def test_light_markup_keeps_its_words():
    assert sentences("plain", "* Air\nIt flies\nfar.\n| Zeppelin | Yes |") == ["Air", "It flies far.", "Zeppelin | Yes"]


def test_a_pdfs_sentence_runs_over_lines_and_pages():
    document = formats.convert_binary(pdf(["Every flight is made by a zep-", "pelin that leaves", "1"], ["at dawn."]))
    assert Page(passages(document)).sentences == ["Every flight is made by a zeppelin that leaves at dawn."]
    assert not document.lacks


def test_a_pdf_with_a_scanned_page_is_incomplete():
    assert formats.convert_binary(pdf(["One."], None, ["Three."])).lacks == "a page with no text layer"


@pytest.mark.parametrize("body", [pdf(None), pdf(["Cut."])[:-40], b"%PDF-1.7 nothing more %%EOF"])
def test_a_pdf_that_gives_no_text_is_not_text(body):
    with pytest.raises(Unreadable, match="not-text"):
        formats.convert_binary(body)
