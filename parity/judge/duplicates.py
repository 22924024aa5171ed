"""Rows that say the same thing, and so would count one win twice."""

import re
from collections.abc import Iterator, Mapping

from parity.documents.words import FILLER, stems, words
from parity.model.findings import Finding, finding
from parity.model.rows import ROWS_FILE, Row


def gist(text: str) -> frozenset[str]:
    """The same for "Supports retries" and "Retry support"."""
    # An option's name or a language's is told from another by its signs.
    signs = re.findall(r"(?<!\S)--?\w[\w*-]*|\w[+#]+|[<>]", text)
    telling = [word for word in words(re.sub(r"(?i)built.in", "", text)) if word not in FILLER]
    # "CSV to JSON" is not "JSON to CSV".
    if not {"to", "from", "into", "over", "in"}.isdisjoint(telling):
        return frozenset([" ".join(stems(telling)), *signs])
    return frozenset([*stems(telling), *signs])


def duplicates(rows: Mapping[str, Row]) -> Iterator[tuple[str, str]]:
    """Each row that repeats an earlier one in its words, or in its terms and its witnesses, with that one."""
    first: dict[object, str] = {}
    for name, row in rows.items():
        proof = (frozenset(map(str.casefold, row.terms)), frozenset(row.witness)) if row.terms and row.witness else ()
        earlier = [first.setdefault(sameness, name) for sameness in (gist(row.description), proof) if sameness]
        if other := next((other for other in earlier if other != name), ""):
            yield name, other


def duplicate_findings(rows: Mapping[str, Row]) -> Iterator[Finding]:
    for name, other in duplicates(rows):
        fix = f"parity remove row {name}, or say what differs with parity edit row {name} --description TEXT"
        message = f"{name} says the same as {other}, so a win would count twice"
        yield finding("duplicate-row", ROWS_FILE, message, fix, key=("rows", name))
