from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from parity.model.settings import Limits

DEFAULT_CONNECTIONS = 8


@dataclass(frozen=True)
class Options:
    """How to read. `repair`, `backoff`, `transport` and `resolve` are for tests and benchmarks."""

    limits: Limits = field(default_factory=Limits)
    connections: int | None = None
    recording: Path | None = None
    progress: Callable[[int, int], None] = lambda done, total: None
    repair: bool = True
    backoff: float = 0.25
    transport: httpx.AsyncBaseTransport | None = None
    resolve: Callable[[str], Awaitable[list[str]]] | None = None
