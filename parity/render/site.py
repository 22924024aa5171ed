"""Every file of the site, by its path in the site's folder."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from parity.model.addresses import is_web
from parity.model.matrix import Matrix
from parity.model.settings import Settings
from parity.render import exports, markdown
from parity.render.comparison_page import comparison_page
from parity.render.coverage_page import coverage_page
from parity.render.html import index_html
from parity.render.peer_page import peer_page
from parity.render.row_page import row_page


def mark_of(name: str) -> str:
    """Ends each page. It names the page, so a copy that someone keeps is not taken for ours."""
    return f"<!-- {name.replace('--', '-_')} is written by `parity build`. Edits will be lost. -->"


def site_files(matrix: Matrix, settings: Settings) -> dict[str, str]:
    def source(depth: int) -> str:
        up = "/".join([".."] * (depth + len(PurePosixPath(settings.site).parts)))
        return settings.source_url.rstrip("/") if is_web(settings.source_url) else up

    pages: dict[str, Iterable[str]] = {"index.md": markdown.index(matrix), "coverage.md": coverage_page(matrix)}
    pages |= {f"rows/{row.id}.md": row_page(matrix, row, source(1)) for row in matrix.rows}
    pages |= {f"peers/{peer.id}.md": peer_page(matrix, peer) for peer in matrix.peers}
    pages |= {markdown.comparison_page(at): comparison_page(item) for at, item in enumerate(matrix.comparisons)}
    marked = {name: "\n\n".join(blocks) + "\n\n" for name, blocks in pages.items()}
    marked |= {"index.html": index_html(matrix, source(0)), "badge.svg": exports.badge(matrix)}
    files = {name: f"{text}{mark_of(name)}\n" for name, text in marked.items()}
    return files | {"matrix.csv": exports.to_csv(matrix), "matrix.json": exports.to_json(matrix)}
