"""When two addresses are the same page, and what a glob covers."""

import re
from functools import lru_cache
from urllib.parse import unquote

_PARTS = re.compile(r"(?:([a-z][a-z0-9+.-]*)://([^/?#]*))?([^?#]*)(?:\?([^#]*))?", re.I)
_TWIN_ENDING = re.compile(r"(?:/index)?(?:\.html?)?(?:\.mdx?)?/*$")


@lru_cache(maxsize=4096)
def parts(url: str) -> tuple[str, str, str, str]:
    """Scheme, host with port, path and query. Unlike `urlsplit` it takes any string."""
    match = _PARTS.match(url)
    assert match is not None
    scheme, host, path, query = match.groups("")
    return scheme.lower(), host.lower(), path, query


def origin(url: str) -> str:
    scheme, host, _, _ = parts(url)
    return f"{scheme}://{host}"


def is_web(url: str) -> bool:
    return parts(url)[0] in ("http", "https")


def page_key(url: str) -> str:
    """Equal for addresses that differ only by scheme, query, escaping or twin spelling."""
    _, host, path, _ = parts(url)
    return host + _TWIN_ENDING.sub("", unquote(path), count=1)


def folder_of(url: str) -> str:
    """The folder that holds a page, as `host/path/`."""
    key = page_key(url)
    return (key.rpartition("/")[0] or parts(url)[1]) + "/"


def top_folder(url: str) -> str:
    """Sites often route each top folder to another program. Empty for a page in the root."""
    return folder_of(url).split("/")[1]


@lru_cache(maxsize=1024)
def _glob(pattern: str) -> re.Pattern[str]:
    # Only `*` is special: `?` and brackets are common in addresses.
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", unquote(pattern)))), re.S)


def covers(pattern: str, url: str) -> bool:
    """Whether an address or glob names this page: whole, without the scheme, or by path alone."""
    scheme, host, _, _ = parts(url)
    whole = unquote(url)
    hosted = whole[len(scheme) + 3 :] if scheme else whole
    return any(map(_glob(pattern).fullmatch, (whole, hosted, hosted[len(host) :])))
