"""The base classes of all model types, version numbers and hashing."""

import hashlib
from typing import Annotated

import msgspec

FORMAT = 3  # The version of the stored files.
SCHEMA = 1  # The version of the printed JSON.
TEXT_RULES = 2  # The version of the rules that split text into sentences and fingerprints.

NonBlank = Annotated[str, msgspec.Meta(pattern=r"\S")]
Count = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=1_000_000)]


class Value(msgspec.Struct, frozen=True):
    """A computed value. Its JSON has every key, even one with the default value."""


class Stored(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A value kept in the user's files. Defaults are not written, so adding a field changes no hash."""


def digest(*values: object, length: int = 16) -> str:
    return text_hash(msgspec.json.encode(values, order="sorted"))[:length]


def text_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
