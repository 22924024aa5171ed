"""Every file of the site, by its path in the site's folder."""

from collections.abc import Sequence

from msgspec.structs import replace

from parity.judge.timeline import Timeline
from parity.model.log import LogEvent
from parity.model.matrix import Matrix
from parity.model.settings import Settings
from parity.site.generated import generated_notice
from parity.site.pages.blocks import COVERAGE, FEED, HISTORY, comparison_anchor, peer_anchor
from parity.site.pages.comparison import comparison_page
from parity.site.pages.coverage import coverage_page
from parity.site.pages.front import front_page
from parity.site.pages.history import history_entries, history_page
from parity.site.pages.peer import peer_page
from parity.site.pages.row import row_pages
from parity.site.render import exports
from parity.site.render.feed import feed
from parity.site.render.html import html_pages
from parity.site.render.markdown import markdown_pages


def site_files(
    matrix: Matrix, settings: Settings, log: Sequence[LogEvent], order: Sequence[str] = ()
) -> dict[str, str]:
    """The pages show the peers that are in `order` first."""
    data = {"matrix.csv": exports.to_csv(matrix), "matrix.json": exports.to_json(matrix)}
    matrix = _in_order(matrix, order) if order else matrix
    timeline = Timeline(log)
    history = history_entries(matrix, timeline)
    pages = {COVERAGE: coverage_page(matrix), HISTORY: history_page(history)}
    pages |= {peer_anchor(peer.id): peer_page(matrix, peer, timeline) for peer in matrix.peers}
    pages |= {comparison_anchor(at): comparison_page(item) for at, item in enumerate(matrix.comparisons)}
    model = matrix, front_page(matrix, timeline), row_pages(matrix, settings, timeline), pages, timeline
    texts = markdown_pages(*model) | html_pages(*model)
    texts |= {
        FEED.name: feed(matrix, history, settings.site_url, timeline.first_name or matrix.name),
        "badge.svg": exports.badge(matrix),
    }
    return {name: f"{text}{generated_notice(name)}\n" for name, text in texts.items()} | data


def _in_order(matrix: Matrix, order: Sequence[str]) -> Matrix:
    peers = sorted(matrix.peers, key=lambda peer: order.index(peer.id) if peer.id in order else len(order))
    rows = (replace(row, cells={peer.id: row.cells[peer.id] for peer in peers}) for row in matrix.rows)
    return replace(matrix, peers=tuple(peers), rows=tuple(rows))
