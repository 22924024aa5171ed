import msgspec

from parity.model.base import Value


class HostProfile(Value, frozen=True):
    """How one host likes to be asked, so that the next page and the next read start from it.

    `twins` holds the spelling that works in each top folder.
    """

    connections: int = 0
    slow: bool = False
    twins: dict[str, str] = msgspec.field(default_factory=dict)
    moved_to: str = ""
