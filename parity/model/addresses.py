"""Parses, compares and resolves web addresses, and matches them against globs."""

import re
from functools import lru_cache
from urllib.parse import unquote, urljoin

_PARTS = re.compile(r"(?:([a-z][a-z0-9+.-]*)://([^/?#]*))?([^?#]*)(?:\?([^#]*))?", re.I)
_PAGE_ENDINGS = ((".md", ".mdx"), (".htm", ".html"), ("/index",))
_ROUTE = re.compile(r"#!?/([^?#]*)")
_GIT_REF = re.compile(r"(?<=/blob/)[^/]+(?=/.)")


@lru_cache(maxsize=4096)
def parts(url: str) -> tuple[str, str, str, str]:
    """Returns the scheme, host with port, path and query. Unlike `urlsplit`, it accepts any string."""
    match = _PARTS.match(url)
    assert match is not None
    scheme, host, path, query = match.groups("")
    return scheme.lower(), host.lower(), path, query


def origin(url: str) -> str:
    scheme, host, _, _ = parts(url)
    return f"{scheme}://{host}"


def is_web(url: str) -> bool:
    return parts(url)[0] in ("http", "https")


def route_of(url: str) -> str:
    """Returns `start` for an address such as /docs/#/start, and nothing for an ordinary fragment."""
    route = _ROUTE.search(url) if "#" in url else None
    return route[1] if route else ""


def stem_of(path: str) -> str:
    """Strips the endings in which the Markdown and HTML versions of a page differ, at most one of each kind."""
    for endings in _PAGE_ENDINGS:
        path = path.removesuffix(next(filter(path.endswith, endings), ""))
    return path


def page_key(url: str, *, any_ref: bool = True) -> str:
    """Returns a key that ignores the scheme, the query, escaping and endings such as `.md`.

    With `any_ref` it also ignores the git ref in a forge's address. A web site may have a folder named `blob` too.
    """
    _, host, path, _ = parts(url)
    if route := route_of(url):
        path = f"{stem_of(path.rstrip('/'))}/{route}"
    if any_ref and "/blob/" in path:
        path = _GIT_REF.sub("HEAD", path, count=1)
    return host + stem_of(unquote(path).rstrip("/"))


def folder_of(url: str) -> str:
    """Returns the folder that holds a page, as `host/path/`."""
    key = page_key(url)
    return (key.rpartition("/")[0] or parts(url)[1]) + "/"


def top_folder(url: str) -> str:
    """Returns the first folder of the path, if any. Sites often serve each one with a different program."""
    return folder_of(url).split("/")[1]


@lru_cache(maxsize=1024)
def _compile_glob(pattern: str) -> re.Pattern[str]:
    # Only `*` is special: `?` and brackets are common in addresses.
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", unquote(pattern)))), re.S)


def covers(pattern: str, url: str) -> bool:
    """Whether an address or glob matches the page's full address, its address without the scheme, or its path."""
    scheme, host, _, _ = parts(url)
    whole = unquote(url)
    if host and whole.endswith(host) and pattern.endswith("/*"):
        whole += "/"
    without_scheme = whole[len(scheme) + 3 :] if scheme else whole
    return any(map(_compile_glob(pattern).fullmatch, (whole, without_scheme, without_scheme[len(host) :])))


def resolve(base: str, target: str) -> str:
    """Returns the absolute address, with no fragment except a route. A malformed one is returned as it is."""
    target = target.strip()
    if target.startswith("/") and "/." not in target and not target.startswith("//"):
        target = origin(base) + target
    try:
        url = target if target.startswith(("https://", "http://")) else urljoin(base, target)
    except ValueError:
        return target
    page = url.partition("#")[0]
    return f"{page}#{'!' if '#!' in url else ''}/{route}" if (route := route_of(url)) else page


def under_base(base: str, target: str) -> str:
    """Resolves a link against a page's `<base href>`, which may itself be relative to the page."""
    if not target or target.startswith("#") or re.match(r"[a-z][a-z0-9+.-]*:|//", target, re.I):
        return target
    if is_web(base) or base.startswith("//"):
        return resolve(base, target) if is_web(base) else resolve(f"https:{base}", target).removeprefix("https:")
    folder = f"{base}/" if base.rpartition("/")[2] in (".", "..") else base[: base.rfind("/") + 1]
    return target if target.startswith("/") else folder + target
