"""Finds rows that say the same thing, and so would count one win twice."""

import re
from collections.abc import Iterator, Mapping

from parity.documents.words import FILLER, stems, words
from parity.model.findings import Finding, finding
from parity.model.rows import ROWS_FILE, Row


def gist(text: str) -> frozenset[str]:
    """Returns a key that is equal for rewordings, such as "Supports retries" and "Retry support"."""
    # Symbols distinguish names such as --force, C++ and C#.
    symbols = re.findall(r"(?<!\S)--?\w[\w*-]*|\w[+#]+|[<>]", text)
    keywords = [word for word in words(re.sub(r"(?i)built.in", "", text)) if word not in FILLER]
    # Word order matters here: "CSV to JSON" is not "JSON to CSV".
    if not {"to", "from", "into", "over", "in"}.isdisjoint(keywords):
        return frozenset([" ".join(stems(keywords)), *symbols])
    return frozenset([*stems(keywords), *symbols])


def duplicate_findings(rows: Mapping[str, Row]) -> Iterator[Finding]:
    """Reports each row that has an earlier row's description, or both its terms and its witnesses."""
    first: dict[object, str] = {}
    for name, row in rows.items():
        checks = (frozenset(map(str.casefold, row.terms)), frozenset(row.witness)) if row.terms and row.witness else ()
        earlier = [first.setdefault(key, name) for key in (gist(row.description), checks) if key]
        if other := next((other for other in earlier if other != name), ""):
            fix = f"parity remove row {name}, or say what differs with parity edit row {name} --description TEXT"
            message = f"{name} says the same as {other}, so a win would count twice"
            yield finding("duplicate-row", ROWS_FILE, message, fix, key=("rows", name))
