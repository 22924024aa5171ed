import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parity.documents.formats import convert, parse
from parity.documents.page import Page
from parity.documents.sentences import fingerprint
from parity.documents.timestamps import is_build_stamp


def sentences(source):
    return Page(parse(convert(source).text)).sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("One *two*\n`three`. Use e.g. [this](x?sid=1). Done!", ["One two three.", "Use e.g. this.", "Done!"]),
        ("It’s “v1.2”\u00a0now.", ['It\'s "v1.2" now.']),
        ("一つ目です。二つ目です。", ["一つ目です。", "二つ目です。"]),
        ("Kept ~~struck~~ <del>gone</del> <!-- no --> {/* no */} here.", ["Kept here."]),
        ("<!--\n\nHidden.\n\n-->\nShown.", ["Shown."]),
        ("Write `<!--` or `<Note>` so.", ["Write <!-- or <Note> so."]),
        ("Run it with <your key> and List<String>.", ["Run it with <your key> and List<String>."]),
        (
            '<Tabs>\n  <Tab title="On a Mac">\n      Open it.\n      * First\n  </Tab>\n</Tabs>',
            ["On a Mac", "Open it.", "First"],
        ),
        (
            "<Steps>\n    Do this:\n    ```sh\n    go  run\n    <Note>\n    ```\n</Steps>",
            ["Do this:", "go run", "<Note>"],
        ),
        ('A <Tooltip tip="Some more words">term</Tooltip> stays whole.', ["A term stays whole."]),
        ("export const A = () => {\n  const b = 1;\n\n  return <p>Not prose at all.</p>;\n};\n\nProse.", ["Prose."]),
        ("import A from './a';\nProse.", ["Prose."]),
        ('<Table options={[{key: "model", href: "/x", description: "Model to `use`."}]} />', ["model | Model to use."]),
        ('export const rows = [\n  { key: "--fast" },\n];\n\n<Table options={rows} />', ["--fast"]),
        ("---\ntitle: Jobs\nslug: x\ndescription: 'All about jobs.'\n---\nText.", ["Jobs", "All about jobs.", "Text."]),
        ("Plans differ.\na | b\n-|-\nSync | yes", ["Plans differ.", "a | b", "Sync | yes"]),
        ("> Quoted.\n>\n>     Indented prose.", ["Quoted.", "Indented prose."]),
        ("Keep ~/.a~ and <b c> and <https://a.example>.", ["Keep ~/.a~ and <b c> and https://a.example."]),
        ("| a | b |\n|-|-|\n| [Sync][s] | ![yes][t] |\n\n[s]: /s\n[T]: /t.png", ["a | b", "Sync | ✓"]),
        (":::note Mind this\nText.\n:::", ["Mind this", "Text."]),
        ("| a | b |\n|---|---|\n| `x|y` | z | extra |", ["a | b", "x | y | z | extra"]),
        ('| a | b |\n|---|---|\n| Sync | <Icon icon="check" /> |', ["a | b", "Sync | ✓"]),
        ('# T\n<table><tr><td>Sync</td><td><img src="/tick.svg"></td></tr></table>', ["T", "Sync | ✓"]),
        (
            "<html><nav>Menu</nav><main><p>1. a_b * <b>c</b> [d]</p><div hidden>Tab two.</div></main>",
            ["1. a_b * c [d]", "Tab two."],
        ),
        ('<html><table><tr><th>a<th>b<tr><td>Sync<td><svg aria-label="Yes"></svg></table>', ["a | b", "Sync | ✓"]),
        ("<html><main><article>Card one.</article><article>Card two.</article></main>", ["Card one.", "Card two."]),
        (
            "<html><div>We support Kerberos.</div><article>Read our blog</article>",
            ["Read our blog", "We support Kerberos."],
        ),
        (
            '<html><main><h1>Auth</h1></main><div hidden id="S:0">We support SAML here.</div>',
            ["Auth", "We support SAML here."],
        ),
        ('<html><h2>Walrus<span class="badge">New</span></h2>', ["Walrus New"]),
        (
            '<html><p>A <a href="/x">link<i class="sr-only">(new tab)</i></a> and <button>tip</button>.',
            ["A link and tip."],
        ),
        ('<html><p class="line-through">Old.</p><ul><li><input type="checkbox" checked>Sync', ["[x] Sync"]),
        ('<html><table><tr><td>a<td><span class="icon"><svg class="lucide-x"></svg></span> Pro</table>', ["a | Pro ✗"]),
        ('a | b | c\n-|-|-\nSync | <i class="fa fa-check"></i> | <Has ok={false} />', ["a | b | c", "Sync | ✓ | ✗"]),
        ('<Compare rows={[{feature: "Sync", supported: true}]} />', ["Sync | ✓"]),
        (
            'A <span style="text-decoration: line-through">b</span> {% comment %}c{% endcomment %} { /* d */ } e.',
            ["A e."],
        ),
        ('> [!NOTE]\n> A [b](x){:target="_blank"}.[^1] C.\n\n{{< tip >}}\nD.\n{{< /tip >}}', ["A b.", "C.", "D."]),
        (
            "You can\nexport default settings with\n<Tip>one</Tip> click.",
            ["You can export default settings with one click."],
        ),
        ("<html>" + "<div>" * 3000 + "Deep text.", ["Deep text."]),
    ],
)
def test_sentences_are_what_a_reader_sees(source, expected):
    assert sentences(source) == expected


def test_passages_know_their_headings():
    assert [passage.heading for passage in parse("# A\n## B\ntext\n## C\ntext")][2::2] == ["A > B", "A > C"]


def test_fingerprints_are_part_of_the_file_format():
    assert fingerprint("Backups run on a timetable.") == fingerprint("Backups run on a  timetable") == "ef0c23f78fee"
    assert fingerprint("See https://a.example/x?sid=1 now") == fingerprint("See https://a.example/x?sid=2 now")


@pytest.mark.parametrize(
    ("sentence", "stamp"),
    [
        ("Last updated on Aug 3, 2026.", True),
        ("Built at 2026-08-03T10:11:12Z", True),
        ("Zuletzt aktualisiert am 3. August 2026", True),
        ("Support ends 2031-06-01.", False),
        ("Updated plans start on 2031-06-01.", False),
    ],
)
def test_only_a_bare_build_time_is_a_stamp(sentence, stamp):
    assert is_build_stamp(sentence) == stamp


PIECES = [
    *"<>{}`\n |-*\\\"'=/#\ue000",
    "<Tab ",
    "</Tab>",
    "```",
    "export const a = ",
    "<!--",
    "<table>",
    "<h2>",
    "word",
    "7",
    "\n|-|\n",
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
@pytest.mark.slow
def test_no_markup_breaks_the_parser_or_hides_earlier_text(noise):
    assert sentences(f"First words.\n\n{noise}")[0] == "First words."
