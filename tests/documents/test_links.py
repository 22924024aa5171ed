import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parity.documents.links import page_targets, parse_index

BASE = "https://docs.example/llms.txt"
FORMS = (
    "- [{title}]({url})",
    "* [{title}]({url}#part): {title}",
    "1. {url}",
    "- {title}: {url}",
    "- <{url}>",
    "        - [{title}]({url})",
    "      - {title}\n      - {url}",
    "{title} [more]({url}) {title}.",
    '- [{title}](<{url}> "{title}")',
)
NOISE = ("## {title}", "> {title}", "![{title}]({url}.png)", "`{url}.code`", "```\n- [x]({url}.fenced)\n```", "")
NAMES = st.text("abcxyzé_-09", min_size=1, max_size=8)
TITLES = st.text("abc XYZé", min_size=1, max_size=12).map(lambda text: f"T{text}t")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(FORMS + NOISE), NAMES, TITLES), max_size=12))
@pytest.mark.slow
def test_any_mix_of_forms_gives_exactly_its_links(lines):
    text = "\n\n".join(form.format(url=f"https://docs.example/{name}.md", title=title) for form, name, title in lines)
    expected = {f"https://docs.example/{name}.md" for form, name, _ in lines if form in FORMS}
    assert {link.url for link in parse_index(text, BASE).links} == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"[]()<>`\\\n -*#:/!_\0", "http://", "a.md", "llms.txt", "[::"]), max_size=40).map(
        "".join
    )
)
@pytest.mark.slow
def test_no_text_breaks_the_parser_or_hides_an_earlier_link(noise):
    assert parse_index(f"- [A](/a.md)\n\n{noise}", BASE).links[0].url == "https://docs.example/a.md"


def test_links_come_with_their_section():
    links = parse_index("# T\n## Guides\n- [A](a.md)\n## API\n- [B](b.md)", BASE).links
    assert [link.section for link in links] == ["Guides", "API"]


def test_a_page_names_its_links_in_many_ways():
    text = '[a](a.md#x) [b](</b>) <Card href="/c" /> <a href={url}> see https://d.example/d. [e]\n\n[e]: /e'
    assert page_targets(text) == {"a.md", "/b", "/c", "https://d.example/d", "/e"}
