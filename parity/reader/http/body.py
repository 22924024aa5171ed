"""Reads a response body within a size limit. httpx's own decoders have none."""

import zlib
from collections.abc import AsyncIterator

from parity.model.unread import Reason, Unreadable

_GZIP = b"\x1f\x8b"


def too_large(limit: int) -> Unreadable:
    return Unreadable(Reason.TOO_LARGE, f"over {limit / 2**20:g} MB (limits.page_megabytes)")


async def collect(chunks: AsyncIterator[bytes], limit: int) -> bytes:
    body = bytearray()
    async for chunk in chunks:
        body += chunk
        if len(body) > limit:
            raise too_large(limit)
    return bytes(body)


def decompress(body: bytes, content_encoding: str, limit: int) -> bytes:
    for encoding in reversed(content_encoding.lower().replace(",", " ").split()):
        if encoding in ("gzip", "x-gzip", "deflate"):
            body = _inflate(body, limit)
        elif encoding in ("br", "zstd", "compress"):
            raise Unreadable(Reason.NOT_TEXT, "compressed in a way that was not asked for")
    # A file that is itself compressed, such as sitemap.xml.gz.
    return _inflate(body, limit) if body.startswith(_GZIP) else body


def _inflate(data: bytes, limit: int) -> bytes:
    wrapped = data.startswith(_GZIP) or (len(data) > 1 and data[0] & 15 == 8 and int.from_bytes(data[:2]) % 31 == 0)
    members: list[bytes] = []
    room = limit
    while not members or data.startswith(_GZIP):
        stream = zlib.decompressobj(zlib.MAX_WBITS | 32 if wrapped else -zlib.MAX_WBITS)
        try:
            members.append(stream.decompress(data, room + 1))
        except zlib.error:
            raise Unreadable(Reason.CUT, "the compressed body is damaged") from None
        room -= len(members[-1])
        if room < 0 or len(members) > 1000:
            raise too_large(limit)
        if not stream.eof:
            raise Unreadable(Reason.CUT, "the compressed body ends early")
        data = stream.unused_data
    return b"".join(members)
