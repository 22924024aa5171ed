"""Content that a page shows and does not hold: frames, tabs that are filled later, and generated reference."""

import re
from collections.abc import Iterator, Mapping

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.markup.samples import Samples

# In an address: the services, and the words by which others are told.
_NO_TEXT = re.compile(
    r"youtu\.?be|vimeo|wistia|loom\.com|bilibili|dailymotion|twitch\.tv|vidyard|brightcove|cloudflarestream|mux\.com"
    r"|asciinema|arcade\.software|supademo|storylane|navattic|guidde|spotify|soundcloud|giphy|figma\.com|miro\.com"
    r"|openstreetmap|mapbox|google\.[a-z.]{2,6}/(?:maps|forms|calendar)|calendly|typeform|tally\.so|hsforms|substack"
    r"|discord|gitter|intercom|disqus|giscus|utteranc|twitter\.com|facebook\.com|linkedin\.com|producthunt"
    r"|googletagmanager|doubleclick|captcha|ghbtns|shields\.io|github\.com/sponsors|opencollective"
    r"|codesandbox|stackblitz|codepen|jsfiddle|jsbin|repl\.?it|glitch\.(?:me|com)|snack\.expo|godbolt|hf\.space"
    r"|(?://|\.)(?:player|play|videos?|maps?|chat|widgets?|analytics|ads|status|sandbox|playground|demos?)\."
    r"|/(?:player|videos?|maps?|chat|widgets?|badges?|pixel|sandbox|playground|repl|demos?)(?:[/?#]|\.html|$)"
    r"|\.(?:mp[34]|webm|ogg|mov|png|jpe?g|gif|svg|webp)(?:[?#]|$)",
    re.I,
)
_PLAYER = re.compile(r"\b(?:video|player|autoplay|picture-in-picture|encrypted-media|advertisement)\b", re.I)
_UNSEEN = re.compile(r"display: ?none|visibility: ?hidden")
_AROUND = frozenset(("nav", "footer", "noscript"))
_REFERENCE = (
    "redoc, rapi-doc, elements-api, openapi-explorer, swagger-ui, #swagger-ui, .swagger-ui, #redoc, #redoc-container, "
    "script#api-reference"
)
_SPEC_ATTRIBUTES = ("spec-url", "apidescriptionurl", "data-url", "data-spec-url", "src")
_STARTS_REFERENCE = re.compile(r"SwaggerUI(?:Bundle)?\(|Redoc\.init\(|createApiReference\(")
_SPEC = re.compile(r"""(?:\burl["']?\s*+:|Redoc\.init\()\s*+["']([^"'\s]++)["']""")
_PANELS = "[role=tabpanel], .tab-pane, .tabbed-block, .tab-panel, .sd-tab-content"
_IN_MARKDOWN = re.compile(r"<(?:iframe|redoc|swagger-ui|rapi-doc)\s[^<>]*+>", re.I)
_EMPTY_TAB = re.compile(
    r"""<(Tab|TabItem)\s[^<>{]*+(?<!/)>\s*+</\1>|<div\s[^<>]{0,200}role="tabpanel"[^<>]*+>\s*+</div>"""
)


def holds_text(address: str, attributes: Mapping[str, str | None]) -> bool:
    """In doubt it does: a frame that is taken for a video could hide what takes a star away."""
    described = " ".join(attributes.get(name) or "" for name in ("title", "allow", "class", "classname"))
    tiny = any(re.fullmatch(r"[0-4]?\d(?:px)?", attributes.get(name) or "") for name in ("width", "height"))
    unseen = tiny or _UNSEEN.search(attributes.get("style") or "")
    is_address = address and not re.match(r"[#{]|(?!https?:)[a-z]+:", address)
    return bool(is_address) and not (unseen or _NO_TEXT.search(address) or _PLAYER.search(described))


def of_html(tree: LexborHTMLParser) -> tuple[tuple[str, ...], str]:
    """The addresses of a page's frames, and what else it lacks."""
    frames, lacks = list(_frames(tree)), ""
    mounts = [node for node in tree.css(_REFERENCE) if _is_empty(node)]
    if mounts:
        named = [value for node in mounts for name in _SPEC_ATTRIBUTES if (value := _spec(node, name))]
        scripts = (node.text() for node in tree.css("script"))
        named += [url for script in scripts if _STARTS_REFERENCE.search(script) for url in _SPEC.findall(script)]
        frames += named
        lacks = "" if named else "a reference that a script draws"
    if any(_is_empty(node) and not _is_around(node) for node in tree.css(_PANELS)):
        lacks = "an empty tab"
    return tuple(dict.fromkeys(frames)), lacks


def of_markdown(source: str) -> tuple[tuple[str, ...], str]:
    tags, tabs = list(_IN_MARKDOWN.finditer(source)), list(_EMPTY_TAB.finditer(source))
    if not tags and not tabs:
        return (), ""
    samples = Samples(source)
    trees = (LexborHTMLParser(tag[0]) for tag in tags if not samples.around(tag.start()))
    frames = tuple(dict.fromkeys(address for tree in trees for address in of_html(tree)[0]))
    return frames, "" if all(samples.around(tab.start()) for tab in tabs) else "an empty tab"


def _spec(node: LexborNode, name: str) -> str | None:
    # A script's own source is the viewer.
    return None if (node.tag, name) == ("script", "src") else node.attributes.get(name)


def _frames(tree: LexborHTMLParser) -> Iterator[str]:
    for node in tree.css("iframe, frame, object[type*=pdf], object[type*=html], embed[type*=pdf]"):
        given = node.attributes
        address = (given.get("data-src") or given.get("src") or given.get("data") or "").strip()
        if holds_text(address, given) and not _is_around(node):
            yield address


def _is_empty(node: LexborNode) -> bool:
    return not node.css_first("img, svg, video, iframe, canvas, input, template") and not node.text(strip=True)


def _is_around(node: LexborNode) -> bool:
    above = node.parent
    for _ in range(30):
        if not above or above.tag in _AROUND:
            break
        above = above.parent
    return above is not None and above.tag in _AROUND
