from collections.abc import Iterable

from parity.model.base import Value

# A passage at least this close in meaning bears on a row. docs/performance.md has what it catches and what it costs.
CLOSE = 0.395
# With more hits than this that are not the capability, a term has proved ambiguous.
FEW_HITS = 3
TERMS_ONLY = "the docs are not in English, which is all that the model knows, so only terms are watched, on every hit"


class Lead(Value, frozen=True):
    """Whole sentences of a page that bear on a row. `marks` are the spans of `text` that matched.

    `closeness` is in meaning, from 0 to 1, and is 0 where it was not measured.
    """

    peer: str
    page: str
    heading: str
    text: str
    marks: tuple[tuple[int, int], ...]
    labels: tuple[str, ...]
    closeness: float = 0


def distinct(found: Iterable[Lead], limit: int) -> tuple[Lead, ...]:
    """A sentence that many pages repeat is one lead."""
    firsts: dict[str, Lead] = {}
    for lead in found:
        firsts.setdefault(lead.text, lead)
    return tuple(firsts.values())[:limit]
