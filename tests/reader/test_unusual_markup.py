"""Pages and words that a visitor reaches by other means than a plain link or a paragraph."""

import pytest

from tests.support.server import Answer, redirect
from tests.support.sites import html, page, prose, web_page

NEWS = "Every plan now comes with a zeppelin."


def with_content(markup):
    return html(f"<main><h1>Jobs</h1><p>{prose('jobs')}</p>{markup}</main>")


@pytest.mark.parametrize(
    "home",
    [
        *map(
            with_content,
            [
                '<object data="air.html"></object>',
                '<embed src="air.html">',
                '<include-fragment src="air.html"></include-fragment>',
                '<select><option value="air.html">More</option></select>',
                "<button onclick=\"location.href='air.html'\">More</button>",
                '<div data-href="air.html">More</div>',
                '<div hx-get="air.html"></div>',
                '<sl-button href="air.html">More</sl-button>',
                '<svg><a xlink:href="air.html"><text>More</text></a></svg>',
                "<iframe srcdoc=\"<a href='air.html'>More</a>\"></iframe>",
                '<link rel="next" href="air.html">',
            ],
        ),
        Answer(page("moved"), headers={"Refresh": "0; url=air.html"}),
    ],
)
def test_a_page_that_no_anchor_names_is_read(reading, serve, home):
    reading(serve({"/": home, "/air.html": web_page("Air", text=NEWS)}), "/")
    assert reading.hits("zeppelin")


@pytest.mark.parametrize(
    "body",
    [
        *map(
            with_content,
            [
                '<input placeholder="Ask for a zeppelin">',
                '<select><optgroup label="Zeppelin"><option>Small</option></optgroup></select>',
                '<datalist><option value="Zeppelin"></datalist>',
                '<sl-tab label="Zeppelin">Small</sl-tab>',
                '<abbr title="Large zeppelin">LZ</abbr>',
                f"<table><tr><td>Air</td><td><template>{NEWS}</template></td></tr></table>",
                f'<table><tr><td>Air</td><td><img src="yes.png" alt="{NEWS}"></td></tr></table>',
                "<svg><text><tspan>zeppelin</tspan><tspan>hangar</tspan></text></svg>",
                f'<a rel="next" href="/a">{NEWS} Read all about it on the next page.</a>',
            ],
        ),
        f"{page('jobs')}\nIt flies.[^1]\n\n[^1]: Zeppelin.\n",
        f"{page('jobs')}\n<table><tr><td>Air</td></tr>\n{NEWS}\n</table>\n",
        f'export const craft = "Zeppelin"\n\n{page("jobs")}\nIt has a {{craft}}.\n',
    ],
)
def test_words_outside_a_paragraph_are_a_hit(reading, serve, body):
    reading(serve({"/a": body}).list())
    assert reading.hits("zeppelin")


@pytest.mark.parametrize(
    "answer",
    [
        redirect("/account/signin", 302),
        redirect("/?next=/docs/air", 302),
        with_content('<p><a href="/account/signin">Sign in</a> to continue reading.</p>'),
        web_page("Members only", text="Please log in to see this page."),
    ],
)
def test_a_login_with_no_password_field_leaves_its_page_unread(reading, serve, answer):
    pages = {"/?next=/docs/air": web_page("Acme"), "/docs/": web_page("Docs", "air"), "/docs/air": answer}
    pages["/account/signin"] = web_page("Welcome back", text="Continue with your company's account.")
    assert reading(serve(pages), "/docs/")["/docs/air"] == "needs-login"


def test_a_page_about_signing_in_may_have_moved(reading, serve):
    pages = {"/": web_page("Docs", "old"), "/old": redirect("/cli/login"), "/cli/login": with_content("")}
    assert set(reading(serve(pages), "/").values()) == {"read"}


@pytest.mark.parametrize(
    "files",
    [
        {"air.md.in": NEWS},
        {"air.rst.j2": NEWS},
        {"air.svx": NEWS},
        {"air.Rd": f"\\description{{{NEWS}}}"},
        {"air.rst": ".. confval:: craft\n   :default: zeppelin\n"},
        {
            "air.md": "{% for craft in site.data.fleet.all %}{{ craft }}{% endfor %}",
            "_data/fleet.yml": "all: [zeppelin]",
        },
    ],
)
def test_what_a_build_makes_of_a_folder_is_a_hit(reading, tmp_path, files):
    for name, text in (files | {"index.md": page("jobs")}).items():
        (file := tmp_path / "tree/docs" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    reading(str(tmp_path / "tree"), "")
    assert reading.hits("zeppelin")
    assert reading.last.complete


@pytest.mark.parametrize(
    ("assignment", "is_known"),
    [(f'__doc__ = "{NEWS}"', True), (f'__doc__ += "{NEWS}"', True), ("__doc__ = other.__doc__", False)],
)
def test_an_assigned_docstring_is_a_hit_or_its_page_is_partial(reading, tmp_path, assignment, is_known):
    (tree := tmp_path / "tree").mkdir()
    (tree / "air.py").write_text(f"def fly():\n    pass\n\nfly.{assignment}\n")
    (tree / "index.rst").write_text("Air\n===\n\n.. autofunction:: air.fly\n")
    reading(str(tree), "")
    assert bool(reading.hits("zeppelin")) == reading.last.complete == is_known
