"""The page that lists gaps, withheld stars, topics, and the subjects that no row covers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from parity.model.addresses import folder_of, page_key
from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer, TopicStatus
from parity.site.pages import links, reasons
from parity.site.pages.blocks import Block, Bullets, Folded, Heading, Link, Paragraph, SitePage, Table, Text, joined
from parity.site.pages.front import row_link
from parity.site.pages.row import star_blockers

# Pages that every manual has, and that describe no feature.
_GENERIC_SUBJECT = re.compile(
    r"overview|intro(duction)?|readme|reference|quick ?start|getting started|docs?|guides?|install(ation)?|setup"
    r"|faq|troubleshooting|examples?|glossary|contributing|[\W\d]*"
)


def coverage_page(matrix: Matrix) -> SitePage:
    return SitePage(
        "Gaps and open questions", [*_gaps(matrix), *_withheld(matrix), *_topics(matrix), *_uncovered(matrix)]
    )


def _gaps(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "Gaps", "gaps")
    yield Paragraph(f"Features that another product has, and that {matrix.name} has not shown with a passing test.")
    gaps: list[list[Text]] = [[row_link(row), reasons.who_has(row, matrix)] for row in matrix.rows if row.gap]
    yield Table(["Feature", "Who has it"], gaps) if gaps else Paragraph("There are none.")


def _withheld(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "Withheld stars", "withheld-stars")
    yield Paragraph(f"A star says that only {matrix.name} has a feature. It is withheld while any check is unfinished.")
    for row in matrix.rows:
        if row.in_reach:
            yield from (Heading(3, row_link(row)), star_blockers(row, matrix))
    if not matrix.summary.stars_withheld:
        yield Paragraph("None is withheld.")


def _topics(matrix: Matrix) -> Iterator[Block]:
    coverage, rows = matrix.coverage, {row.id: row for row in matrix.rows}

    def status(topic: TopicStatus) -> Text:
        if topic.row:
            return ["Compared as ", row_link(rows[topic.row])]
        return "Still to be compared" if topic.status == "owed" else f"Left out: {topic.reason}"

    if coverage.topics:
        yield Heading(2, "Subjects that were considered")
        yield Paragraph(
            f"Topics: {coverage.with_row} with a row, {coverage.owed} waiting for one, {coverage.left_out} left out."
        )
        yield Table(
            ["Subject", "Decision", "Pages"],
            [[topic.id, status(topic), str(topic.pages or "matches nothing")] for topic in coverage.topics],
        )


def _subject(url: str) -> str:
    """A page's subject, taken from its URL. Its title is the peer's text, which we may not be allowed to publish."""
    name = page_key(url).rpartition("/")[2]
    return re.sub(r"[-_\s]+", " ", re.sub(r"\.(?:rst|txt|adoc)$", "", name)).strip().lower() or url


def _uncovered(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "Subjects that the table does not cover")
    yield Paragraph("The others have pages on these, which no feature in the table was matched to.")
    peers = [peer for peer in matrix.peers if matrix.coverage.uncovered.get(peer.id)]
    if not peers:
        yield Paragraph("There are none among the pages that were read.")
    subjects: dict[str, dict[str, Link]] = defaultdict(dict)
    for peer in peers:
        for url in sorted(matrix.coverage.uncovered[peer.id]):
            subjects[_subject(url)].setdefault(peer.id, Link(peer.name, links.source(peer, url).to))
    shared = [name for name, found in subjects.items() if len(found) > 1 and not _GENERIC_SUBJECT.fullmatch(name)]
    if shared:
        shared.sort(key=lambda name: (-len(subjects[name]), name))
        yield Table(["Subject", "Documented by"], [[name, joined(subjects[name].values())] for name in shared])
    for peer in peers:
        pages = matrix.coverage.uncovered[peer.id]
        yield Folded(f"{peer.name}: {counted(len(pages), 'page')}", [_by_folder(peer, pages)])


def _by_folder(peer: MatrixPeer, pages: tuple[str, ...]) -> Bullets:
    folders = defaultdict(list)
    for url in sorted(pages):
        folders[folder_of(url)].append(Link(_subject(url), links.source(peer, url).to))
    return Bullets([[f"{folder}: ", *joined(found)] for folder, found in folders.items()])
