import codecs
import re

_BOMS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_DECLARED = re.compile(rb"""<(?:meta[^>]+charset|\?xml[^>]+encoding)=["']?([\w-]+)""", re.I)
_SUPERSETS = {
    **dict.fromkeys(("iso-8859-1", "latin1", "latin-1", "us-ascii"), "cp1252"),
    "shift-jis": "cp932",
    "gb2312": "gb18030",
    "euc-kr": "cp949",
}


def decode(data: bytes, charset: str = "") -> str | None:
    """Text with LF line ends and no BOM, or None if the bytes are not text."""
    text = None if data.startswith(b"%PDF-") else _decode(data, charset)
    if text is None or "\0" in text[:8192]:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode(data: bytes, charset: str) -> str | None:
    if not charset and (declared := _DECLARED.search(data, 0, 2048)):
        charset = declared[1].decode()
    # As in browsers, an old name means its Windows superset.
    charset = _SUPERSETS.get(charset.lower().replace("_", "-"), charset)
    marked = [name for bom, name in _BOMS if data.startswith(bom)]
    # Servers often declare a legacy charset by default, and legacy text is hardly ever valid UTF-8.
    for name in (*marked, *((charset, "utf-8") if data.isascii() else ("utf-8", charset))):
        try:
            return data.decode(name)
        except (ValueError, LookupError):
            continue
    # One stray byte must not send a UTF-8 page to the guesser.
    mended = data.decode(errors="replace")
    bad = mended.count("\ufffd")
    if 2 * bad < sum(not character.isascii() for character in mended) or (bad <= 2 and charset.lower() == "utf-8"):
        return mended.removeprefix("\ufeff")
    from charset_normalizer import from_bytes

    guesses = from_bytes(data)
    best = guesses.best()
    # Short Western text fits many code pages about equally well.
    western = [guess for guess in guesses if "cp1252" in guess.could_be_from_charset and guess.chaos <= 0.1]
    return str(western[0] if western else best) if best else None
