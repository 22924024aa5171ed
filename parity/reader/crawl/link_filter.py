"""Decides which links a crawl fetches, and makes the entries of the others."""

from parity.model.addresses import parts
from parity.model.peers import Peer
from parity.model.settings import Limits
from parity.model.snapshot import Entry
from parity.model.unread import OTHER_SITE, Reason, Rule
from parity.reader import sources
from parity.reader.classify import left_out
from parity.reader.scope import PeerHosts, Scope, has_web_host


class LinkFilter:
    """No built-in rule leaves out the `exempt` pages: the pages that an llms.txt lists, and the sources themselves."""

    def __init__(self, peer: Peer, addresses: list[str], sites: PeerHosts, scope: Scope, limits: Limits) -> None:
        self.exempt: set[str] = set()
        self._peer, self._sites, self._scope, self._limits = peer, sites, scope, limits
        self._cited = peer.cited_pages
        # Someone who gives the address of a blog wants it read.
        self._rules_off = {*peer.rules_off, *map(left_out.by_address, addresses)}

    def before_fetch(self, url: str, depth: int) -> Entry | None:
        """The entry of a link that needs no request. `depth` counts the indexes above it."""
        if self._peer.exclusion_for(url):
            return Entry(url, "excluded")
        if not has_web_host(url) and parts(url)[0] not in ("file", "ftp"):
            return Entry(url, "failed", Reason.MALFORMED, "not a valid web address")
        if url not in self._sites:
            if sources.is_in_a_tree(url, self._peer.sources):
                return Entry(url, "read")
            outside = Entry(url, "outside", OTHER_SITE, "not on the peer's sites")
            return self._by_rule(url, left_out.other_site(url)) or outside
        if url not in self.exempt and (entry := self._by_rule(url, left_out.by_address(url))):
            return entry
        if depth > self._limits.index_depth:
            return Entry(url, "failed", Reason.DEPTH_LIMIT, "indexes nest deeper than limits.index_depth")
        return None

    def after_fetch(self, entry: Entry, text: str) -> Entry:
        """Excludes a page whose text shows that it is not documentation."""
        rule = None if entry.url in self.exempt else left_out.by_text(entry, text)
        return self._by_rule(entry.url, rule) or entry

    def _by_rule(self, url: str, rule: Rule | None) -> Entry | None:
        if not rule or rule in self._rules_off or url in self._cited or self._scope.is_included(url):
            return None
        return Entry(url, "excluded", rule=rule)
