"""Why a link was not read. The details are parity's own words: a manifest holds none of the peer's."""

from enum import StrEnum


class Reason(StrEnum):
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


# Why an entry is `outside`.
OTHER_SITE, OTHER_TREE, LARGE_FOLDER = "other-site", "other-tree", "large-folder"

DEAD = frozenset({Reason.NOT_FOUND, Reason.NOT_RECORDED, Reason.SOFT_NOT_FOUND, Reason.SENT_HOME})
TRANSIENT = frozenset({Reason.RATE_LIMITED, Reason.SERVER_ERROR, Reason.UNREACHABLE, Reason.TIMEOUT, Reason.CUT})


class Unreadable(Exception):
    """One address gave no page text. The read records it and goes on."""

    def __init__(self, reason: Reason, detail: str, *, retry_after: float | None = None) -> None:
        super().__init__(f"{reason}: {detail}")
        self.reason = reason
        self.detail = detail
        self.retry_after = retry_after
