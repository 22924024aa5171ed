"""The options of a read."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from parity.model.settings import Limits
from parity.storage.pending import OnText

if TYPE_CHECKING:
    import httpx

DEFAULT_CONNECTIONS = 8


@dataclass(frozen=True)
class ReadOptions:
    """`repair`, `backoff`, `transport` and `resolve` are for tests and benchmarks."""

    limits: Limits = field(default_factory=Limits)
    connections: int | None = None
    recording: Path | None = None
    on_text: OnText = lambda text, now, later: None
    repair: bool = True
    backoff: float = 0.25
    transport: "httpx.AsyncBaseTransport | None" = None
    resolve: Callable[[str], Awaitable[list[str]]] | None = None
