"""Recognises a page's version and language from its address."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from parity.model.addresses import page_key

_LANGUAGES = (
    "ar bg bn ca cs da de el es fa fi fr he hi hu id it ja jp ko kr ms nb nl no pl pt ro ru sk sv th tr uk vi zh cn tw"
)
LANGUAGE = rf"(?:{'|'.join(_LANGUAGES.split())})(?:[-_][a-z]{{2,4}})?"
CURRENT = r"latest|stable|current|en(?:[-_][a-z]{2})?"
NUMBERED = r"(?:v|version-)\d[\w.-]*|\d+\.[\dx][\w.-]*|legacy|archived?|old"
UNRELEASED = "next|dev|devel|main|master|nightly|canary|unstable"

_MARKER = re.compile(rf"/({LANGUAGE}|{CURRENT}|{NUMBERED}|{UNRELEASED})(?=/)|[._]({LANGUAGE}|en)(?=(?:\.\w+)?/$)")
# Docusaurus keeps other versions and translations outside docs/.
_DOCUSAURUS_FOLDERS = re.compile(r"/(?:versioned_docs(?=/)|i18n(/[^/]+)/docusaurus-plugin-content-docs(?=/))")


class Variant(NamedTuple):
    """One version or translation of a page.

    `markers` are the parts of the address that name it, such as `v2` or `fr`, and `page` is the address without them.
    `folder` is the same for all pages of that version or language.
    """

    page: str
    folder: str
    markers: tuple[str, ...]

    @property
    def rule(self) -> Literal["translations", "other-versions"]:
        return "translations" if any(re.fullmatch(LANGUAGE, marker) for marker in self.markers) else "other-versions"

    @property
    def is_numbered(self) -> bool:
        """Whether a marker clearly names a version. A word such as `next` may mean something else."""
        return any(re.fullmatch(NUMBERED, marker) for marker in self.markers)

    @property
    def rank(self) -> tuple[bool, bool, list[int]]:
        """A sort key that puts the newest release first."""
        numbers = [-int(number[:9]) for marker in self.markers for number in re.findall(r"\d+", marker)]
        return self.rule == "translations", not numbers, [*numbers, 1]


@lru_cache(maxsize=4096)
def variant_of(url: str) -> Variant:
    key = _DOCUSAURUS_FOLDERS.sub(lambda match: f"/docs{match[1] or ''}", page_key(url).lower()) + "/"
    found = [match for match in _MARKER.finditer(key) if not re.fullmatch(CURRENT, match[1] or match[2])]
    folder = "" if not found else key[: found[-1].end()] if found[-1][1] else found[-1][2]
    return Variant(_MARKER.sub("", key), folder, tuple(match[1] or match[2] for match in found))
