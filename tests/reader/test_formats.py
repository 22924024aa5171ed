"""Every format, and every generator's includes, on a site and in a tree."""

import pytest

from tests.support.documents import notebook, openapi, pdf
from tests.support.sites import page

SAID = "A zeppelin leaves at dawn."
DOCUMENTS = {
    "air.adoc": f"= Air\n\n{SAID}\n",
    "air.qmd": f"---\ntitle: Air\n---\n\n{SAID}\n",
    "air.ipynb": notebook(f"# Air\n\n{SAID}"),
    "air.rst": f"Air\n===\n\n.. note::\n   {SAID}\n",
    "air.pdf": pdf([SAID]),
    "air.1": f".TH AIR 1\n.SH DESCRIPTION\n{SAID}\n",
    "openapi.json": openapi(f"Flights.\n\n{SAID}"),
    "openapi.yaml": f"openapi: 3.1.0\ninfo:\n  title: Air\n  description: {SAID}\npaths: {{}}\n",
}
# A page, what it says to include the file, and where the generator looks for that file.
INCLUDES = [
    ("a.md", "<!--@include: ./parts/air.inc-->", "parts/air.inc"),
    ("a.md", "<<< @/code/air.js", "code/air.js"),
    ("a.md", "{* ../code/air.py hl[1] *}", "code/air.py"),
    ("a.md", "{! parts/air.inc !}", "parts/air.inc"),
    ("a.md", '```py\n--8<-- "code/air.py"\n```', "code/air.py"),
    ("a.md", "```rust\n{{#include air.rs}}\n```", "air.rs"),
    ("a.md", "{% include air.inc %}", "_includes/air.inc"),
    ("a.md", '{{% readfile "air.inc" %}}', "air.inc"),
    ("a.qmd", "{{< include _air.inc >}}", "_air.inc"),
    ("a.md", "[Air](air.inc ':include :type=markdown')", "air.inc"),
    ("a.mdx", '<Snippet file="air.mdx" />', "snippets/air.mdx"),
    ("a.mdx", "import Air from './_air.mdx';\n\n<Air />", "_air.mdx"),
    ("a.md", "```{literalinclude} air.py\n```", "air.py"),
    ("a.rst", ".. literalinclude:: air.py\n   :language: python", "air.py"),
    ("a.rst", ".. include:: /parts/air.inc", "parts/air.inc"),
    ("a.adoc", "include::parts/air.inc[]", "parts/air.inc"),
    ("modules/ROOT/pages/a.adoc", "include::partial$air.inc[]", "modules/ROOT/partials/air.inc"),
]


@pytest.fixture
def tree(project):
    def read(files):
        for name, content in {"home.md": page("home"), **files}.items():
            project.write(f"manual/{name}", content)
        project.run("add", "peer", "p", "manual")
        pages = project.json("read", "p")["peers"]["p"]["pages"]
        return {item["url"].removeprefix("manual/"): item["reason"] or item["state"] for item in pages}

    return read


def cite(project, name):
    project.run("add", "row", "air", "--description", "Flies.")
    return project.run("mark", "air", "p", "ships", "--quote", SAID, "--page", name, status=None).status


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_in_a_tree_is_cited(project, tree, name):
    assert tree({name: DOCUMENTS[name], "package.json": "{}"}) == {"home.md": "read", name: "read"}
    assert cite(project, name) == 0


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_on_a_site_is_cited(project, reading, serve, name):
    assert reading(serve({f"/{name}": DOCUMENTS[name]}).list())[f"/{name}"] == "read"
    assert cite(project, name) == 0


@pytest.mark.parametrize(("name", "directive", "target"), INCLUDES)
def test_an_include_is_completed_from_the_tree(project, tree, name, directive, target):
    assert tree({name: f"It is about flying machines.\n\n{directive}\n", target: f"{SAID}\n"})[name] == "read"
    assert SAID in project.json("show", "p", f"manual/{name}")["text"]


def test_an_include_that_is_gone_or_generated_makes_its_page_partial(tree):
    directives = [(name, directive) for name, directive, _ in INCLUDES]
    directives += [("a.rst", ".. autoclass:: air.Zeppelin"), ("a.md", "::: air.zeppelin")]
    files = {f"{at}/{name}": f"Page {at} is about flying.\n\n{text}\n" for at, (name, text) in enumerate(directives)}
    assert tree(files) == {"home.md": "read", **dict.fromkeys(files, "partial")}


def test_files_that_include_each_other_are_read_once(project, tree):
    files = {"a.md": "First words.\n\n{! b.md !}\n", "b.md": "Second words.\n\n{! a.md !}\n"}
    assert set(tree(files).values()) == {"read"}
    assert project.json("show", "p", "a.md")["text"].split() == ["First", "words.", "Second", "words."]


@pytest.mark.parametrize(
    ("name", "content"),
    [("air.docx", b"PK\x03\x04\0\0"), ("air.tex", "\\section{Air}")],
)
def test_a_document_that_cannot_be_converted_keeps_a_tree_incomplete(tree, name, content):
    assert tree({name: content})[name] == "not-text"
