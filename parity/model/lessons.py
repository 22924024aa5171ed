from parity.model.base import Value


class Lessons(Value, frozen=True):
    """What worked at one host, so that the next page and the next read start from it."""

    connections: int = 0
    slow: bool = False
    twin: str = ""
    moved_to: str = ""
