"""The words that a line of mdoc's inline macros shows."""

import re

# What each of these puts around the rest of its line.
_ENCLOSURES = {
    "Op": "[]",
    "Bq": "[]",
    "Pq": "()",
    "Dq": '""',
    "Qq": '""',
    "Sq": "''",
    "Ql": "''",
    "Aq": "<>",
    "In": "<>",
    "Brq": "{}",
}
_OPENERS = {"Oo": "[", "Bo": "[", "Po": "(", "Do": '"', "Qo": '"', "So": "'", "Ao": "<", "Bro": "{"}
_CLOSERS = {"Oc": "]", "Bc": "]", "Pc": ")", "Dc": '"', "Qc": '"', "Sc": "'", "Ac": ">", "Brc": "}", "Fc": ")"}
_WORDS = {"Ux": "UNIX", "Bx": "BSD", "Fx": "FreeBSD", "Nx": "NetBSD", "Ox": "OpenBSD", "Dx": "DragonFly"}
_WORDS |= {"At": "AT&T UNIX", "Nd": "-", "Ta": "|"}
_STYLES = "Ad An Ar Cd Cm Dv Em Er Ev Fa Fl Fn Fo Ft Ic Lb Li Lk Ms Mt Nm No Pa St Sx Sy Tn Va Vt Xo Xc Xr"
MACROS = frozenset((*_STYLES.split(), *_ENCLOSURES, *_OPENERS, *_CLOSERS, *_WORDS, "Ns", "Ap", "Pf"))
_PUNCTUATION = frozenset(".,:;)]?!")
# In place of the space between two words that touch.
JOIN = "\0"


def words(tokens: list[str], name: str) -> str:
    """`tokens` are the macro and its arguments. `name` is what a bare `Nm` stands for."""
    end = len(tokens)
    while end > 1 and tokens[end - 1] in _PUNCTUATION:
        end -= 1
    shown: list[str] = []
    macro, closers = "", ""
    for at, token in enumerate(tokens[:end]):
        if token in MACROS:
            macro, following = token, tokens[at + 1 : end][:1]
            is_bare = not following or following[0] in MACROS or following[0] in _PUNCTUATION
            shown.append(_opening(token, name, is_bare))
            closers = _ENCLOSURES.get(token, "")[1:] + closers
        elif token in _PUNCTUATION or token in ("(", "[", "|"):
            shown.append(JOIN + token if token in _PUNCTUATION else token if token == "|" else token + JOIN)
        else:
            shown.append(_argument(macro, token, is_first=tokens[at - 1] == macro))
    return " ".join(filter(None, shown)) + JOIN * bool(closers or end < len(tokens)) + closers + "".join(tokens[end:])


def _opening(macro: str, name: str, is_bare: bool) -> str:
    if macro in _ENCLOSURES or macro in _OPENERS:
        return (_OPENERS.get(macro) or _ENCLOSURES[macro][0]) + JOIN
    if macro in _CLOSERS:
        return JOIN + _CLOSERS[macro]
    if macro in ("Ns", "Ap"):
        return JOIN if macro == "Ns" else f"{JOIN}'{JOIN}"
    return _WORDS.get(macro) or ({"Nm": name, "Fl": f"-{JOIN}", "Ar": "file ..."}.get(macro, "") if is_bare else "")


def _argument(macro: str, word: str, *, is_first: bool) -> str:
    if macro == "Fl":
        return f"-{word}"
    if macro == "Xr" and not is_first and re.fullmatch(r"\d\w*", word):
        return f"{JOIN}({word})"
    return word + {"Pf": JOIN, "Fn": "()", "Fo": f"({JOIN}"}.get(macro, "") if is_first else word
