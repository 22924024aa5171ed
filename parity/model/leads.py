"""Leads, which are the passages that may be relevant to a row, and the thresholds for them."""

from collections.abc import Iterable

from parity.model.base import Value

# The least closeness in meaning at which a lead counts as close. docs/performance.md measures this threshold.
CLOSE = 0.395
# A term is ambiguous if it has more hits than this that are not about the capability.
FEW_HITS = 3
TERMS_ONLY = "the docs are not in English, so parity searches them by terms only, and every new hit reopens a `no`"


class Lead(Value, frozen=True):
    """A passage of whole sentences that may be relevant to a row.

    `marks` are the start and end of each match in `text`. `labels` say what kind of text it is, such as a changelog.
    `closeness` is the similarity in meaning, from 0 to 1, or 0 if it was not measured.
    """

    peer: str
    page: str
    heading: str
    text: str
    marks: tuple[tuple[int, int], ...]
    labels: tuple[str, ...]
    closeness: float = 0


def distinct(found: Iterable[Lead], limit: int) -> tuple[Lead, ...]:
    """Returns up to `limit` leads, keeping only the first of those that have the same text."""
    firsts: dict[str, Lead] = {}
    for lead in found:
        firsts.setdefault(lead.text, lead)
    return tuple(firsts.values())[:limit]
