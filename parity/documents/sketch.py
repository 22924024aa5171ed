"""Estimates how similar two pages are from a few hashes of each (a MinHash sketch), without their text."""

import re
import zlib

_SIZE = 16
_LINK_TARGET = re.compile(rb"\]\([^)\n]*\)")
_NOT_WORDS = bytes(byte for byte in range(128) if not chr(byte).isalnum() and chr(byte) != ".")


def sketch(data: bytes) -> str:
    """The smallest hashes of the page's sentences. The splitting is rough because it runs on every read."""
    squashed = _LINK_TARGET.sub(b"", data).lower().translate(None, _NOT_WORDS).replace("。".encode(), b".")
    hashes = {zlib.crc32(piece) for piece in squashed.split(b".") if len(piece) >= 16}
    return "".join(f"{value:08x}" for value in sorted(hashes)[:_SIZE])


def values(packed: str) -> set[str]:
    return {packed[start : start + 8] for start in range(0, len(packed), 8)}


def resemblance(one: set[str], other: set[str]) -> float:
    """Estimates the share of sentences that two pages have in common."""
    sample = sorted(one | other)[:_SIZE]
    return sum(value in one and value in other for value in sample) / len(sample) if sample else 0
