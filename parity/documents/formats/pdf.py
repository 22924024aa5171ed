"""Converts the text layer of a PDF to Markdown paragraphs."""

import io
import logging
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

from parity.documents.formats.interface import Document
from parity.documents.formats.markdown import Markdown
from parity.documents.markup import data
from parity.documents.markup.samples import as_paragraph, escape
from parity.model.unread import Reason, Unreadable

_MOST_PAGES = 5000
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# pypdf can raise any of these on a damaged file.
_DAMAGE_ERRORS = (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)
_LEADER = re.compile(r"(?: ?\.){4,}+")
_ITEM = re.compile(r"[•◦▪‣●*–-] |\d{1,2}[.)] ")


class Pdf(Markdown):
    name = "pdf"
    suffixes = (".pdf",)
    is_markup = False

    def decoded(self, data: bytes) -> Document | None:
        if b"%PDF-" not in data[:1024]:
            return None
        if b"%%EOF" not in data[-2048:]:
            raise Unreadable(Reason.NOT_TEXT, "a PDF that ends early")
        with _complaints() as complaints:
            pages = _pages(data)
        if not any(text.strip() for text, _ in pages):
            raise Unreadable(Reason.NOT_TEXT, "a PDF with no text layer")
        # A cover is often a picture.
        scanned = any(has_picture and not text.strip() for text, has_picture in pages[1:-1] or pages[1:])
        paragraphs = _paragraphs([line for text, _ in pages for line in _lines(text)])
        text = "".join(f"{as_paragraph(escape(paragraph))}\n\n" for paragraph in paragraphs)
        warning = "a PDF with odd characters or damage, so some of its text may be wrong" if complaints else ""
        return Document(text, lacks="a page with no text layer" if scanned else "", warning=warning)


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """pypdf logs every problem that it recovers from, each time that it meets it. This keeps them off the terminal."""
    logger, handler = logging.getLogger("pypdf"), BufferingHandler(sys.maxsize)
    handler.setLevel(logging.WARNING)
    logger.propagate = False
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.handlers.remove(handler)


def _pages(body: bytes) -> list[tuple[str, bool]]:
    """Each page's text, and whether it draws a picture."""
    import pypdf
    from pypdf import errors

    try:
        pages = pypdf.PdfReader(io.BytesIO(body)).pages
        if len(pages) > _MOST_PAGES:
            raise Unreadable(Reason.TOO_COMPLEX, f"a PDF of more than {_MOST_PAGES:,} pages")
        return [(page.extract_text(), _has_picture(page)) for page in pages]
    except (errors.FileNotDecryptedError, errors.DependencyError):
        raise Unreadable(Reason.NOT_TEXT, "an encrypted PDF") from None
    except (errors.LimitReachedError, RecursionError):
        raise Unreadable(Reason.TOO_COMPLEX, "a PDF that nests too deep, or unpacks to too much") from None
    except (errors.PyPdfError, *_DAMAGE_ERRORS):
        raise Unreadable(Reason.NOT_TEXT, "a damaged PDF") from None


def _has_picture(page: Any) -> bool:
    return "/Resources" in page and bool(page["/Resources"].get("/XObject"))


def _lines(page: str) -> list[str]:
    page = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), data.without_surrogates(page))
    lines = [" ".join(_LEADER.sub(" ", line).split()) for line in page.replace("\0", "").strip().split("\n")]
    # Drop the page number, or it would end up inside a sentence that continues on the next page.
    return [line for at, line in enumerate(lines) if not (line.isdecimal() and at in (0, len(lines) - 1))]


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """A PDF has only lines. A short line ends its paragraph, unless the next line starts in lower case."""
    width = sorted(map(len, lines))[len(lines) * 4 // 5] if lines else 0
    pieces: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        continues = following[:1].islower()
        is_hyphenated = continues and line.endswith("-") and line[-2:-1].islower()
        pieces.append(line[:-1] if is_hyphenated else f"{line} ")
        if not following or _ITEM.match(following) or (len(line) < 0.75 * width and not continues):
            if paragraph := "".join(pieces).strip():
                yield paragraph
            pieces = []


FORMAT = Pdf()
