import chardet
from chardet.registry import lookup_encoding

_UNICODE = ("utf-8", "utf-8-sig", "utf-16")
# As in browsers, these names mean the Windows code page.
_WESTERN = {"iso8859-1": "cp1252", "ascii": "cp1252"}


def decode(data: bytes, charset: str = "") -> str | None:
    """Text with LF line ends, or None if the bytes are not text. `charset` is what a server declared."""
    declared = lookup_encoding(charset)
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        # Servers often declare a legacy charset by default, so Unicode stays a candidate.
        include_encodings=(*_UNICODE, _WESTERN.get(declared, declared)) if declared else None,
        exclude_encodings=("utf-7", "hz"),
        no_match_encoding="utf-8",
    )["encoding"]
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n") if encoding else None
