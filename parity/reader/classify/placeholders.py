"""Tells a real page from a placeholder, such as a login form, an error page or a consent form."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.formats.interface import Document
from parity.model.addresses import parts
from parity.model.unread import Reason, Unreadable

_CONSENT = re.compile(r"cookie|consent|gdpr|\bcmp\b|onetrust|didomi|privacy", re.I)
_OTHER_PURPOSE = re.compile(r"feedback|helpful|rating|search|theme|copy|run\b", re.I)
_BUTTONS = "button, input[type=submit i], input[type=button i], [role=button]"
_FIELDS = "textarea, input:not([type]), input[type=text i], input[type=search i], input[type=email i]"
# A real page has more links than this, because it has a menu.
_FEW_LINKS = 8
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\W_]+")
_NOT_BODY = re.compile(
    r"\A---\n.*?\n---|<!--.*?(?:-->|\Z)|^#{1,6} [^\n]*|^[^\n]+\n=+$"
    r"|^>[^\n]*(?:llms\.txt[^\n]*(?:\n>[^\n]*)*|Documentation Index)"
    r"|^(?=[^\n]*llms\.txt\))[^\n]*|\]\([^()\n]*\)|</?\w[^<>\n]*>|^import [^\n]+ from [^\n]+"
    r"|^[^\w\n]*(?:skip to [\w ]*content|was this [\w ]*helpful|edit this page|(?:we|this site) uses? cookies)[^\n]*",
    re.M | re.S | re.I,
)
_MOUNT = "div[id], app-root, redoc, [data-reactroot], [class*=skeleton], [class*=spinner]"
_HIDDEN = "[hidden], [style*='display:none' i], [style*='display: none' i]"
_WIDGET = re.compile(
    r"search|nav|menu|toc|sidebar|footer|header|banner|modal|toast|comment|feedback|chat|\bads?\b", re.I
)
_SCRIPTS = re.compile(
    r"^[ \t]*<script\b(?:[^<]|<(?!/?script))*+</script>|^```json\n\s*\[?\s*\{\s*\"@context\"[^`]*+```", re.M
)
_JSON_LD = re.compile(r'^\[?\{\s*"@context".*(?:\n[ \t}\]"].*)*', re.M)
_REQUEST = re.compile(r"enable|turn on|aktiv|activ|please|disabled|this (?:site|app|page)|\.\.\.|…", re.I)
_CHALLENGE_WIDGET = "[class*=captcha], [id*=captcha], .cf-turnstile, [id^=challenge-], [src*=challenge], [id^=cf-]"
_WAITING = re.compile(
    r"(?:enable|turn on|requires?|needs?|aktivier\w+|activ\w+) \w* ?javascript"
    r"|javascript (?:is )?(?:required|disabled|aktivier)"
    r"|^(?:loading|please wait|redirecting|wird geladen|chargement|cargando|carregando|読み込み中|加载中)"
    r"|\A[^\n]{0,30}(?:\.\.\.|…)\s*\Z",
    re.I | re.M,
)
_CHALLENGE = re.compile(
    r"not an? (?:ro)?bot|are you an? (?:ro)?bot|(?:you are|you're) (?:a )?human|checking (?:your browser|if the site)"
    r"|^\W*just a moment|unusual traffic|requested url was rejected|incident id|security checkpoint"
    r"|^\W*(?:access denied|attention required|request blocked|security check\w*)\W*$"
    r"|kein (?:ro)?bot|ein mensch|pas un robot|êtes (?:un )?humain|no (?:eres|soy|es) un (?:ro)?bot|eres humano"
    r"|não é um robô|не робот|ロボットでは|人間であること|不是机器人|人机验证|로봇이 아",
    re.I | re.M,
)
_SIGN_IN = re.compile(
    r"(?:sign|log) ?in (?:to (?:continue|view|read|access|see) ?(?:this|\W*$)|required)"
    r"|must be (?:signed|logged) in to view",
    re.I | re.M,
)
# The last line of a page that shows only its opening.
_TEASER = re.compile(
    r"\W*(?:please )?(?:(?:sign|log) ?in|subscribe)\b.{0,60}?"
    r"\bto (?:(?:continue|keep) reading|(?:read|see|view) the (?:rest|full))",
    re.I,
)
_MISSING = (
    r"(?:page |file |document |content )?not found"
    r"|(?:this )?page (?:does not|doesn't|could not be|cannot be) (?:exist|found)"
    r"|(?:seite )?nicht gefunden|page (?:introuvable|non trouvée)|página (?:no|não) encontrada|pagina non trovata"
    r"|pagina niet gevonden|страница не найдена|ページが見つかりません(?:でした)?"
    r"|页面(?:未找到|不存在)|找不到页面"
    r"|페이지를 찾을 수 없습니다"
)
_MISSING_TITLE = re.compile(
    rf"\W*(?:(?:oops|sorry|error|fehler)\W*)?(?:404|(?:404\W*)?(?:{_MISSING})(?:\W*404)?)\W*", re.I
)
_APOLOGY = re.compile(
    r"sorry|oops|looking for|(?:page|url)\b[^\n]{0,120}(?:you requested|not exist|(?:n't|not) (?:be )?found)"
    r"|(?:could|can)(?:n't| ?not) find|(?:go|back|return) (?:to )?(?:the )?home",
    re.I,
)
_OUTAGE_TITLE = re.compile(
    r"\W*(?:(?:http|error|code|5\d\d|429)\W*)*"
    r"(?:internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out"
    r"|something went wrong|(?:down for|under) maintenance|too many requests)(?:\W*(?:error|code|5\d\d|429))*\W*",
    re.I,
)
_ERROR_DATA = re.compile(r'\s*(?:\{.*"(?:errors?|message|detail)"\s*:.*\}\s*$|(?:<\?xml[^>]*>\s*)?<Error>)', re.S)
# Placeholders are short. Longer text counts as a page, unless it resembles the site's "not found" page.
SHORT_CHARACTERS = 6000
LOGIN_FORM = "a login form stands in its place"


class OnlyTitle(Unreadable):
    """The page has only a title. It is accepted as a section's page, unless another spelling has more text."""


