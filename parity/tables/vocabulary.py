"""The signs and words that tables use, in the languages of most READMEs. words.toml has the plain lists."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

import rtoml

from parity.model.verdicts import QUALIFIERS, Qualifier, Statement, Verdict

# The first match wins: "unofficial, in beta" is a plugin.
_QUALIFIERS: dict[Qualifier, str] = {
    "not-applicable": r"n/a|n\.a\.?|not[ -]applicable|does not apply|不适用|不適用|該当なし|entfällt",
    "planned": "planned|roadmap|coming soon|soon|upcoming|wip|(?:work )?in progress|(?:in|under) development|not yet"
    "|geplant|prévu|planeado|planejado|в планах|планируется|计划中|計劃中|规划中|开发中|予定|예정",
    "plugin": "plug-?ins?|extensions?|add-?ons?|(?:third|3rd)[ -]party|community|unofficial|external|contrib"
    "|erweiterung|плагин(?:ы|ом)?|插件|第三方|プラグイン|플러그인",
    "paid": "paid|premium|enterprise|commercial|pro|subscription|kostenpflichtig|payant|платно|付费|收费|有料|유료",
    "beta": "beta|alpha|experimental|preview|unstable|experimentell|бета|实验性|實驗性",
}
_QUALIFIER_PHRASE = (
    r"(?:(?:via|with|through|by|using|as|in|on|requires?|needs?|an?|the|only|mit|per|avec|con|через) |通过|需要?)*"
    r"(?:{})(?: (?:only|required|needed|plans?|tier|edition|version|support|library|package|tools?|plug-?ins?))*"
)
_WHOLE_WORD = r"(?<![a-zа-я])(?:{})(?![a-zа-я])"
_NEGATED = re.compile(r"\b(?:no|not(?! yet| applicable)|without|non)\b[^,.;()]*")
_TICK_NAMES = frozenset("check checkmark tick yes true checked done supported success".split())
_CROSS_NAMES = frozenset("x xmark cross times close cancel no not false ban unsupported".split())
_AMBIGUOUS_NAMES = frozenset(
    "partial partially half minus dash warning question yellow orange grey gray off disabled".split()
)


def _verdicts(sections: Iterable[Mapping[str, list[str]]]) -> dict[str, Verdict]:
    return {word: verdict for lists in sections for verdict in get_args(Verdict) for word in lists.get(verdict, ())}


_LANGUAGES = rtoml.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
FAMILIES = [tuple(family) for lists in _LANGUAGES.values() for family in lists.get("families", ())]
SIGNS = _verdicts([_LANGUAGES.pop("signs")])
_NEUTRAL_WORDS = _verdicts(_LANGUAGES.values())
WORDS = _NEUTRAL_WORDS | _verdicts(lists.get("specific", {}) for lists in _LANGUAGES.values())
NOTHING = frozenset("none (none) keine aucun aucune ninguno nenhum 无 無 なし 없음".split())
# Rows in which "None" is a value, and the best one.
COSTS = re.compile(
    r"requirement|required|prerequisite|dependenc|\bdeps\b|overhead|set-?up|cost|price|fees?\b|lock-in|依赖|依存"
    r"|\blimit(?:s|ations?)?\b|\bmax(?:imum)?\b",
    re.I,
)
# Text with a denial or a condition is no value.
DENIAL = re.compile(
    r"\b(?:not?|none|never|without|only|nicht|kein\w*|ohne|nur|pas|sans|seulement|uniquement|sin|solo|sólo|não|sem"
    r"|apenas|somente|не|нет|без|только)\b|n['’]t\b"
    r"|^(?:[不未仅僅只]|非(?!常)|[안못] )|不支[持援]|(?:ない|ません|のみ|없음)$",
    re.I,
)
CONDITION = re.compile(r"\b(?:requires?|needs?|but|if|unless)\b|^需|[れえけせ]ば|なら|必要$", re.I)
# Alone these mean yes or no. Before other words they are only a rating, as in "🔴 Redis".
TRAFFIC_LIGHTS = ("🟢", "🔴", "🛑")


def phrase_meaning(text: str) -> Statement | None:
    """The verdict of a whole phrase such as "Yes", "N/A" or "via a plugin". None for any other text."""
    # Full-width letters are folded, but not signs: ⁉ is no question mark.
    words = (unicodedata.normalize("NFKC", text) if text[:1].isalpha() else text).casefold().strip(" .!。")
    if verdict := WORDS.get(words) or SIGNS.get(words):
        return Statement(verdict)
    for qualifier, pattern in _QUALIFIERS.items():
        if re.fullmatch(_QUALIFIER_PHRASE.format(pattern), words):
            return Statement(QUALIFIERS[qualifier], qualifier)
    return None


def is_neutral_word(text: str) -> bool:
    """Whether a word says a verdict or a qualifier, and no more."""
    word = text.casefold().strip(" .!。")
    return word in (*QUALIFIERS, "n/a") or word in _NEUTRAL_WORDS


def qualifiers_in(text: str) -> list[Qualifier]:
    """The qualifiers that a remark mentions and does not negate."""
    words = _NEGATED.sub("", text.casefold())
    return [name for name, pattern in _QUALIFIERS.items() if re.search(_WHOLE_WORD.format(pattern), words)]


def picture_sign(caption: str, names: str) -> str:
    """A tick or a cross if the picture clearly is one. Otherwise a `:name:` that a legend can explain."""
    if caption and (phrase_meaning(caption) or not any(map(str.isalnum, caption))):
        return caption
    # The x in 2x or 16x16 is not a cross.
    parts = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]|\d+x?", f"{caption} {names}")]
    ticks, crosses = (not known.isdisjoint(parts) for known in (_TICK_NAMES, _CROSS_NAMES))
    if (ticks or crosses) and _AMBIGUOUS_NAMES.isdisjoint(parts):
        return "✗" if crosses else "✓"
    return f":{'-'.join(dict.fromkeys(parts)) or 'picture'}:"
