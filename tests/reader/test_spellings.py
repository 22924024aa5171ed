"""/a, /a/, /a.html and /a.md are one page only where the site has shown that they are."""

import pytest

from tests.support.server import Answer
from tests.support.sites import html, prose, web_page

NEWS = "Every plan now comes with a zeppelin."
NAMES = [f"p{number:02}" for number in range(20)]


def with_markdown(serve, answer):
    """Its llms.txt lists /a.md, and its pages link to /a, which gives `answer("a")`."""
    links = " ".join(f"[{name}](/{name})" for name in NAMES)
    site = serve({f"/{name}.md": f"# {name}\n\n{prose(name)}\n\n{links}\n" for name in NAMES}).list()
    site.pages |= {f"/{name}": answer(name) for name in NAMES}
    return site


def rendered(name, footer="Made with care."):
    main = f"<h1>{name}</h1><p>{prose(name)}</p><p>Was this useful? Tell us what we should improve here.</p>"
    return html(f"<main>{main}</main><footer>{footer}</footer>")


def asked_for_html(site):
    return sum(bool(site.asked(f"/{name}")) for name in NAMES)


@pytest.mark.parametrize(
    "paths", [("/api.html", "/api/index.html"), ("/api", "/api/"), ("/api.md", "/api.html"), ("/api/", "/api.md")]
)
@pytest.mark.parametrize("news_at", [0, 1])
def test_two_pages_at_two_spellings_are_both_read(reading, serve, paths, news_at):
    pages = {path: web_page("API", text=NEWS if at == news_at else prose("api")) for at, path in enumerate(paths)}
    assert set(reading(serve({"/": web_page("Home", *paths), **pages}), "/").values()) == {"read"}
    assert reading.finds("zeppelin") == {paths[news_at]}


def test_a_recording_has_a_folder_and_a_page_of_one_name(reading, tmp_path):
    files = {"index.html": web_page("Home", "api.html", "api/"), "api.html": web_page("API")}
    for name, text in (files | {"api/index.html": web_page("Air", text=NEWS)}).items():
        (file := tmp_path / "recording/docs.example" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    reading("https://docs.example", "/", recording=tmp_path / "recording")
    assert reading.finds("zeppelin") == {"/api/"}


@pytest.mark.parametrize("answer", [rendered, lambda name: Answer("", 404), lambda name: Answer("", 403)])
def test_three_samples_stand_for_the_rest_under_a_named_rule(reading, serve, answer):
    site = with_markdown(serve, answer)
    for _ in range(2):
        states = reading(site)
        assert states.pop("/*") == "other-spellings"
        assert set(states.values()) == {"read"}
        assert asked_for_html(site) <= 3


def test_text_that_only_a_sample_has_is_searched_and_the_rest_counts_once(reading, serve):
    reading(with_markdown(serve, lambda name: rendered(name, NEWS)))
    assert len(reading.hits("zeppelin")) == len(reading.hits(prose("p00").split()[1])) == 1


def test_all_are_fetched_if_the_samples_differ(reading, serve):
    site = with_markdown(serve, lambda name: web_page(name, text=NEWS if name == NAMES[-1] else prose(name * 2)))
    assert set(reading(site).values()) == {"read"}
    assert reading.finds("zeppelin") == {f"/{NAMES[-1]}"}


def test_all_are_fetched_with_the_rule_off(reading, serve):
    site = with_markdown(serve, lambda name: rendered(name, NEWS if name == NAMES[-1] else "Made with care."))
    reading(site)
    reading.project.run("include", "p", "--rule", "other-spellings")
    assert set(reading(site).values()) == {"read"}
    assert len(reading.hits("zeppelin")) == 1


def test_what_one_pair_of_endings_shows_says_nothing_of_another(reading, serve):
    pages = {f"/{name}/{file}": web_page(name) for name in NAMES for file in ("", "index.html")}
    pages[f"/{NAMES[-1]}.html"] = web_page("Air", text=NEWS)
    site = serve({"/": web_page("Home", *pages), **pages})
    reading(site, "/")
    assert reading.finds("zeppelin") == {f"/{NAMES[-1]}.html"}
    assert sum(bool(site.asked(f"/{name}/index.html")) for name in NAMES) <= 4


def test_a_new_page_displaces_no_sample(reading, serve):
    site = with_markdown(serve, rendered)
    before = reading(site)
    site.pages |= {"/a.md": f"# a\n\n{prose('a')} [Link](/a)\n", "/a": rendered("a")}
    site.pages["/llms.txt"] += "- [A](/a.md)\n"
    assert reading(site) == before | {"/a.md": "read"}
