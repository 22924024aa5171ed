"""Turns bytes of unknown encoding into text."""

from bs4.dammit import UnicodeDammit


def decode(data: bytes, charset: str = "") -> str | None:
    """Text with LF line ends, or None if the bytes are not text. `charset` is what a server declared.

    UTF-8 is tried first: servers often declare a legacy charset by default, and legacy text is never valid UTF-8.
    """
    encodings = ["utf-8", charset or "utf-8"]
    text = UnicodeDammit(data, user_encodings=encodings, is_html=True).unicode_markup if data else ""
    if text is None or text.startswith("%PDF-") or "\0" in text[:8192]:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
