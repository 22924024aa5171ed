"""Recognises the pages that name no capability: those about the project or its manual, menus, and translations."""

import re
from collections.abc import Mapping
from posixpath import commonpath

from parity.documents.page import Page
from parity.documents.words import words
from parity.model.addresses import page_key
from parity.model.variants import LANGUAGE, variant_of

_NAME, _MENU_ITEMS = 60, 5
# Whole names only: "License keys" and "Migrations" are capabilities.
_GENERAL = re.compile(
    r"(?:(?:the|mit|apache|bsd|isc|gnu|third party) (?:\w+ ){0,3})?licen[cs]es?|licen[cs]e (?:mit|apache|bsd|.?gpl).*"
    r"|unlicense|copying|copyright|notice|third party notices|privacy policy|terms of (?:use|service)"
    r"|security (?:policy|advisories)|reporting (?:a )?(?:security )?vulnerabilit\w+|governance|roadmap"
    r"|(?:how to )?contribut(?:e|ors?|ing|ions?)(?: guide(?:lines)?| to .*)?|(?:\w+ \w+ )?code of conduct"
    r"|authors|maintainers|credits|acknowledge?ments|thanks|sponsors?|sponsorship|backers|funding|donate"
    r"|about(?: us)?|community|contact us|(?:get |getting )?(?:help|support)|newsletter|logo|adopters"
    r"|(?:built with|powered by|who uses)(?: \w+)?|external links|alternatives|benchmarks"
    r"|(?:table of )?contents|glossary|faqs?|frequently asked questions|troubleshooting|cheat ?sheet"
    r"|install(?:ation|ing)?|(?:migration|upgrade) guide|(?:migrat|upgrad)(?:e|ing|ion) (?:from|to) .*|\w* ?wordlist"
)
# Such a page is about the subject of its folder or, at the top, about the whole product.
_OPENING = re.compile(r"readme|index|home|summary|intro(?:duction)?|overview|quick ?start|getting started")
_TRANSLATED_NAME = re.compile(rf"readme[-_.]{LANGUAGE}|(?:readme[-_.])?(?:zh|pt|es|ja|ko)[-_](?:[a-z]{{2}}|han[st])")
_EXTENSION = re.compile(r"\.(?:txt|rst|adoc|asciidoc|ipynb|qmd|rmd|pdf)$")
_DOCS_FOLDERS = re.compile(r"^(?:/(?:docs?|documentation|manual|en)(?=/|$))+")


def general_pages(titles: Mapping[str, str]) -> set[str]:
    """Of one peer's pages, by address with their titles, those that are no subject for a row."""
    originals = {variant.page for variant in map(variant_of, titles) if variant.rule != "translations"}
    root = commonpath(list(map(_path, titles))).rstrip("/") if len(titles) > 1 else ""

    def is_general(url: str, title: str) -> bool:
        folder, _, name = _DOCS_FOLDERS.sub("", _path(url).removeprefix(root)).rpartition("/")
        # A folder such as .github is for the project's own tools and contributors.
        if "/." in folder:
            return True
        name = _EXTENSION.sub("", name)
        name = folder.rpartition("/")[2] if _OPENING.fullmatch(_plain(name)) else name
        variant = variant_of(url)
        if _TRANSLATED_NAME.fullmatch(name) or (variant.rule == "translations" and variant.page in originals):
            return True
        return not name or any(_GENERAL.fullmatch(_plain(text)) for text in (name, title))

    return {url for url, title in titles.items() if is_general(url, title)}


def is_only_a_menu(page: Page) -> bool:
    """Whether the page is a heading over nothing, or over a list of other pages' names. This holds in any language."""
    body = [passage for passage in page.citable if passage.kind not in ("heading", "boilerplate")]
    are_names = all(item.kind == "prose" and len(item.text) <= _NAME and item.text[-1] not in ".!:。" for item in body)
    return not body or (are_names and len(body) >= _MENU_ITEMS)


def _plain(text: str) -> str:
    return " ".join(words(text))


def _path(url: str) -> str:
    return "/" + page_key(url).lower().strip("/")