class ErrorTitle(Unreadable):
    """The title is an error message. The page is rejected, unless it documents that error."""


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def title(text: str) -> str:
    heading = re.search(r"^#{1,2} (.*)", text, re.M)
    return heading[1] if heading else text.strip().partition("\n")[0]


def body_words(text: str) -> int:
    """The number of words, without titles, banners and markup."""
    return len(words(_NOT_BODY.sub(" ", text)))


def check_page(source: str, document: Document, *, redirected: bool = False) -> None:
    """Raises if the document is a placeholder. `source` is the text as it was served."""
    if document.html and "<html" in source[:2000].lower() and _ends_inside_content(source):
        raise Unreadable(Reason.CUT, "the HTML ends early")
    opening = document.text[:SHORT_CHARACTERS]
    scripted = not document.html and ("<script" in opening or '"@context"' in opening)
    text = _JSON_LD.sub("", _SCRIPTS.sub("", document.text)) if scripted else document.text
    if len(text) > SHORT_CHARACTERS:
        return
    size, heading = body_words(text), title(text)
    if document.html:
        _check_html(LexborHTMLParser(source), text, size, redirected)
    elif (not size and text != document.text) or (size < 25 and _is_only_waiting(text)):
        raise Unreadable(Reason.APP_SHELL, "a script draws the page; the Markdown holds no text")
    if size < (60 if document.html else 25) and _CHALLENGE.search(text):
        raise Unreadable(Reason.BLOCKED, "a check for bots stands in its place")
    if (size < 25 and _SIGN_IN.search(text)) or _TEASER.match(text.rstrip().rpartition("\n")[2]):
        raise Unreadable(Reason.NEEDS_LOGIN, "it asks for a login")
    if _MISSING_TITLE.fullmatch(heading) and (size < 20 or (size < 120 and _APOLOGY.search(text))):
        raise ErrorTitle(Reason.SOFT_NOT_FOUND, "HTTP 200, but the body says that there is no such page")
    if size < 120 and _OUTAGE_TITLE.fullmatch(heading):
        raise ErrorTitle(Reason.SERVER_ERROR, "HTTP 200, but the body is an error message")
    if size < 30 and _ERROR_DATA.match(source):
        raise Unreadable(Reason.SOFT_NOT_FOUND, "HTTP 200, but the body is an error message")
    if not size and not document.frames:
        needs_script = re.search(r"<[A-Z]|^import ", text, re.M)
        titled = re.search(r"^(?:#{1,6} |title:)|\]\(|\n=+$", text, re.M)
        raise (OnlyTitle if titled and not needs_script else Unreadable)(Reason.EMPTY, "no text beyond a title")


def explains_error(url: str, text: str) -> bool:
    """Whether a page whose title is an error message documents that error.

    Ask only on a site that answers a missing page with an error status. There, a page titled 404 is about that status.
    Otherwise its address must name the error. A folder of errors is enough only if the page does not apologise,
    because a page in that folder can be missing too.
    """
    heading, address = set(words(title(text))), set(words(parts(url)[2]))
    codes = set(filter(str.isdecimal, heading))
    named = codes & {*address, "404"} or set() < heading - codes - {"page"} <= address
    hinted = address & {"error", "errors", "status", "troubleshooting", "codes"}
    return body_words(text) >= 4 and bool(named or (hinted and not _APOLOGY.search(text)))


