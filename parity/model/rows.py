"""The contents of the files in witnesses/: rows, topics and accepted losses."""

import datetime
import shlex
from collections.abc import Sequence
from typing import Literal

import msgspec

from parity.model.base import NonBlank, Stored, digest
from parity.model.verdicts import Statement

ROWS_FILE = "witnesses/capabilities.toml"
TOPICS_FILE = "witnesses/coverage.toml"
ACCEPTED_FILE = "witnesses/accepted.toml"
TABLES_FILE = "witnesses/tables.toml"


def command_line(command: str | Sequence[str]) -> str:
    return command if isinstance(command, str) else shlex.join(command)


class Row(Stored, frozen=True):
    """One capability. `description` is the question that reviewers answer, and `title` is its name in a table.

    `terms` are the words to search the peers' docs for. With `every_hit`, even an ambiguous term reopens a `no`.
    `witness` names tests that must pass. `command` must succeed, and `control` is a similar command that must fail.
    `claim` is what we say about our own product. `formerly` lists earlier ids, which a baseline may still use.
    """

    description: NonBlank
    terms: tuple[NonBlank, ...] = ()
    witness: tuple[NonBlank, ...] = ()
    command: str | tuple[str, ...] = ""
    control: str | tuple[str, ...] = ""
    category: str = ""
    every_hit: bool = False
    title: str = ""
    claim: Statement | None = None
    formerly: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.control and not self.command:
            raise ValueError("a control needs a command: add one to the row, or remove the control")
        if isinstance(self.command, str) and self.command.isspace():
            raise ValueError("the command is blank")
        for term in self.terms:
            if not any(map(str.isalnum, term)):
                raise ValueError(f"the term {term!r} has no letter or digit, so it could match no word")

    @property
    def heading(self) -> str:
        return self.title.strip() or self.description

    @property
    def question(self) -> str:
        """A hash of what reviewers were asked. Rewrapping the description does not change it."""
        return digest(self.description.split(), length=12)


class Topic(Stored, frozen=True):
    """A subject in the peers' docs, given as addresses or globs of `pages`.

    `row` is the row that covers it, or `left_out` says why it needs none. With neither, it still needs a row.
    """

    pages: tuple[NonBlank, ...]
    row: str = ""
    left_out: str = ""

    def __post_init__(self) -> None:
        if self.row and self.left_out:
            raise ValueError("a topic has a row or is left out, not both")

    @property
    def status(self) -> Literal["row", "left-out", "owed"]:
        return "row" if self.row else "left-out" if self.left_out.strip() else "owed"


class Acceptance(Stored, frozen=True):
    """A loss against the baseline that was accepted with `parity build --accept`."""

    loss: NonBlank
    reason: NonBlank
    date: datetime.date


class RowsFile(Stored, frozen=True):
    """The contents of witnesses/capabilities.toml."""

    format: int = 1
    rows: dict[str, Row] = msgspec.field(default_factory=dict)


class TopicsFile(Stored, frozen=True):
    """The contents of witnesses/coverage.toml."""

    format: int = 1
    topics: dict[str, Topic] = msgspec.field(default_factory=dict)


class AcceptedFile(Stored, frozen=True):
    """The contents of witnesses/accepted.toml."""

    format: int = 1
    accepted: tuple[Acceptance, ...] = ()
