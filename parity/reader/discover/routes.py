"""Sites such as Docsify's, whose script draws Markdown files that lie beside it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parity.model.addresses import parts, resolve, route_of
from parity.reader.discover.roots import as_folder

_SIDEBAR = "_sidebar.md"


@dataclass(frozen=True)
class Routes:
    """`base` is the folder of the files, and `elsewhere` the pages that the settings take from other addresses."""

    app: str
    base: str
    home: str
    menus: tuple[str, ...]
    elsewhere: tuple[str, ...]

    @property
    def starts(self) -> list[str]:
        return [resolve(self.base, name) for name in (self.home, *self.menus)]

    def files(self, page: str, targets: Iterable[str]) -> Iterator[str]:
        """The files that a page's links may mean. A setting decides whether they start from the page or the base."""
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


def routes_of(html: str, url: str) -> Routes | None:
    if "$docsify" not in html and not re.search(r"<script[^<>]*\bdocsify\b", html):
        return None

    def setting(name: str, default: str) -> str:
        given = re.search(rf"""\b{name}["']?\s*:\s*["']([^"']+)""", html)
        return given[1] if given else default

    aliases = re.search(r"\balias\s*:\s*\{([^{}]*)", html)
    return Routes(
        as_folder(url),
        resolve(as_folder(url), setting("basePath", ".")).rstrip("/") + "/",
        setting("homepage", "README.md"),
        (setting("loadSidebar", _SIDEBAR), setting("loadNavbar", "_navbar.md"), setting("coverpage", "_coverpage.md")),
        tuple(re.findall(r"""["'](https?://[^"'$]+\.md)["']""", aliases[1] if aliases else "")),
    )
