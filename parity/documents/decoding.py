"""Turns bytes of unknown encoding into text."""


def decode(data: bytes, charset: str = "") -> str | None:
    """Text with LF line ends, or None if the bytes are not text. `charset` is what a server declared."""
    text = data.decode(encoding_of(data, charset), "replace").removeprefix("\ufeff")
    if text.startswith("%PDF-") or "\0" in text[:8192]:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, charset: str = "") -> str:
    """UTF-8 comes before `charset`, because servers often declare a legacy charset by default."""
    if _is_mostly_utf8(data):
        return "utf-8"
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=[charset or "utf-8"], is_html=True).original_encoding or "utf-8"


def _is_mostly_utf8(data: bytes) -> bool:
    """Detectors rule UTF-8 out at one stray byte. Legacy text has far more errors than valid sequences."""
    valid = data.decode("utf-8", "ignore")
    errors = len(data.decode("utf-8", "replace")) - len(valid)
    return not errors or errors <= len(valid) - len(valid.encode("ascii", "ignore"))
