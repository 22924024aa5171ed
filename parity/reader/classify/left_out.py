"""The rules that leave out what is clearly not documentation. If in doubt, a page is read."""

import re

from parity.documents import formats
from parity.model.addresses import page_key, parts
from parity.model.snapshot import Entry
from parity.model.unread import DEAD, TRANSIENT, Rule
from parity.model.variants import LANGUAGE
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import LOGIN_FORM, SHORT_CHARACTERS, body_words
from parity.reader.discover import roots
from parity.reader.sources import sitemap


def _compiled(patterns: dict[Rule, str]) -> dict[Rule, re.Pattern[str]]:
    return {rule: re.compile(pattern, re.I) for rule, pattern in patterns.items()}


_OTHER_SITES = _compiled(
    {
        "chat": r"discord\.gg|discord(?:app)?\.com/(?:invite|channels)|(?!api\.|docs\.)[\w-]+\.slack\.com"
        r"|t\.me|matrix\.to|gitter\.im|chat\.whatsapp\.com|[\w-]+\.zulipchat\.com"
        r"|(?:discord|slack)\.[\w-]+\.\w+$|[^/]+/(?:discord|slack)$",
        "social": r"(?:x|twitter|linkedin|facebook|instagram|reddit|tiktok|weibo|producthunt|news\.ycombinator)\.com"
        r"|bsky\.app|threads\.(?:net|com)|mastodon\.\w+|fosstodon\.org|hachyderm\.io",
        "video": r"(?:m\.)?youtube\.com|youtu\.be|(?:player\.)?vimeo\.com|twitch\.tv|loom\.com/share"
        r"|(?:space\.)?bilibili\.com|open\.spotify\.com|podcasts?\.[\w.-]+",
    }
)
# Only at the top of a site: further down, /docs/blog is the page about a product's blog.
_TOP_FOLDERS = _compiled(
    {
        "blog": r"blogs?",
        "careers": r"careers",
        "legal": r"legal|(?:privacy|cookie)-policy|terms-(?:of-service|of-use|and-conditions)|imprint|impressum",
    }
)
# A manual may have a real page of such a name, so its text decides.
_LISTS = _compiled({"search-pages": r"/search$", "tag-pages": r"/(?:tags?|categories)(?:/|$)"})
_PRINT = re.compile(r"/_?print(?:_page|able)?(?:/|\?|$)|[?&](?:print\w*|(?:view|format|action|do)=print)\b", re.I)
_FILES = _compiled(
    {
        "dependencies": r"(?:^|/)(?:vendor|node_modules|third[-_]party)/|(?:requirements|constraints)[\w./-]*\.txt$",
        "tests": r"(?:^|/)(?:tests?|__tests__|test[-_]?data|fixtures|__fixtures__|__snapshots__)/",
        "contributor-files": r"(?:^|/)(?:contributing|code[-_]of[-_]conduct|authors|contributors|maintainers|codeowners"
        r"|agents|claude|gemini|cmakelists)(?:\.[\w-]+)*$|^\.(?:github|gitlab)/(?!security|readme|support)",
    }
)
_DOCS_FOLDER = re.compile(
    r"(?:^|/)(?:docs?|documentation|manual|website|content|pages|guides?|book|versioned_docs)/", re.I
)
_ASSET = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|mov|wav|ogg|css|woff2?|[ot]tf|zip|(?<!xml\.)gz|tgz|bz2|xz|tar"
    r"|dmg|pkg|exe|msi|deb|rpm|apk|appimage|whl|jar|vsix|wasm|bin|xlsx?|inv|rss|atom)$|^/cdn-cgi/",
    re.I,
)
_SOURCE_LISTING = re.compile(r"/_(?:sources|modules)/")
# A PDF in such a folder is a figure or a sample.
_ASSET_FOLDER = re.compile(
    r"(?:^|/)_?(?:static|images?|img|figures?|logos?|icons?|examples?|samples?|specs?/.*)/", re.I
)
_SIGN_IN = re.compile(
    rf"(?:/(?:{LANGUAGE}|en|auth|accounts?|users?|sessions?|app|admin|dashboard))*"
    r"/(?:log[-_]?[io]n|sign[-_]?(?:in|up)|register|sso)",
    re.I,
)
_FEW_WORDS = 15


