"""Finds the Markdown files of a Docsify site, whose pages are rendered from them by a script."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parity.model.addresses import parts, resolve, route_of
from parity.reader.discover.roots import as_folder

_SIDEBAR = "_sidebar.md"


@dataclass(frozen=True)
class DocsifySite:
    """`app` is the site's address, `base` the folder of its files, and `elsewhere` the files on other sites."""

    app: str
    base: str
    home: str
    menus: tuple[str, ...]
    elsewhere: tuple[str, ...]

    @property
    def starts(self) -> list[str]:
        return [resolve(self.base, name) for name in (self.home, *self.menus)]

    def files(self, page: str, targets: Iterable[str]) -> Iterator[str]:
        """The files that a page's links may mean. Links can be relative to the page or to `base`, so both are tried."""
        yield resolve(page, _SIDEBAR)
        for target in targets:
            path = route_of(target) or parts(target.removeprefix(self.app))[2]
            if "://" in target.removeprefix(self.app) or target.startswith("//"):
                yield resolve(page, target)
                continue
            if not re.search(r"\.\w{2,5}$", path):
                path = self.home if path in ("", "/") else f"{path}README.md" if path.endswith("/") else f"{path}.md"
            yield resolve(self.base, path.lstrip("/"))
            if not route_of(target) and not path.startswith("/") and path != self.home:
                yield resolve(page, path)


def docsify_site(html: str, url: str) -> DocsifySite | None:
    if "$docsify" not in html and not re.search(r"<script[^<>]*\bdocsify\b", html):
        return None

    def setting(name: str, default: str) -> str:
        given = re.search(rf"""\b{name}["']?\s*:\s*["']([^"']+)""", html)
        return given[1] if given else default

    aliases = re.search(r"\balias\s*:\s*\{([^{}]*)", html)
    return DocsifySite(
        as_folder(url),
        resolve(as_folder(url), setting("basePath", ".")).rstrip("/") + "/",
        setting("homepage", "README.md"),
        (setting("loadSidebar", _SIDEBAR), setting("loadNavbar", "_navbar.md"), setting("coverpage", "_coverpage.md")),
        tuple(re.findall(r"""["'](https?://[^"'$]+\.md)["']""", aliases[1] if aliases else "")),
    )
