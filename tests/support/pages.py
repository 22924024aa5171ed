"""The site's pages as a reader gets them."""

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser


def rendered(path):
    text = path.read_text()
    return LexborHTMLParser(MarkdownIt("commonmark").enable("table").render(text) if path.suffix == ".md" else text)


def words(node):
    return " ".join(node.text().split())


def read(path):
    page = rendered(path)
    page.strip_tags(["script", "style"])
    return words(page.body)


def links(path):
    return [node.attributes["href"] for node in rendered(path).css("a[href]")]
