import re

_END = re.compile(r"""[.!?。！？](?:(?<=[.!?])[.!?]*["')\]]* |(?<=[。！？])[。！？]*[」』）]* ?)""")
_ABBREVIATION = re.compile(r"(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|z\.B|U\.S|Dr|Mr|Ms|Inc)|^\d+)\.$", re.I)
_SOFT_END = re.compile(r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$""")


def split_sentences(text: str) -> list[str]:
    """Splits tidy prose. In doubt it does not split: a longer sentence only notices more changes."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()].rstrip()
        tail = sentence[-12:]
        if _ABBREVIATION.search(tail) or (text[end.end() : end.end() + 1].islower() and _SOFT_END.search(tail)):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences
