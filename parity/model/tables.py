"""witnesses/tables.toml: the tables that parity follows where they stand."""

import msgspec

from parity.model.base import Stored, Words

TABLES_FILE = "witnesses/tables.toml"


class Followed(Stored, frozen=True):
    """`ours`, and the values of `peers` and `rows`, are headings as the table had them when it was last adopted.

    `legend` gives signs a verdict or a qualifier. `skipped` are the headings that are not followed.
    """

    ours: Words
    skipped: tuple[str, ...] = ()
    legend: dict[str, str] = msgspec.field(default_factory=dict)
    peers: dict[str, str] = msgspec.field(default_factory=dict)
    rows: dict[str, str] = msgspec.field(default_factory=dict)


class TablesFile(Stored, frozen=True):
    """By each file's path from the project."""

    format: int = 1
    tables: dict[str, Followed] = msgspec.field(default_factory=dict)