def became_error(before: str, now: str) -> bool:
    """Whether a page has lost its own title to an error message. Then it does not document that error."""

    def is_error(text: str) -> bool:
        return bool(_OUTAGE_TITLE.fullmatch(title(text)) or _MISSING_TITLE.fullmatch(title(text)))

    return len(now) <= SHORT_CHARACTERS and is_error(now) and bool(before) and not is_error(before)


def _is_only_waiting(text: str) -> bool:
    """Whether every sentence asks the user to wait or to enable JavaScript. A real page may have one such sentence."""
    sentences = [part for part in re.split(r"(?<=[.!])\s|\n", _NOT_BODY.sub(" ", text)) if part.strip()]
    return bool(sentences) and all(_WAITING.search(part.strip()) and _REQUEST.search(part) for part in sentences)


def _ends_inside_content(source: str) -> bool:
    """Detects a truncated body that had no Content-Length, by an unclosed <main> or <article>."""
    return "</html>" not in source[-2000:] and any(
        source.rfind(f"<{tag}") > source.rfind(f"</{tag}>") for tag in ("main", "article")
    )


def _check_html(tree: LexborHTMLParser, text: str, size: int, redirected: bool) -> None:
    has_content = tree.css_first("article, main") is not None
    if tree.css_first("input[type=password i]") and size < (150 if redirected else 20 if has_content else 60):
        raise Unreadable(Reason.NEEDS_LOGIN, "it redirects to a login form" if redirected else LOGIN_FORM)
    named = tree.css_first("title")
    widget = tree.css_first(_CHALLENGE_WIDGET) and size < (8 if has_content else 20)
    if widget or (size < 300 and named and _CHALLENGE.search(named.text())):
        raise Unreadable(Reason.BLOCKED, "a check for bots stands in its place")
    if size < 300 and _is_consent_form(tree):
        raise Unreadable(Reason.BLOCKED, "a consent form stands in its place")
    if scripts := tree.css("script"):
        content = tree.css_first("article, main")
        titled = content is not None and content.css_first("h1, h2, h3, h4") is not None
        # If the content has a title, an empty box outside it belongs to some widget.
        mounts = (content if content and titled else tree).css(_MOUNT)
        unmounted = size < (8 if has_content else 30) and any(map(_awaits_content, mounts))
        redirects = size < 20 and any(
            re.search(r"location(?:\.href)? ?=|location\.replace", node.text()) for node in scripts
        )
        if not (size or titled) or unmounted or (redirects and not titled) or (size < 20 and _WAITING.search(text)):
            raise Unreadable(Reason.APP_SHELL, "a script draws the page; the HTML holds no text")


def _awaits_content(node: LexborNode) -> bool:
    names = f"{node.id or ''} {node.attributes.get('class') or ''}"
    is_empty = len(words(node.text(separator=" "))) < 3 and not node.css_first("h1, h2, h3, h4, pre, img")
    return is_empty and not _WIDGET.search(names) and node not in node.css(_HIDDEN)


def _is_consent_form(tree: LexborHTMLParser) -> bool:
    """Whether the page is only a button to click and the words around it."""
    for button in tree.css(_BUTTONS)[:20]:
        around = _ancestors(button)
        form = next((node for node in around if node.tag == "form"), None)
        named = [node for node in (button, *around) if _CONSENT.search(_attribute_text(node))]
        if form and (form.css_first(_FIELDS) or (not named and _OTHER_PURPOSE.search(form.html or ""))):
            continue
        if _is_whole_page(tree, around, named[-1] if named else None, form):
            return True
    return False


def _is_whole_page(
    tree: LexborHTMLParser, around: list[LexborNode], box: LexborNode | None, form: LexborNode | None
) -> bool:
    content = tree.css_first("main, article")
    if tree.css_first("pre, code") or (content and content not in around and content.text().strip()):
        return False
    text = " ".join(node.text() for node in tree.css("h1, h2, p"))
    if box:
        # It is only a banner if the page behind it has its own title, on another subject.
        beside = [node for node in tree.css("h1, h2, p") if box not in _ancestors(node)]
        titled = any(node.tag != "p" for node in beside)
        return not titled or box is form or bool(_CONSENT.search(" ".join(node.text() for node in beside)))
    return len(tree.css("a[href]")) < _FEW_LINKS and bool(form or _CONSENT.search(text))


def _ancestors(node: LexborNode) -> list[LexborNode]:
    found: list[LexborNode] = []
    while (parent := node.parent) and parent.tag not in ("body", "html") and len(found) < 50:
        found.append(node := parent)
    return found


def _attribute_text(node: LexborNode) -> str:
    return " ".join(node.attributes.get(name) or "" for name in ("id", "class", "action", "name", "aria-label"))
