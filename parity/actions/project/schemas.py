"""JSON Schemas for the project's files, generated from the types that read them."""

from typing import Any

import msgspec

from parity.errors import ParityError, suggest
from parity.model.matrix import Matrix
from parity.model.peers import Peer
from parity.model.rows import AcceptedFile, RowsFile, TopicsFile
from parity.model.settings import Settings
from parity.tables.following import TablesFile

_TYPES = {
    "settings": Settings,
    "rows": RowsFile,
    "peer": Peer,
    "coverage": TopicsFile,
    "accepted": AcceptedFile,
    "tables": TablesFile,
    "matrix": Matrix,
}


def schema(name: str) -> dict[str, Any]:
    if name not in _TYPES:
        raise ParityError(f"there is no schema {name!r}", hint=suggest(name, _TYPES))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(_TYPES[name])}
