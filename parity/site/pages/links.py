"""Links to other sites. Each URL is already escaped, or is empty if it is not safe to link to."""

import re
from urllib.parse import quote

from parity.escaping import at_text, href
from parity.model.addresses import is_web, parts, route_of
from parity.model.forge_pages import viewable
from parity.model.matrix import MatrixPeer, MatrixRow
from parity.site.pages.blocks import Link

_TRACKER = re.compile(r"/(issues|work_items)(?:/new(?:/choose)?)?/*$")
_REPOSITORY = re.compile(r"(https?://(?:www\.)?(?:github\.com|codeberg\.org|bitbucket\.org)/[^/]+/[^/]+?)(?:\.git)?/*")
_GITLAB_REPOSITORY = re.compile(r"(https?://(?:www\.)?gitlab\.[^/]+(?:/(?!-/)[^/]+){2,}?)(?:\.git)?/*")


def source(peer: MatrixPeer | None, page: str, text: str = "", address: str = "") -> Link:
    """A link to this text on a peer's page. It uses the URL that answered, since the listed URL may not exist."""
    address = address or (peer.answered.get(page, page) if peer else page)
    address = viewable(page if route_of(page) else address, [item.url for item in peer.sources] if peer else ())
    return Link(address, href(at_text(address, text)))


def witness(row: MatrixRow, test: str, source_url: str) -> Link:
    """A link to a test's file. It needs `source_url`, since a relative path breaks once the site is published."""
    path = test.partition("::")[0]
    is_file = path.endswith(".py") or ("/" in path and " " not in path)
    if row.witness == "missing" or not is_file or path.startswith("/") or not is_web(source_url):
        return Link(test, "")
    return Link(test, f"{href(source_url.rstrip('/'))}/{quote(path, errors='replace')}")


def _new_issue(address: str) -> str:
    """The form for a new issue, if this is a repository or its list of issues."""
    if _TRACKER.search(address):
        return _TRACKER.sub(r"/\1/new", address)
    if repository := _REPOSITORY.fullmatch(address):
        return f"{repository[1]}/issues/new"
    repository = _GITLAB_REPOSITORY.fullmatch(address)
    return f"{repository[1]}/-/issues/new" if repository else address


class CorrectionLinks:
    """Makes links that open a prefilled issue or email."""

    def __init__(self, address: str) -> None:
        scheme, _, rest = address.partition(":")
        if scheme.lower() == "mailto":
            address, keys = f"mailto:{quote(rest, safe='%@,?=&+', errors='replace')}", ("subject", "body")
        else:
            base, mark, query = address.partition("#")[0].partition("?")
            base = _new_issue(base)
            is_gitlab = bool(re.search("/-/(?:issues|work_items)", parts(base)[2]))
            address = href(base + mark + query)
            keys = ("issue%5Btitle%5D", "issue%5Bdescription%5D") if is_gitlab else ("title", "body")
        # `href` has escaped the braces of the project's own {title} and {body} placeholders.
        if address and "%7Btitle%7D" not in address and "%7Bbody%7D" not in address:
            address += f"{'&' if '?' in address else '?'}{keys[0]}=%7Btitle%7D&{keys[1]}=%7Bbody%7D"
        self._pattern = address.replace("%7Btitle%7D", "{0}").replace("%7Bbody%7D", "{1}")

    def __bool__(self) -> bool:
        return bool(self._pattern)

    def address(self, title: str, lines: list[str]) -> str:
        return self._pattern.format(*(quote(text, safe="", errors="replace") for text in (title, "\r\n".join(lines))))
