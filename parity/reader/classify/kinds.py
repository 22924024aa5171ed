"""Tells a page from an index, a changelog and a bundle of other pages."""

import re

from parity.documents.formats.interface import Document
from parity.documents.links import IndexLinks
from parity.model.addresses import page_key, parts
from parity.model.snapshot import Kind
from parity.model.unread import Reason, Unreadable
from parity.reader import deadline, sources

_BUNDLE_NAME = re.compile(r"/llms?[-_](?:[\w.]+-)*(?:full|small|medium|ctx|all)[\w.-]*\.(?:txt|md)$", re.I)
_INDEX_NAME = re.compile(r"/(?:llms[\w.-]*\.txt|llms\.md|sitemap[\w.-]*\.xml(?:\.gz)?)$", re.I)
_FOR_MODELS = re.compile(r"/[_.]?llms(?:[-_.]?txt)?/")
_MENU = re.compile(r"/(?:genindex(?:-\w+)?|(?:py-)?modindex|_sidebar|_navbar)$")
_CHANGELOG = re.compile(
    r"/(?:[\w.-]*change-?logs?[\w.-]*|[\w-]*release[-_]?notes[\w.-]*|releases|whats[-_]?new[\w.-]*|changes"
    r"|relnotes|\.changesets?|news[-_]?fragments|news\.d|weekly[-_](?:digest|update)s?[\w.-]*)(?:/|$)",
    re.I,
)
_LINK_LINE = re.compile(r"\]\(|https?://|^\s*[-*+] +\.?/")


def is_bundle_name(url: str) -> bool:
    return bool(_BUNDLE_NAME.search(parts(url)[2]))


def is_index_name(url: str) -> bool:
    return bool(_INDEX_NAME.search(parts(url)[2])) and not is_bundle_name(url)


def is_link_list(text: str, share: float = 0.6) -> bool:
    lines = [line for line in text.split("\n") if line.strip() and (line[0] not in "#>" or "](" in line)]
    return sum(bool(_LINK_LINE.search(line)) for line in lines) >= share * len(lines)


def kind_of(url: str, text: str) -> Kind:
    """A bundle with an ordinary name counts as a page here. `repeats.find_bundles` detects it later."""
    path = parts(url)[2].lower()
    if is_bundle_name(url):
        return "bundle"
    if sources.is_listing(text) or path.endswith("/llms.txt"):
        return "index"
    for_models = is_index_name(url) or bool(_FOR_MODELS.search(path))
    if (for_models or path.endswith(".txt")) and is_link_list(text):
        return "index"
    if is_index_name(url) and (text.count("\n") < 100 or is_link_list(text, 0.3)):
        return "index"
    if is_index_name(url) or "/_llms" in path:
        return "bundle"
    return page_kind(url)


def is_menu(url: str) -> bool:
    """Whether the page is only for navigation, such as a generated word index or a sidebar."""
    return bool(_MENU.search(page_key(url)))


def by_name(url: str) -> Kind:
    return "bundle" if is_bundle_name(url) else page_kind(url)


def page_kind(url: str) -> Kind:
    return "changelog" if _CHANGELOG.search(page_key(url)) else "page"


def as_index(document: Document, url: str, seconds: float) -> IndexLinks:
    if document.html:
        raise Unreadable(Reason.BAD_INDEX, "an HTML page stands in place of the index")
    with deadline.within(seconds):
        index = sources.listing_of(document.text).parse(document.text, url)
    if not {*(link.url for link in index.links), *index.named} - {url}:
        raise Unreadable(Reason.BAD_INDEX, "the index lists no pages")
    return index
