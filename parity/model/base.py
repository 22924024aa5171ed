import hashlib
from typing import Annotated

import msgspec

# The versions of stored files, of printed JSON, and of the rules by which text becomes sentences and fingerprints.
FORMAT = 2
SCHEMA = 1
TEXT_RULES = 2

NonBlank = Annotated[str, msgspec.Meta(pattern=r"\S")]
Count = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=1_000_000)]


class Value(msgspec.Struct, frozen=True):
    """A computed value. Its JSON has every key."""


class Stored(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A value kept in a user's files. Defaults are left out, so a field added later changes no hash."""


def digest(*values: object, length: int = 16) -> str:
    return text_hash(msgspec.json.encode(values, order="sorted"))[:length]


def text_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
