"""Extracts the links of an llms.txt index, and of an ordinary page."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

from parity.model.addresses import resolve, route_of

_LINK = "\0"
_PAGE_LINK = re.compile(r"\]\(\s*(?:<([^<>\n]+)>|([^\s()<>]+(?:\([^\s()]*\)[^\s()<>]*)*))|\]: +<?(\S*/[^\s>]*)")
_PICTURE = re.compile(r"!\[[^\[\]\n]*+\]\(\s*+<?([^\s()<>#]+\.(?:png|jpe?g|gif|svg|webp|avif)\b[^\s()<>#]*)", re.I)
_ATTRIBUTES = tuple(
    re.compile(rf"""{name}(?:\{{?["']|(?=/|https?:))([^"'\s<>{{}}]+)""")
    for name in ("href[=:] ?", " to=", "<iframe src=")
)
_PAGE_ADDRESS = re.compile(r"(?:https?://|(?<=\s)(?=[\w.-]*/))[^\s<>|()]+\.(?:mdx?|html?)\b")
_BARE = re.compile(r"""://(?<![(<"']https://)(?<![(<"']http://)[^\s<>()\[\]"'`*]+""")
_SPACED_TARGET = re.compile(
    r"""\]\(((?:[^\s()<>"]|\([^()\n]*\))+(?: +(?!')(?:[^\s()<>"]|\([^()\n]*\))+)+)(?=(?: "[^"\n]*")?\))"""
)
_LIST_MARKER = re.compile(r"^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+", re.M)
_PLAIN_ITEM = re.compile(r"\[([^\[\]<`\\&*_\n]+)\]\(([^\s()<>\\&]+)\)([^\[\]<`\\\n]*)")
_BRACKETED_LABEL = re.compile(r"\]\((https?://[^\s)]+|/[^\s)]*)\)")
_ADDRESS = r"(?:https?://|\.{0,2}/(?=[\w.~%-]))[^\s<>]+"
_OPENS_LINE = re.compile(rf"\s*({_ADDRESS}|[\w./-]+\.(?:mdx?|html?|txt)(?=$|:| -))")
_LABELLED = re.compile(
    r"(?:[:：]\s*|\s(?:[-–—|]|->|→)\s+)(https?://[^\s<>]+|\.{0,2}/(?!/)[^\s<>]+\.(?:mdx?|html?|txt):?)"
    r"(?=\s*$|(?<=:)\s|\s+[-–—(])|\((https?://[^\s()]+)\)(?=\s*$|:)"
)
_INDEX_NAME = re.compile(r"""(?:https?://[^\s<>"'`()\[\]]+/|(?<![\w/.-])/?(?:[\w.-]+/)*)llms[\w.-]*\.txt""")
_BASE_URL = re.compile(r"^Base URL:[ \t]*<?(https?://[^\s<>]+)>?[ \t]*$", re.M | re.I)
_ITEM_LINK = re.compile(r"^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+(?:\[[^\n]{0,300}?\]\([^)\n]*\)|https?://\S+)[ \t:–—-]*", re.M)
_OTHER_SCHEME = re.compile(r"(?!https?:|ftp:|file:)[a-z][a-z0-9+.-]*:", re.I)


class _LinkParser(MarkdownIt):
    """Leaves link targets as they were written."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


_PARSER = _LinkParser("commonmark", {"maxNesting": 100}).disable(["code", "html_block"])


@dataclass(frozen=True, slots=True)
class IndexLink:
    url: str
    section: str = ""
    title: str = ""


@dataclass(frozen=True)
class IndexLinks:
    """`named` has other indexes that the text mentions by full address. `hinted` addresses may be only examples."""

    links: list[IndexLink]
    named: list[str]
    hinted: list[str]


def parse_index(text: str, base: str) -> IndexLinks:
    links: dict[str, IndexLink] = {}
    named: list[str] = []
    hinted: list[str] = []
    if stated := _BASE_URL.search(text.partition("\n## ")[0]):
        base, text = resolve(base, stated[1]).rstrip("/") + "/", text.replace(stated[0], "", 1)
    for section, in_list, inline in _paragraphs(text):
        for target, title, listed in _targets(inline, in_list):
            if _OTHER_SCHEME.match(target):
                continue
            url = resolve(base, target)
            if listed:
                links.setdefault(url, IndexLink(url, section, title))
            else:
                hinted.append(url)
        for token in inline:
            for name in _INDEX_NAME.findall(token.content) if "llms" in token.content else ():
                (named if token.type == "text" and "://" in name else hinted).append(resolve(base, name))
    return IndexLinks(list(links.values()), [url for url in named if url not in links], hinted)


def notes_of(index: str) -> str:
    """The text of an index without the link that starts each item, which only repeats the page's title."""
    return re.sub(r"\n{3,}", "\n\n", _ITEM_LINK.sub("\n", index))


def _paragraphs(text: str) -> Iterator[tuple[str, bool, list[Token]]]:
    """Each run of inline text, with its section and whether it opens a list item."""
    section = ""
    env: dict[str, object] = {}
    blocks: list[Token] = []
    # Nesting does not matter here, and deeply indented items would run together as one paragraph.
    text = _LIST_MARKER.sub("- ", text)
    _PARSER.block.parse(_SPACED_TARGET.sub(r"](<\1>", text), _PARSER, env, blocks)
    for position, block in enumerate(blocks):
        if block.type == "inline":
            inline = _plain_item(block.content) or _PARSER.inline.parse(block.content, _PARSER, env, [])
            if blocks[position - 1].type == "heading_open":
                section = "".join(token.content for token in inline).strip()
            yield section, position > 1 and blocks[position - 2].type == "list_item_open", inline


def _plain_item(content: str) -> list[Token] | None:
    """A fast path for the usual `[title](address): note`. The whole read waits for the index to be parsed."""
    item = _PLAIN_ITEM.fullmatch(content)
    if not item:
        return None
    title, note = (Token("text", "", 0, content=text) for text in (item[1], item[3]))
    return [Token("link_open", "a", 1, {"href": item[2]}), title, Token("link_close", "a", -1), note]


def _targets(inline: list[Token], in_list: bool) -> Iterator[tuple[str, str, bool]]:
    """Each target, its title, and whether it is listed rather than only mentioned."""
    line, in_link = "", False
    for position, token in enumerate(inline):
        if token.type in ("link_open", "link_close"):
            in_link = token.type == "link_open"
            line += _LINK
            if in_link:
                yield str(token.attrs["href"]), inline[position + 1].content, True
        elif token.type in ("softbreak", "hardbreak"):
            yield from _bare_targets(line, in_list)
            line = ""
        elif in_link:
            continue
        elif token.type.startswith("text"):
            line += token.content
        elif token.type == "html_inline":
            yield from ((target, "", False) for target in _ATTRIBUTES[0].findall(token.content))
        elif token.type == "code_inline":
            line += "(code)"
        elif "_" in token.markup and re.search(r"://\S*$", line):
            line += token.markup  # Not emphasis, but part of an address such as /__init__.md.
    yield from _bare_targets(line, in_list)


def _bare_targets(line: str, in_list: bool) -> Iterator[tuple[str, str, bool]]:
    """Addresses without link syntax: opening a line, or after a label."""
    # An unbalanced bracket in a label defeats the parser.
    yield from ((target, "", True) for target in _BRACKETED_LABEL.findall(line))
    if opening := _OPENS_LINE.match(line):
        if in_list or "://" in opening[1]:
            yield _unpunctuated(opening[1]), "", in_list or opening[1].count("/") > 2
    elif _LINK not in line and (labelled := _LABELLED.search(line)):
        title = line[: labelled.start()].strip()
        yield _unpunctuated(labelled[1] or labelled[2]), title, in_list or ".md" in labelled[0]
    elif _LINK not in line:
        # In a list item or table row with no link, a page's address counts as listed.
        listed = in_list or line.startswith("|")
        yield from ((target, "", listed and "://" in target) for target in _PAGE_ADDRESS.findall(line))


def _unpunctuated(url: str) -> str:
    url = url.partition(_LINK)[0].rstrip(".,;:")
    return url[:-1] if url.endswith(")") and "(" not in url else url


def picture_targets(text: str) -> set[str]:
    return set(_PICTURE.findall(text)) if "![" in text else set()


def page_targets(text: str) -> set[str]:
    """The link targets of a page, found by a fast scan. A false match only costs one request."""
    targets = set(map("".join, _PAGE_LINK.findall(text))).union(*(pattern.findall(text) for pattern in _ATTRIBUTES))
    for match in _BARE.finditer(text):
        scheme = "https" if text.endswith("https", 0, match.start()) else "http"
        targets.add(scheme + match[0].rstrip(".,;:!?\\"))
    plain = {target if route_of(target) else target.partition("#")[0] for target in targets}
    return {html.unescape(target.replace("\\", "")) if "&" in target else target for target in plain if target}
