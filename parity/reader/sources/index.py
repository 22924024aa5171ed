"""An llms.txt as a source."""

import re

from parity.documents.links import IndexLink, IndexLinks, parse_index
from parity.model.addresses import origin, resolve
from parity.model.unread import Reason, Unreadable
from parity.reader.http.pointers import related
from parity.reader.sources.interface import Listing, SourcePage


class LlmsTxt(Listing):
    """These files vary so much that any text counts as one, unless another kind of listing recognises it."""

    rank = 10

    def candidates(self, home: SourcePage) -> list[str]:
        named = related(home.html, home.headers, home.url, "describedby", "llms-txt")
        named += [resolve(home.url, target) for target in home.headers.get("x-llms-txt", "").split()]
        guessed = [f"{folder}llms.txt" for folder in home.folders]
        # The nearest one applies, even where the page names a wider one.
        return [*(url for url in named if url not in guessed), *guessed, f"{origin(home.url)}/docs/llms.txt"]

    def parse(self, text: str, url: str) -> IndexLinks:
        if re.search(r"\]\([^)\n]*\Z|^\s*[-*] +\[[^\]\n]*\Z", text[-2000:], re.M):
            raise Unreadable(Reason.CUT, "the index ends in the middle of a link")
        index = parse_index(text, url)
        if index.links:
            return index
        return IndexLinks([IndexLink(link) for link in dict.fromkeys(index.hinted)], index.named, [])


SOURCE = LlmsTxt()
