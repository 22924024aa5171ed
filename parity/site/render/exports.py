"""The matrix for other programs: JSON, CSV and a badge."""

import csv
import io

import msgspec

from parity.escaping import spreadsheet
from parity.judge.rows import is_untested
from parity.model.base import counted
from parity.model.matrix import Matrix
from parity.site.pages.labels import our_label


def to_json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=1).decode() + "\n"


def to_csv(matrix: Matrix) -> str:
    lines = [["capability", "description", "category", "star", matrix.name, *(peer.name for peer in matrix.peers)]]
    for row in matrix.rows:
        cells = (cell.verdict_or_state for cell in row.cells.values())
        lines.append([row.id, row.description, row.category, "star" if row.star else "", row.witness, *cells])
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(spreadsheet, line) for line in lines)
    return output.getvalue()


def badge(matrix: Matrix) -> str:
    total = matrix.summary
    is_unknown = not total.gaps and any(row.possible_gap for row in matrix.rows)
    gaps = counted(total.gaps, "known gap" if is_unknown else "gap")
    text = f"{total.witnessed}/{total.rows} tested, {counted(total.stars, 'star')}, {gaps}"
    is_unproven = any(our_label(row).kind == "broken" or is_untested(row.witness, row.claim) for row in matrix.rows)
    colour = "#8a6100" if total.stale or total.unsourced or total.rows_with_unread or is_unproven else "#2f7d47"
    length = round(len(text) * 6.2)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{length + 58}" height="20" role="img" '
        f'aria-label="parity: {text}">\n'
        f'<rect width="{length + 58}" height="20" rx="3" fill="{colour}"/>\n'
        '<path d="M3 0h43v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#555"/>\n'
        '<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">\n'
        f'<text x="6" y="14" textLength="34">parity</text>'
        f'<text x="52" y="14" textLength="{length}">{text}</text>\n'
        "</g>\n</svg>\n"
    )
