"""Makes and validates the ids of rows and peers."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import chain, count

from parity.model.base import digest

_ID_PATTERN = r"^[A-Za-z0-9](?:[A-Za-z0-9._-]{0,98}[A-Za-z0-9])?$"


def slug(text: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    words = re.sub(r"[^a-z0-9]+", "-", plain.replace("+", "p").replace("#", "-sharp")).strip("-")[:80].strip("-")
    if all(c.isascii() or not c.isalnum() for c in plain):
        return words
    return f"{words or 'id'}-{digest(plain, length=6)}"


def free_id(taken: Container[str], name: str) -> str:
    """Makes an id from a name, and adds a number if it is taken. `taken` must be in lower case."""
    first = slug(name) or f"id-{digest(name, length=6)}"
    numbered = (f"{first}-{number}" for number in count(2))
    return next(free for free in chain([first], numbered) if free not in taken)


def id_problem(name: str, taken: Iterable[str]) -> str:
    """Returns why a name cannot be an id, or nothing. Ids become file names, so they must differ by more than case."""
    if not re.fullmatch(_ID_PATTERN, name):
        return f"{name!r} cannot be an id"
    clash = next((other for other in taken if other.lower() == name.lower()), None)
    return f"{clash!r} exists already" if clash else ""
