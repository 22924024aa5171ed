"""The reasons why a page was not read: it failed, it is outside the scope, or a built-in rule excluded it."""

from enum import StrEnum
from typing import Literal

# Why an entry is `outside`.
OTHER_SITE, OTHER_TREE, LARGE_FOLDER = "other-site", "other-tree", "large-folder"
Rule = Literal[
    "chat",
    "social",
    "video",
    "search-pages",
    "tag-pages",
    "print-pages",
    "bundles",
    "blog",
    "careers",
    "legal",
    "translations",
    "other-versions",
    "tests",
    "dependencies",
    "contributor-files",
    "assets",
    "source-listings",
    "sign-in",
    "other-spellings",
]
REASONS: dict[Rule, str] = {
    "chat": "An invitation to a chat.",
    "social": "A page on a social site.",
    "video": "A video or a podcast.",
    "search-pages": "The site's search page.",
    "tag-pages": "A list of pages by tag.",
    "print-pages": "A version for printing of pages that were read.",
    "bundles": "A file that joins the pages into one, and that no index lists.",
    "blog": "The site's blog, which its index does not list.",
    "careers": "The site's job pages, which its index does not list.",
    "legal": "The site's legal pages, which its index does not list.",
    "translations": "A translation of a page that was read.",
    "other-versions": "Another version of a page that was read.",
    "tests": "A file among the repository's tests.",
    "dependencies": "A list or a copy of the repository's dependencies.",
    "contributor-files": "A file for the repository's contributors.",
    "assets": "A picture, a style sheet, a feed or a download.",
    "source-listings": "The source of a page or of a module, as Sphinx publishes it.",
    "sign-in": "The site's page for signing in.",
    "other-spellings": "Another spelling of a page's address, such as /a for /a.md. Samples led to no other page.",
}


class Reason(StrEnum):
    """Why reading a page failed."""

    MALFORMED = "malformed"
    NOT_FOUND = "not-found"
    NOT_RECORDED = "not-recorded"
    SOFT_NOT_FOUND = "soft-not-found"
    SENT_HOME = "sent-home"
    APP_SHELL = "app-shell"
    EMPTY = "empty"
    PARTIAL = "partial"
    NOT_TEXT = "not-text"
    BLOCKED = "blocked"
    NEEDS_LOGIN = "needs-login"
    ROBOTS = "robots"
    PRIVATE_ADDRESS = "private-address"
    RATE_LIMITED = "rate-limited"
    SERVER_ERROR = "server-error"
    HTTP_ERROR = "http-error"
    UNREACHABLE = "unreachable"
    TLS = "tls"
    TIMEOUT = "timeout"
    CUT = "cut"
    REDIRECT_LOOP = "redirect-loop"
    TOO_LARGE = "too-large"
    TOO_COMPLEX = "too-complex"
    DEPTH_LIMIT = "depth-limit"
    PAGE_LIMIT = "page-limit"
    ENDLESS = "endless"
    BAD_INDEX = "bad-index"
    EXCLUSION_LIFTED = "exclusion-lifted"


DEAD = frozenset({Reason.NOT_FOUND, Reason.NOT_RECORDED, Reason.SOFT_NOT_FOUND, Reason.SENT_HOME})
TRANSIENT = frozenset({Reason.RATE_LIMITED, Reason.SERVER_ERROR, Reason.UNREACHABLE, Reason.TIMEOUT, Reason.CUT})


class Unreadable(Exception):
    """An address gave no text. The read records this and continues.

    `detail` must be in parity's own words: it goes into the manifest, which holds none of the peer's text.
    """

    def __init__(self, reason: Reason, detail: str, *, retry_after: float | None = None) -> None:
        super().__init__(f"{reason}: {detail}")
        self.reason = reason
        self.detail = detail
        self.retry_after = retry_after
