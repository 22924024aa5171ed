"""Everything that a visitor can read is text, and a change to any of it is a change."""

import pytest

from parity.documents.formats import convert, parse
from tests.documents.test_passages import sentences
from tests.support.sites import html


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Zeppelin<sup>Beta</sup> flies.", "Zeppelin Beta"),
        ("## Zeppelin<Badge>New</Badge>", "Zeppelin New"),
        (html("<main><p>Zeppelin<sup>Beta</sup> flies.</p></main>"), "Zeppelin Beta"),
        (
            html('<pre><code><span class="line">run zeppelin</span><span class="line">now</span></code></pre>'),
            "zeppelin now",
        ),
        (html("<pre><div>run zeppelin</div><div>now</div></pre>"), "zeppelin now"),
        (
            html("<header class='hero'><h1>Zeppelin</h1><p>It flies.</p></header><main><p>More.</p></main>"),
            "Zeppelin It flies.",
        ),
        ("![A zeppelin in flight](a.png)", "A zeppelin in flight"),
        ('<Feature text="Zeppelin" />', "Zeppelin"),
        ('{{< feature title="Zeppelin" >}}', "Zeppelin"),
        ("Add a <script> tag.\n\nA zeppelin flies.\n\n```html\n<script></script>\n```", "A zeppelin flies."),
    ],
)
def test_words_are_kept_and_kept_apart(source, words):
    assert words in " ".join(passage.text for passage in parse(convert(source).text))


@pytest.mark.parametrize(
    "cell", ["![](/check@2x.png)", '<img src="check@2x.png">', '<Icon icon="check" className="not-prose"/>']
)
def test_an_x_in_an_icon_name_does_not_make_a_tick_a_cross(cell):
    assert sentences(f"| a | b |\n|-|-|\n| Zeppelin | {cell} |")[1] == "Zeppelin | ✓"


NESTED = (
    "<table><tr><td>Kite</td><td><table><tr><td>Small</td><td>Free</td></tr></table></td></tr>"
    "<tr><td>Zeppelin</td><td>Included</td></tr></table>"
)
TABS = html("".join(f"<div><h3>{name}</h3><p>Zeppelins fly on every plan.</p></div>" for name in ("Mac", "Linux")))


@pytest.mark.parametrize(
    ("source", "quote", "was", "now"),
    [
        (html("<table><tr><td>Kite<td rowspan=2>Included<tr><td>Zeppelin</table>"), "Zeppelin", "Included", "Extra"),
        ("# Air\n\n<table><tr><td>Kite<td rowspan=2>Included<tr><td>Zeppelin</table>", "Zeppelin", "Included", "Extra"),
        (
            html("<table><tr><td>Zeppelin<td>Included<tr><td>Kite<td><pre>fly</pre></table>"),
            "Zeppelin",
            "Included",
            "Extra",
        ),
        (html(NESTED), "Zeppelin", "Included", "Extra"),
        (f"# Air\n\n{NESTED}", "Zeppelin", "Included", "Extra"),
        (TABS, "Zeppelins fly on every plan", "Linux</h3><p>Zeppelins fly", "Linux</h3><p>Zeppelins do not fly"),
        (TABS, "Zeppelins fly on every plan", "Mac</h3><p>Zeppelins fly", "Mac</h3><p>Zeppelins do not fly"),
        (
            "# Luft\n\nDer Zeppelin fliegt bis zum 31. Dezember 2030.",
            "Der Zeppelin fliegt",
            "Dezember 2030",
            "Januar 2026",
        ),
    ],
)
def test_a_change_anywhere_in_a_row_or_sentence_makes_its_quote_stale(starred, reread, source, quote, was, now):
    reread(air=source)
    starred.run("mark", "timetable", "acme", "ships", "--quote", quote)
    assert [item["state"] for item in reread(air=source.replace(was, now))["readings"]] == ["stale"]
