"""Finds a manual's root folder from any one of its pages."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from parity.documents.words import common_start
from parity.model.addresses import origin, parts, resolve
from parity.model.variants import CURRENT, LANGUAGE, NUMBERED, UNRELEASED

_DOCS = r"docs?|documentation|manual|man|handbook|wiki|help"
_EDITIONS = rf"(?:(?:{LANGUAGE}|{CURRENT}|{NUMBERED}|{UNRELEASED}|version)/)"
_DOCS_FOLDER = re.compile(rf"(?:[^/]+/)*?(?:{_DOCS})/{_EDITIONS}*", re.I)
_DOCS_HOST = re.compile(r"(?:docs?|developers?|dev|help|learn|manual|support)\.")
# On these hosts, each top folder belongs to a different project.
_SHARED_HOST = re.compile(r".*\.(?:github\.io|gitlab\.io|codeberg\.page)|docs\.rs|hexdocs\.pm|pkg\.go\.dev")


@dataclass(frozen=True)
class ManualRoot:
    """If `sure` is false, the folder is only a guess, and an index in a higher folder overrides it."""

    folder: str
    sure: bool


def as_folder(url: str) -> str:
    """The address as a folder, or the folder of a file."""
    return origin(url) + re.sub(r"/(?:[^/]*\.[a-z]{2,5})?$", "", parts(url)[2], flags=re.I) + "/"


def folders_above(url: str) -> list[str]:
    """Nearest first."""
    folder = as_folder(url)
    return [folder[: slash.end()] for slash in re.finditer("/", folder)][2:][::-1]


def is_shared_host(url: str) -> bool:
    return bool(_SHARED_HOST.fullmatch(parts(url)[1]))


def root_of(url: str, html: str) -> ManualRoot:
    path = parts(as_folder(url))[2]
    generated = _generated_root(url, html)
    start = generated or ("/".join(path.split("/")[:2]).rstrip("/") + "/" if is_shared_host(url) else "/")
    # On a host that is all docs, /docs/ is one part of them, beside /reference/.
    named = None if _DOCS_HOST.match(parts(url)[1]) else _DOCS_FOLDER.match(path, len(start))
    if marked := named or re.compile(f"{_EDITIONS}+", re.I).match(path, len(start)):
        return ManualRoot(origin(url) + path[: marked.end()], sure=True)
    if generated or is_shared_host(url) or _DOCS_HOST.match(parts(url)[1]):
        return ManualRoot(origin(url) + start, sure=bool(generated) or is_shared_host(url))
    is_file = not parts(url)[2].endswith("/") and path.count("/") > 2 and path.rstrip("/") == parts(url)[2]
    return ManualRoot(origin(url) + (path[: path.rindex("/", 0, -1) + 1] if is_file else path), sure=False)


def _generated_root(url: str, html: str) -> str:
    """The root of a generated site: its style sheets are under that folder, and its links go no higher."""
    tree, path = LexborHTMLParser(html), parts(url)[2] or "/"
    targets = [node.attributes["href"] or "" for node in tree.css("link[rel~=stylesheet i][href]")]
    if path.endswith("/") and path.count("/") == 2 and not _DOCS_HOST.match(parts(url)[1]):
        # A product's home page shares the style sheets of its company's site.
        targets = [target for target in targets if not target.startswith(("/", "http")) or path in target]
    if not targets and re.search(r"(?<!/index)\.html?$", path):
        targets = [node.attributes["href"] or "" for node in tree.css("a[href^='../']")]
    paths = [parts(other)[2] for target in targets if origin(other := resolve(url, target)) == origin(url)]
    shared = common_start([path, *paths])
    return shared[: shared.rfind("/") + 1] if paths else ""
