"""Finds content that a page shows but does not contain: frames, tabs filled by scripts, and API viewers."""

import re
from collections.abc import Iterator, Mapping

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.markup.html import select_rare
from parity.documents.markup.samples import Samples

# Addresses of frames without docs: known services, then typical words and file types.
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
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden")
_OUTSIDE_CONTENT = frozenset(("nav", "footer", "noscript"))
_REFERENCE = {
    "redoc": "redoc, #redoc, #redoc-container",
    "swagger-ui": "swagger-ui, #swagger-ui, .swagger-ui",
    "api": "rapi-doc, elements-api, openapi-explorer, script#api-reference",
}
_SPEC_ATTRIBUTES = ("spec-url", "apidescriptionurl", "data-url", "data-spec-url", "src")
_STARTS_REFERENCE = re.compile(r"SwaggerUI(?:Bundle)?\(|Redoc\.init\(|createApiReference\(")
_SPEC = re.compile(r"""(?:\burl["']?\s*+:|Redoc\.init\()\s*+["']([^"'\s]++)["']""")
_FRAMES = {
    "<iframe": "iframe",
    "<frame": "frame",
    "<include-fragment": "include-fragment",
    "<object": "object:is([type*=pdf], [type*=html], [data*='.pdf'], [data*='.htm'])",
    "<embed": "embed:is([type*=pdf], [type*=html], [src*='.pdf'], [src*='.htm'])",
}
_PANELS = "[role=tabpanel], .tab-pane, .tabbed-block, .tab-panel, .sd-tab-content"
_IN_MARKDOWN = re.compile(r"<(?:iframe|object|embed|redoc|swagger-ui|rapi-doc)\s[^<>]*+>", re.I)
_EMPTY_TAB = re.compile(
    r"""<(Tab|TabItem)\s[^<>{]*+(?<!/)>\s*+</\1>|<div\s[^<>]{0,200}role="tabpanel"[^<>]*+>\s*+</div>"""
)


def may_hold_text(address: str, attributes: Mapping[str, str | None]) -> bool:
    """True if unsure: wrongly skipping a frame as a video could cause a false star."""
    described = " ".join(attributes.get(name) or "" for name in ("title", "allow", "class", "classname"))
    tiny = any(re.fullmatch(r"[0-4]?\d(?:px)?", attributes.get(name) or "") for name in ("width", "height"))
    hidden = tiny or _HIDDEN.search(attributes.get("style") or "")
    is_address = address and not re.match(r"[#{]|(?!https?:)[a-z]+:", address)
    return bool(is_address) and not (hidden or _NO_TEXT.search(address) or _PLAYER.search(described))


def of_html(tree: LexborHTMLParser, source: str) -> tuple[tuple[str, ...], str]:
    """The addresses of a page's frames, and a description of any other missing content. `source` is in lower case."""
    frames, lacks = list(_frames(select_rare(tree, source, _FRAMES))), ""
    viewers = [node for node in select_rare(tree, source, _REFERENCE) if _is_empty(node)]
    if viewers:
        named = [value for node in viewers for name in _SPEC_ATTRIBUTES if (value := _spec(node, name))]
        scripts = (node.text() for node in tree.css("script"))
        named += [url for script in scripts if _STARTS_REFERENCE.search(script) for url in _SPEC.findall(script)]
        frames += named
        lacks = "" if named else "a reference that a script draws"
    if any(_is_empty(node) and not _is_outside_content(node) for node in tree.css(_PANELS)):
        lacks = "an empty tab"
    return tuple(dict.fromkeys(frames)), lacks


def of_markdown(source: str) -> tuple[tuple[str, ...], str]:
    tags, tabs = list(_IN_MARKDOWN.finditer(source)), list(_EMPTY_TAB.finditer(source))
    if not tags and not tabs:
        return (), ""
    samples = Samples(source)
    shown = (tag[0] for tag in tags if not samples.around(tag.start()))
    frames = tuple(
        dict.fromkeys(address for tag in shown for address in of_html(LexborHTMLParser(tag), tag.lower())[0])
    )
    return frames, "" if all(samples.around(tab.start()) for tab in tabs) else "an empty tab"


def _spec(node: LexborNode, name: str) -> str | None:
    # A script's `src` is the viewer, not the specification.
    return None if (node.tag, name) == ("script", "src") else node.attributes.get(name)


def _frames(nodes: list[LexborNode]) -> Iterator[str]:
    for node in nodes:
        attributes = node.attributes
        address = (attributes.get("data-src") or attributes.get("src") or attributes.get("data") or "").strip()
        if may_hold_text(address, attributes) and not _is_outside_content(node):
            yield address


def _is_empty(node: LexborNode) -> bool:
    return not node.css_first("img, svg, video, iframe, canvas, input, template") and not node.text(strip=True)


def _is_outside_content(node: LexborNode) -> bool:
    above = node.parent
    for _ in range(30):
        if not above or above.tag in _OUTSIDE_CONTENT:
            break
        above = above.parent
    return above is not None and above.tag in _OUTSIDE_CONTENT
