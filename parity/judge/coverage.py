"""What the peers document and our rows do not look at."""

from collections.abc import Sequence

from parity.judge.facts import Facts, PeerFacts
from parity.model.addresses import covers
from parity.model.matrix import Coverage, MatrixRow, TopicStatus


def judge_coverage(facts: Facts, rows: Sequence[MatrixRow]) -> Coverage:
    urls = [entry.url for peer in facts.peers if peer.snapshot for entry in peer.snapshot.entries]
    topics, covered = [], set()
    for name, topic in facts.topics.items():
        pages = {url for url in urls if any(covers(pattern, url) for pattern in topic.pages)}
        covered |= pages
        # A topic whose row is gone is owed one again.
        status = "owed" if topic.row and topic.row not in facts.rows else topic.status
        topics.append(TopicStatus(name, status, topic.row if status == "row" else "", topic.left_out, len(pages)))
    statuses = [topic.status for topic in topics]
    uncovered = {peer.id: _uncovered(peer, rows, covered) for peer in facts.peers}
    return Coverage(statuses.count("row"), statuses.count("owed"), statuses.count("left-out"), tuple(topics), uncovered)


def _uncovered(peer: PeerFacts, rows: Sequence[MatrixRow], covered: set[str]) -> tuple[str, ...]:
    if not peer.snapshot:
        return ()
    pages = peer.snapshot.pages
    cited = {item.page for row in rows for item in row.cells[peer.id].evidence}
    cited |= {entry.url for url in cited - pages.keys() if (entry := peer.snapshot.entry(url))}
    # By text, so that a page's twin goes with it.
    done = {text.hash for url, text in pages.items() if url in cited or url in covered or url in peer.matched}
    return tuple(url for url, text in pages.items() if text.kind == "page" and text.hash not in done)