def other_site(url: str) -> Rule | None:
    key = page_key(url).removeprefix("www.")
    return next((rule for rule, pattern in _OTHER_SITES.items() if _matches_whole_prefix(pattern, key)), None)


def _matches_whole_prefix(pattern: re.Pattern[str], key: str) -> bool:
    match = pattern.match(key)
    return match is not None and key[match.end() : match.end() + 1] in ("", "/")


def is_asset(url: str) -> bool:
    return bool(_ASSET.search(parts(url)[2]))


def by_address(url: str) -> Rule | None:
    """The rule that leaves out a page because of its address. Not for pages that an llms.txt lists."""
    folders = page_key(url).split("/")[2 if roots.is_shared_host(url) else 1 :]
    names = [name for name in folders if not re.fullmatch(f"{LANGUAGE}|en", name)]
    if kinds.is_bundle_name(url):
        return "bundles"
    if is_asset(url):
        return "assets"
    if _SOURCE_LISTING.search(parts(url)[2]):
        return "source-listings"
    return next((rule for rule, pattern in _TOP_FOLDERS.items() if names and pattern.fullmatch(names[0])), None)


def by_text(entry: Entry, text: str) -> Rule | None:
    """The rule that leaves out a fetched page because of its text. Not for pages that an llms.txt lists."""
    if entry.reason in TRANSIENT | DEAD:
        return None
    path = parts(entry.url)[2]
    if not entry.text and _is_sign_in(entry):
        return "sign-in"
    is_download = entry.detail == formats.BINARY and not formats.for_file(path) and not formats.is_unconvertible(path)
    if entry.found and (is_download or sitemap.is_feed(text)):
        return "assets"
    if is_print(entry.url) and not entry.text:
        return "print-pages"
    rule = next((rule for rule, pattern in _LISTS.items() if pattern.search(page_key(entry.url))), None)
    if not rule or not entry.text:
        return rule
    unlinked = re.sub(r"\[[^\[\]]*\]\([^()]*\)", "", text)
    prose = body_words(unlinked[:SHORT_CHARACTERS])
    return rule if not prose or (prose < _FEW_WORDS and unlinked != text and kinds.is_link_list(text)) else None


def _is_sign_in(entry: Entry) -> bool:
    """Deeper in a site, such a name may be that of a page about signing in. So there the form must be on it."""
    path = "/" + page_key(entry.url).partition("/")[2]
    return bool(_SIGN_IN.fullmatch(path) or (entry.detail == LOGIN_FORM and _SIGN_IN.fullmatch(path, path.rindex("/"))))


def is_print(url: str) -> bool:
    return bool(_PRINT.search(f"{page_key(url)}?{parts(url)[3]}"))


def is_figure(path: str) -> bool:
    return path.lower().endswith(".pdf") and bool(_ASSET_FOLDER.search(path))


def in_repository(path: str) -> Rule | None:
    """The rule that leaves out a file. Inside a docs folder, names such as tests/ do not count."""
    docs = _DOCS_FOLDER.search(path)
    for rule, pattern in _FILES.items():
        match = pattern.search(path)
        if match and (not docs or match.start() < docs.start() or (rule == "dependencies" and path.endswith(".txt"))):
            return rule
    return None


def is_in_docs(path: str) -> bool:
    """Whether an HTML file is documentation. Outside a docs folder, or in a theme, it is a template or product code."""
    return bool(re.match(r"(?:docs?|documentation|manual)/", path)) and not re.search(
        r"/[_.]|/(?:overrides|templates?|themes?|layouts?|partials|includes|static|public|src)/", path
    )
