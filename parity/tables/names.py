"""Normalizes and compares the names of rows and products."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from parity.model.ids import slug

_BRACKETED = re.compile(r"\s*[(（][^()（）]*[)）]")
_VERSION = re.compile(r"[\s@]+v?\d[\w.]*$")
_EDITIONS = "pro|plus|cloud|enterprise|ee|ce|community|oss|lite|premium|free|server"
_US = ("us", "we", "ours", "this")
_THIS = re.compile(
    r"(?i)\b(?:this|our) (?:one|project|library|lib|package|crate|gem|tool|repo|repository|module|plugin|app|fork"
    r"|framework|extension|work|approach|solution|product|implementation)\b|\((?:this(?: \w+)?|ours|us)\)"
    r"|^[本当](?:项目|專案|工具|库|框架|插件|方案|产品|アプリ|ツール|ライブラリ|プロジェクト|製品)"
    r"|\b(?:dieses (?:projekt|tool)|ce projet|este pro[yj]ec?to|(?:этот|наш) проект)|^이 \w{1,5}$"
)


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """A form for comparing names that ignores case, spaces, hyphens and decoration."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[^\w+#<>]|_", "", folded) or folded


def undecorated(text: str) -> str:
    """The name without the asterisks and emoji around it."""

    def is_decoration(character: str) -> bool:
        return character in " *\u200dℹ" or (unicodedata.category(character) == "So" and character != "°")

    start = next((at for at, character in enumerate(text) if not is_decoration(character)), 0)
    end = next((at for at in range(len(text), 0, -1) if not is_decoration(text[at - 1])), len(text))
    # In `--from-*` the asterisk is part of the name.
    return text[start : end + (text[end - 1 : end + 1] in ("-*", ".*", "/*", "_*"))]


def without_brackets(name: str) -> str:
    return undecorated(_BRACKETED.sub("", name)) or name


def without_version(name: str) -> str:
    return _VERSION.sub("", name) or name


def is_named(heading: str, name: str, headings: Collection[str]) -> bool:
    """Whether `name` stands for this one of the `headings`. Spelling counts only where it tells two of them apart."""
    return heading == name if name in headings else key(heading) == key(name)


def split_terms(text: str) -> tuple[str, ...]:
    return tuple(term.strip() for term in re.split("[,;]", text) if slug(term))


def similarity(name: str, ours: str) -> int:
    """How likely a heading is to name our product, from 0 (not at all) to 5 (the same spelling)."""
    if not name or not ours:
        return 0
    if key(name) == key(ours):
        return 4 + (name.casefold() == ours.casefold())
    bare = without_brackets(name)
    if key(ours) in (key(bare), key(_VERSION.sub("", bare)), key(name.rpartition("/")[2])):
        return 3
    if is_edition(name, ours):
        return 2
    return 1 if re.search(rf"(?<![\w-]){re.escape(ours)}(?![\w-])", bare, re.I) else 0


def refers_to_us(name: str) -> bool:
    return (key(name) in _US and name != "US") or bool(_THIS.search(name))


def is_edition_label(text: str) -> bool:
    """True for "Pro" and "v2", which name no product by themselves."""
    return bool(re.fullmatch(rf"{_EDITIONS}|paid|team|business|standard|v?\d+(?:\.[\dx]+)*", text, re.I))


def is_edition(name: str, ours: str) -> bool:
    """True for "Acme Cloud" and Acme, but not for "acme-parser", which could be anyone's."""
    stem = re.escape(_VERSION.sub("", without_brackets(ours)))
    return bool(re.match(rf"{stem}(?:[\s(（@]|-(?:{_EDITIONS}|next)$|$)", name, re.I))
