"""Every file of the site, by its path in the site's folder."""

from collections.abc import Sequence

from parity.model.matrix import Matrix
from parity.model.results import StarEvent
from parity.model.settings import Settings
from parity.render import exports
from parity.render.changes import changes
from parity.render.document import COVERAGE, FEED, HISTORY, comparison_place, peer_place
from parity.render.feed import feed
from parity.render.html_site import html_pages
from parity.render.markdown_site import markdown_pages
from parity.render.pages.comparison import comparison_page
from parity.render.pages.coverage import coverage_page
from parity.render.pages.front import front
from parity.render.pages.history import history_page
from parity.render.pages.peer import peer_page
from parity.render.pages.row import row_pages


def mark_of(name: str) -> str:
    """Ends each page. It names the page, so a copy that someone keeps is not taken for ours."""
    return f"<!-- {name.replace('--', '-_')} is written by `parity build`. Edits will be lost. -->"


def site_files(matrix: Matrix, settings: Settings, stars: Sequence[StarEvent]) -> dict[str, str]:
    history = changes(matrix, stars)
    pages = {COVERAGE: coverage_page(matrix), HISTORY: history_page(history)}
    pages |= {peer_place(peer.id): peer_page(matrix, peer) for peer in matrix.peers}
    pages |= {comparison_place(at): comparison_page(item) for at, item in enumerate(matrix.comparisons)}
    model = matrix, front(matrix), row_pages(matrix, settings), pages
    marked = markdown_pages(*model) | html_pages(*model)
    marked |= {FEED.name: feed(matrix, history, settings.site_url), "badge.svg": exports.badge(matrix)}
    files = {name: f"{text}{mark_of(name)}\n" for name, text in marked.items()}
    return files | {"matrix.csv": exports.to_csv(matrix), "matrix.json": exports.to_json(matrix)}
