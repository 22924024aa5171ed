"""Real manuals and indexes, from the address that a user types."""

import csv
from collections import Counter

import pytest

from benchmarks.manuals import Manual, manuals
from parity.documents.decoding import decode
from parity.documents.links import parse_index
from parity.model.addresses import parts
from parity.model.peers import Peer
from parity.model.settings import Limits
from parity.reader.crawl.link_filter import LinkFilter
from parity.reader.scope import PeerHosts, Scope


@pytest.mark.parametrize(
    ("name", "unread", "word"),
    [
        ("instaloader", {}, "resumable"),
        ("just", {}, "dotenv"),
        ("docsify", {}, "coverpage"),
        ("tendb", {"other-site": 3}, "branch"),
        ("nbdev", {}, "netlify"),
        ("griffe", {"not-recorded": 1}, "dataclasses"),
        ("lefthook", {}, "parallel"),
        ("tavily", {"not-recorded": 3, "other-site": 2}, "crawl"),
        ("rubocop", {}, "neovim"),
    ],
)
def test_a_manual_is_read_with_no_exclusion_typed(shared, reading, name, unread, word):
    manual: Manual = next(manual for manual in manuals() if manual.name == name)
    states = reading(manual.address, "", recording=manual.recording)
    assert Counter(page.reason for page in reading.last.pages if page.state in ("failed", "outside")) == unread
    assert Counter(states.values())["read"] + unread.get("not-recorded", 0) >= manual.pages
    stored = reading.project.root.glob("snapshots/p/*/pages/**/*")
    assert any(word in file.read_text().lower() for file in stored if file.is_file())


def test_real_indexes_give_the_counted_links_and_leave_only_other_sites_to_settle(shared):
    outside, indexes = Counter(), {}
    for line in csv.DictReader((shared / "indexes/expected.tsv").read_text().splitlines(), delimiter="\t"):
        url, sites = line["base_url"], PeerHosts(Peer())
        sites.add(url)
        link_filter = LinkFilter(Peer(), [url], sites, Scope(Peer()), Limits())
        index = indexes[line["file"]] = parse_index(decode((shared / "indexes" / line["file"]).read_bytes()), url)
        assert len(index.links) == int(line["pages"]), line["file"]
        for link in index.links:
            if (entry := link_filter.before_fetch(link.url, 0)) and entry.state == "outside":
                outside[line["file"], parts(link.url)[1].removeprefix("www.")] += 1
    assert (len(indexes), len(indexes["langfuse.com.txt"].named)) == (84, 3)
    assert not {host for _, host in outside} & {"discord.gg", "discord.com", "x.com", "twitter.com", "youtube.com"}
    # The rest are other sites, which are the user's call: one command for each.
    assert (len({file for file, _ in outside}), len(outside)) == (28, 70)
