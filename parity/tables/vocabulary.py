"""The signs and words that tables use, in the languages that READMEs are commonly written in."""

import re
import unicodedata

from parity.model.verdicts import QUALIFIERS, Qualifier, Statement, Verdict

_SIGNS: dict[Verdict, str] = {
    "ships": "✓ ✔ ✅ ☑ √ 🗸 🗹 👍 [x] 🟢",
    "no": "✗ ✘ ✕ ✖ × ❌ ❎ 🗙 𐄂 ╳ 🚫 ⛔ 👎 ☐ 🔴 🛑",
    "unread": "? ?? ??? ？ ❓ ❔ 🤷",
}
_WORDS: dict[Verdict, str] = {
    "ships": "yes|y|true|ships|supported|fully supported|full support|full|built-in|built in|builtin|native|included"
    "|available|implemented|always|witnessed|ja|oui|sí|si|sì|sim|tak|ano|evet|kyllä|igen|да|так|есть|có|ya"
    "|できる|する|可能|可以|全支持|가능|됨|함|vorhanden|natif|nativ[oae]?|integriert|intégré|inclus|incluido|встроено"
    "|是|有|支持|支援|已支持|完全支持|内置|はい|あり|対応|可|예|지원|있음|unterstützt|soportado|suportado|поддерживается",
    "part": "part|partial|partially|partly|partial support|partially supported|limited|limited support|some|somewhat"
    "|kind of|sort of|teilweise|eingeschränkt|partiel|partielle|partiellement|limité|parcial|parcialmente|limitado"
    "|parziale|gedeeltelijk|częściowo|kısmen|частично|ограниченно"
    "|部分|部分支持|部分支援|有限|有限支持|一部|一部対応|부분|부분 지원"
    "|begrenzt|ограничено|受限|限定的|制限あり|제한적|일부",
    "no": "no|n|false|none|never|nope|unsupported|not supported|no support|not available|unavailable|not implemented"
    "|(none)|missing|not possible|impossible|not planned"
    "|[ ]|nein|non|não|nao|nee|nej|nei|nie|ne|hayır|нет|ні|không|tidak|否|无|無|没有|不支持|不支援"
    "|いいえ|なし|非対応|未対応|不可|아니오|아니요|미지원|없음|nicht unterstützt|не поддерживается"
    "|できない|しない|不可以|不能|暂不支持|불가|불가능|안 됨|못 함",
    "unread": "unread|unknown|untested|not tested|unclear|unsure|not sure|tbd|tba|todo|maybe|sometimes|depends|no data"
    "|undocumented|not documented|unverified|unbekannt|unklar|inconnu|desconocido|desconhecido|sconosciuto|onbekend"
    "|неизвестно|нет данных|未知|不明|不详|不詳|未确认|未確認|待定|未测试|알 수 없음|미확인",
}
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

SIGNS: dict[str, Verdict] = {sign: verdict for verdict, signs in _SIGNS.items() for sign in signs.split()}
WORDS: dict[str, Verdict] = {word: verdict for verdict, words in _WORDS.items() for word in words.split("|")}
# The signs for yes, no and partial that go together, for a table that so far uses only some of them.
_FAMILIES = (
    "✅ ❌|✓ ✗|✔ ✘|√ ×|○ × △|◯ × △|〇 × △|:white_check_mark: :x:|:heavy_check_mark: :x:|Y N|Yes No Partial"
    "|yes no partial|YES NO PARTIAL|Ja Nein Teilweise|ja nein teilweise|Oui Non Partiel|oui non partiel|Sí No Parcial"
    "|Sim Não Parcial|Да Нет Частично|да нет частично|是 否 部分|支持 不支持 部分支持|有 无 部分|はい いいえ 一部"
    "|あり なし 一部|対応 非対応 一部対応|지원 미지원"
)
FAMILIES = [tuple(family.split()) for family in _FAMILIES.split("|")]
# These say more than their verdict, so they are never copied to another cell.
_SPECIFIC_WORDS = re.compile(
    ".*possible|not planned|"
    "full.*|built.?in|nati[fv].?|inclu.*|int[eé]gr.*|встроено|always|never|.?none.?|witnessed|.*implemented|完?全支持|内置"
)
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
    return word in (*QUALIFIERS, "n/a") or (word in WORDS and not _SPECIFIC_WORDS.fullmatch(word))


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
