"""Makes and validates the ids of rows and peers."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import chain, count

from parity.model.base import digest

_ID_PATTERN = r"^[A-Za-z0-9](?:[A-Za-z0-9._-]{0,98}[A-Za-z0-9])?$"
# Windows allows no file of these names, whatever its ending.
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def slug(text: str) -> str:
    """A key for comparing names. Letters that are not Latin become a hash."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    words = re.sub(r"[^a-z0-9]+", "-", plain.replace("+", "p").replace("#", "-sharp")).strip("-")[:80].strip("-")
    if all(c.isascii() or not c.isalnum() for c in plain):
        return words
    return f"{words or 'id'}-{digest(plain, length=6)}"


def free_id(taken: Container[str], name: str) -> str:
    """Makes an id from a name, and adds a number if it is taken. `taken` must be in lower case."""
    first = slug(_romanized(name)) or f"id-{digest(name, length=6)}"
    numbered = (f"{first}-{number}" for number in count(2))
    return next(free for free in chain([first], numbered) if free not in taken and not _RESERVED.fullmatch(free))


def _romanized(name: str) -> str:
    """Spells other scripts in Latin letters. An emoji is spelled out only if there are no words."""
    if name.isascii():
        return name
    from anyascii import anyascii

    has_words = any(map(str.isalnum, name))
    kept = (c if c.isascii() or not has_words or unicodedata.category(c)[0] in "LMN" else " " for c in name)
    # Each Chinese character is a syllable of its own.
    return anyascii(re.sub("[\u3400-\u9fff]", r" \g<0> ", "".join(kept)))


def id_problem(name: str, taken: Iterable[str]) -> str:
    """Returns why a name cannot be an id, or nothing. Ids become file names, so they must differ by more than case."""
    if not re.fullmatch(_ID_PATTERN, name):
        return f"{name!r} cannot be an id"
    clash = next((other for other in taken if other.lower() == name.lower()), None)
    return f"{clash!r} exists already" if clash else ""
