"""What a body really is, judged from the body alone: a page, or a stand-in for one."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.model.failures import Reason, Unreadable
from parity.text import formats
from parity.text.decoding import decode
from parity.text.formats.interface import Document

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\W_]+")
_NOT_BODY = re.compile(
    r"\A---\n.*?\n---|<!--.*?-->|^#{1,6} [^\n]*|^[^\n]+\n=+$"
    r"|^>[^\n]*(?:llms\.txt[^\n]*(?:\n>[^\n]*)*|Documentation Index)"
    r"|^[^\n]*\]\([^)\n]*llms\.txt\)[^\n]*|\]\([^)\n]*\)|</?\w[^>\n]*>|^import [^\n]+ from [^\n]+"
    r"|^\W*(?:skip to [\w ]*content|was this [\w ]*helpful|edit this page|(?:we|this site) uses? cookies)[^\n]*",
    re.M | re.S | re.I,
)
_MOUNT = "div[id], app-root, redoc, [data-reactroot], [class*=skeleton], [class*=spinner]"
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
    r"(?:sign|log) ?in (?:to (?:continue|view|read|access) ?(?:this|\W*$)|required)"
    r"|must be (?:signed|logged) in to view",
    re.I | re.M,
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
    r"\W*(?:50\d\W*)?(?:internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out"
    r"|something went wrong|(?:down for|under) maintenance|too many requests)\W*",
    re.I,
)
_ERROR_DATA = re.compile(r'\s*(?:\{.*"(?:errors?|message|detail)"\s*:.*\}\s*$|(?:<\?xml[^>]*>\s*)?<Error>)', re.S)
# Stand-ins are short. Longer text is taken as a page, unless it looks like the site's own miss.
_SHORT_CHARACTERS = 6000


def refresh_target(body: bytes) -> str:
    """Where a `<meta http-equiv=refresh>` leads, if anywhere."""
    if b"<" not in body[:200] or not re.search(rb"(?i)http-equiv\W+refresh", body):
        return ""
    text = decode(body) or ""
    for meta in (
        LexborHTMLParser(text).css("meta[http-equiv=refresh i]") if formats.named("html").recognises(text) else ()
    ):
        match = re.match(
            r"""\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", meta.attributes.get("content") or "", re.I
        )
        # A long delay is a session time-out, not a move.
        if match and len(match[1].partition(".")[0]) <= 2 and not (meta.parent and meta.parent.tag == "noscript"):
            return match[2]
    return ""


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def title(text: str) -> str:
    heading = re.search(r"^#{1,2} (.*)", text, re.M)
    return heading[1] if heading else text.strip().partition("\n")[0]


def vet(source: str, document: Document, *, redirected: bool = False) -> None:
    """Raises unless the document is a page. `source` is the text as it was served."""
    if document.html and "<html" in source[:2000].lower() and _ends_inside_content(source):
        raise Unreadable(Reason.CUT, "the HTML ends early")
    if len(document.text) > _SHORT_CHARACTERS:
        return
    size = len(words(_NOT_BODY.sub(" ", document.text)))
    heading = title(document.text)
    if document.html:
        _vet_html(LexborHTMLParser(source), document.text, size, redirected)
    if size < (60 if document.html else 25) and _CHALLENGE.search(document.text):
        raise Unreadable(Reason.BLOCKED, "a check for bots stands in its place")
    if size < 25 and _SIGN_IN.search(document.text):
        raise Unreadable(Reason.NEEDS_LOGIN, "it asks for a login")
    if _MISSING_TITLE.fullmatch(heading) and (size < 20 or (size < 120 and _APOLOGY.search(document.text))):
        raise Unreadable(Reason.SOFT_NOT_FOUND, "HTTP 200, but the body says that there is no such page")
    if size < 25 and _OUTAGE_TITLE.fullmatch(heading):
        raise Unreadable(Reason.SERVER_ERROR, "HTTP 200, but the body is an error message")
    if size < 30 and _ERROR_DATA.match(source):
        raise Unreadable(Reason.SOFT_NOT_FOUND, "HTTP 200, but the body is an error message")
    if not size:
        raise Unreadable(Reason.EMPTY, "no text beyond a title")


def _ends_inside_content(source: str) -> bool:
    """A body with no stated length can be cut unnoticed. These elements must be closed, so HTML shows it."""
    return "</html>" not in source[-2000:] and any(
        source.rfind(f"<{tag}") > source.rfind(f"</{tag}>") for tag in ("main", "article")
    )


def _vet_html(tree: LexborHTMLParser, text: str, size: int, redirected: bool) -> None:
    has_content = tree.css_first("article, main") is not None
    if tree.css_first("input[type=password i]") and size < (150 if redirected else 20 if has_content else 60):
        raise Unreadable(Reason.NEEDS_LOGIN, "a login form stands in its place")
    named = tree.css_first("title")
    widget = tree.css_first(_CHALLENGE_WIDGET) and size < (8 if has_content else 20)
    if widget or (size < 300 and named and _CHALLENGE.search(named.text())):
        raise Unreadable(Reason.BLOCKED, "a check for bots stands in its place")
    if scripts := tree.css("script"):
        unmounted = size < (8 if has_content else 30) and any(_is_blank(node) for node in tree.css(_MOUNT))
        leaving = size < 20 and any(
            re.search(r"location(?:\.href)? ?=|location\.replace", node.text()) for node in scripts
        )
        if not size or unmounted or leaving or (size < 20 and _WAITING.search(text)):
            raise Unreadable(Reason.APP_SHELL, "a script draws the page; the HTML holds no text")


def _is_blank(node: LexborNode) -> bool:
    return len(words(node.text(separator=" "))) < 3
