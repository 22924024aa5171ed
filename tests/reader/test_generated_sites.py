"""No page of a generated site is lost in silence. To try more sites, set FUZZ to their number."""

import os
import random
from urllib.parse import quote, unquote

import pytest

from parity.model.addresses import covers
from tests.support.server import Answer, redirect
from tests.support.sites import html, prose, sitemap

FOLDERS = ["", "guide/", "guide/deep/", "api/", "v1/", "v2/", "v2/guide/", "next/", "de/", "it/", "blob/x/", "blob/y/"]
NAMES = ["a", "b", "c.html", "d.md", "e/", "next.js", "pom.xml", "$undo", "{id}", "a b", "é", "x.map", "y.css", "login"]
NAMES += ["e", "e.html", "e/index.html", "e.md"]
QUERIES = ["", "", "", "?source=mysql", "?source=pg", "?v=2", "?ref=x&h=1"]
LOGIN = html('<h1>Sign in</h1><form><input type="password"></form>')


class GeneratedSite:
    """Every page is reached, from an index or from a page before it. Most have a word that no other page has."""

    def __init__(self, site, chance):
        self._site, self._chance = site, chance
        paths = (f"/docs/{chance.choice(FOLDERS)}{chance.choice(NAMES)}{chance.choice(QUERIES)}" for _ in range(14))
        paths = list(dict.fromkeys(paths))
        # The same name in other folders makes versions and translations.
        paths += [path.replace("/docs/", f"/docs/{chance.choice(['v2', 'de'])}/") for path in paths[:5]]
        self.paths = ["/docs/", *dict.fromkeys(paths)]
        self.words = {path: f"zq{number:03}x" for number, path in enumerate(self.paths) if chance.random() < 0.7}
        self.referrers, self.addresses = {}, {}
        self._links = {path: [] for path in (*self.paths, "llms", "nested", "sitemap", "feed")}
        indexes = chance.sample(["llms", "nested", "sitemap", "feed"], chance.randrange(5))
        for number, path in enumerate(self.paths[1:], 1):
            referrer = self.referrers[path] = chance.choice([*indexes, *self.paths[:number][-4:]])
            self.addresses[path] = self._address(path, number)
            self._links[referrer].append(self.addresses[path])
        site.pages |= {path: self._page(path) for path in self.paths}
        self._write_indexes()

    def _address(self, path, number):
        address = quote(path, safe="/?=&${}")
        if self._chance.random() < 0.15:
            self._site.pages[f"/docs/old-{number}"] = redirect(address)
            return f"/docs/old-{number}"
        return address

    def _page(self, path):
        chance, name = self._chance, path.partition("?")[0].rstrip("/").rpartition("/")[2]
        if path != "/docs/" and chance.random() < 0.02:
            return chance.choice([Answer("", 401), LOGIN])
        own = f"It has a {self.words[path]} too." if path in self.words else ""
        if chance.random() < 0.4:
            return f"# {name}\n\n{prose(name)}\n\n{own}\n\n" + "".join(f"- [More]({to})\n" for to in self._links[path])
        menu = "".join(f'<a href="{to}">More</a>' for to in self._links[path])
        main, place = f"<h1>{name}</h1><p>{prose(name)}</p>", chance.choice(["p", "aside", "header", "footer"])
        return html(f"<nav>{menu}</nav><main>{main}</main><{place}>{own}</{place}>")

    def _write_indexes(self):
        site, links = self._site, self._links
        if links["nested"]:
            links["llms"].append("/docs/more/llms.txt")
        for name, path in (("llms", "/docs/llms.txt"), ("nested", "/docs/more/llms.txt")):
            if links[name]:
                site.pages[path] = "".join(f"- [Page]({to})\n" for to in links[name])
        full = {name: [site.url + to.replace("&", "&amp;") for to in links[name]] for name in ("sitemap", "feed")}
        if full["sitemap"]:
            site.pages["/sitemap.xml"] = sitemap(*full["sitemap"])
        items = "".join(f"<item><link>{url}</link></item>" for url in full["feed"])
        site.pages |= {"/feed": f"<rss><channel>{items}</channel></rss>", "/robots.txt": f"Sitemap: {site.url}/feed\n"}

    def route_to(self, path):
        """The addresses by which the page, and the pages that lead to it, are linked."""
        if path not in self.referrers:
            return [path]
        return [path, unquote(self.addresses[path]), *self.route_to(self.referrers[path])]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ", 20))))
def test_every_page_is_searched_or_named(reading, serve, seed):
    site = serve({})
    generated = GeneratedSite(site, random.Random(seed))
    reading(site, "/docs/")
    named = [unquote(page.url) for page in reading.last.pages if page.state != "read"]
    for path, word in generated.words.items():
        is_named = any(covers(url, site.url + step) for step in generated.route_to(path) for url in named)
        assert reading.hits(word) or is_named, path
