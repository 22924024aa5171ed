"""A peer's page: how it compares with us, and how much of its documentation was read."""

from collections.abc import Iterator

from parity.escaping import href
from parity.judge.timeline import Timeline
from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer, Source
from parity.model.peers import peer_file
from parity.site.pages import reasons
from parity.site.pages.blocks import (
    Badge,
    Block,
    Bullets,
    Folded,
    Heading,
    Link,
    Paragraph,
    RowAnchor,
    SitePage,
    Span,
    Styled,
    Table,
    Text,
    for_maintainers,
    joined,
)
from parity.site.pages.front import row_link
from parity.site.pages.labels import our_label, peer_label, title, version

_MAX_UNFOLDED_ROWS = 12


def peer_page(matrix: Matrix, peer: MatrixPeer, timeline: Timeline) -> SitePage:
    blocks = [*_head_to_head(matrix, peer), *_read(peer), *_unread(peer), *_left_out(peer)]
    blocks += _history(matrix, peer, timeline)
    return SitePage(f"{matrix.name} compared with {peer.name} {version(peer)}".strip(), blocks)


def _url_link(url: str) -> Link:
    return Link(url, href(url))


def _head_to_head(matrix: Matrix, peer: MatrixPeer) -> Iterator[Block]:
    score, ours, rows = peer.head_to_head, matrix.name, {row.id: row for row in matrix.rows}
    known = len(score.ahead) + len(score.level) + len(score.behind)
    yield Paragraph(
        f"Over the {counted(known, 'feature')} where both sides are known, {ours} is "
        f"ahead on {len(score.ahead)}, level on {len(score.level)} and behind on {len(score.behind)}."
        if known
        else "There is no feature yet for which both sides have evidence."
    )
    if unconfirmed := reasons.unconfirmed_wins(matrix, peer):
        yield Paragraph(f"Where {ours} is ahead, {counted(unconfirmed, 'answer is', 'answers are')} not confirmed yet.")
    groups = {
        f"Where {ours} is ahead": score.ahead,
        f"Where {peer.name} is ahead": score.behind,
        "Where they are level": score.level,
        "Not counted, as one side is not known": score.left_out,
    }
    for heading, names in groups.items():
        lines: list[list[Text]] = [
            [
                title(row),
                Badge(our_label(row), RowAnchor(row.id)),
                Badge(peer_label(row.cells[peer.id]), RowAnchor(row.id, peer.id)),
            ]
            for row in map(rows.__getitem__, names)
        ]
        if lines:
            yield from (Heading(2, heading), Table(["Feature", ours, peer.name], lines))


def _source(source: Source) -> list[Span]:
    spans: list[Span] = [_url_link(source.url)]
    if source.commit:
        spans += [" at commit ", Styled("code", source.commit)]
    if source.scope:
        spans += [", taking the pages under ", Styled("code", source.scope)]
    if source.index and source.index != source.url:
        spans += [", as listed in ", _url_link(source.index)]
    return spans


def _read(peer: MatrixPeer) -> Iterator[Block]:
    yield Heading(2, "What was read")
    if peer.snapshot:
        whole = "No page is unread." if peer.complete else f"That is not all of it: {peer.shortfall}."
        how = ", from a recording" if peer.recording else ""
        yield Paragraph(f"{counted(peer.read, 'page')} of {peer.name}'s documentation, on {peer.date}{how}. {whole}")
    else:
        yield Paragraph(f"Nothing yet: {peer.shortfall}.")
    facts: list[Text] = [*map(_source, peer.sources)]
    named = {"Branch or tag": (peer.ref,), "Only these paths": peer.paths, "These files too": peer.include}
    for label, values in named.items():
        if any(values):
            facts.append([f"{label}: ", *joined(Styled("code", value) for value in values)])
    counts = {
        "Pages read although no index lists them": peer.found,
        f"Other links that {'were not recorded' if peer.recording else 'were dead or needed a login'}": peer.dead_links,
        "Pages in other folders of the site, which are not part of this documentation": peer.other_folders,
    }
    facts += [f"{label}: {count:,}" for label, count in counts.items() if count]
    if facts:
        yield Bullets(facts)


def _unread(peer: MatrixPeer) -> Iterator[Block]:
    if not peer.unread:
        return
    yield Heading(2, "What was not read")
    yield Paragraph(
        f"Until each of these is read, or left out with a reason, no feature counts as missing from {peer.name}."
    )
    yield from (unread_table(peer), *for_maintainers([f"parity settle {peer.id}"]))


def unread_table(peer: MatrixPeer) -> Block:
    lines: list[list[Text]] = [
        [
            [_url_link(item.url), f" (a folder of {item.pages:,} pages)" if item.pages > 1 else ""],
            ": ".join(filter(None, (item.reason.replace("-", " "), item.detail))) or "outside the documentation's site",
        ]
        for item in peer.unread
    ]
    table = Table(["Page", "Why"], lines)
    return table if len(lines) <= _MAX_UNFOLDED_ROWS else Folded(counted(reasons.unread_pages(peer), "page"), [table])


def _left_out(peer: MatrixPeer) -> Iterator[Block]:
    if not (peer.snapshot or peer.exclusions):
        return
    yield Heading(2, "What was left out")
    if peer.exclusions:
        yield Table(
            ["Address", "The maintainers' reason", "Pages"],
            [[item.pattern, item.reason, str(item.pages or "matches nothing")] for item in peer.exclusions],
        )
    elif not peer.left_out:
        yield Paragraph("Nothing.")
    for item in peer.left_out:
        yield Heading(3, ["By the rule ", Styled("code", item.rule)])
        yield Paragraph(item.reason[:1].upper() + item.reason[1:])
        yield Folded(counted(item.pages, "page"), [Bullets([*map(_url_link, item.urls)])])
        switch = Styled("code", f'rules_off = ["{item.rule}"]')
        yield Folded("For maintainers", [Paragraph([switch, f" in {peer_file(peer.id)} turns this rule off."])])


def _history(matrix: Matrix, peer: MatrixPeer, timeline: Timeline) -> Iterator[Block]:
    lines: list[list[Text]] = [
        [
            row_link(row),
            str(event.date),
            Badge(peer_label(event)),
            f"{'Tried' if event.tried else 'Checked'} by {reasons.reviewer(event.by) or 'someone unnamed'}"
            if event.state == "standing"
            else reasons.explain_state(event, peer.name),
        ]
        for row in matrix.rows
        for event in timeline.row(row.id).cells.get(timeline.peer(peer.id), ())
        if event.verdict != "unread" or event.reviewed
    ]
    if lines:
        yield Heading(2, "Every answer on record")
        yield Folded(counted(len(lines), "entry", "entries"), [Table(["Feature", "Date", "Answer", "Why"], lines)])
