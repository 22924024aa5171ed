"""Suggests terms for a row: phrases of its title, and the words that a peer's docs use for the same thing."""

import re
from itertools import dropwhile, groupby, islice, pairwise

import numpy as np

from parity.documents.words import FILLER, STOP_WORDS, stem, words
from parity.model.leads import CLOSE, Lead
from parity.search.corpus_index import indexed
from parity.search.embeddings import model
from parity.search.index import ChunkIndex
from parity.search.leads import Leads
from parity.search.query import Query
from parity.search.terms import Terms
from parity.storage.corpus import Corpus

# A slash separates names, but not the short halves of one name such as HTTP/2 or I/O.
_BREAKS = re.compile(
    r"[,;:()\[\]|&?!\"“”`，、（）]|\.(?:\s|$)|\s(?:[-–—/+]|and|or)\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})", re.I
)
_MAX_WORDS = 3
_PAGES = 5
# The cosines from which two words count as synonyms, and as related.
_SYNONYM, _RELATED = 0.45, 0.2
# A word is too common to be a term if it is in more than this share, and this number, of a peer's chunks.
_COMMON_SHARE, _COMMON_COUNT = 0.01, 10
# A word of the title may be this many times as common: a peer that has the capability mentions it often.
_TITLE_FACTOR = 3


def phrases(title: str) -> list[str]:
    """The title's short runs of keywords. "Built-in support for HTTP/2 and WebSockets" has two."""
    found: list[list[str]] = []
    for part in _BREAKS.split(title):
        lowered = [word.lower() if word.istitle() and len(word) > 1 else word for word in part.split()]
        core = list(dropwhile(_is_filler, list(dropwhile(_is_filler, lowered))[::-1]))[::-1]
        found += [core] if len(core) <= _MAX_WORDS + any(map(_is_filler, core)) else _pieces(core)
    return [phrase for phrase in dict.fromkeys(map(" ".join, found)) if any(map(str.isalpha, phrase))]


def _pieces(sentence: list[str]) -> list[list[str]]:
    """Splits a long phrase, which no peer would repeat. One word says too little, so longer pieces are preferred."""
    runs = [list(run) for is_filler, run in groupby(sentence, _is_filler) if not is_filler]
    pieces = [piece for run in runs for piece in ([run] if len(run) <= _MAX_WORDS else [run[:2], run[-2:]])]
    return [piece for piece in pieces if len(piece) > 1] or pieces


def _keywords(text: str) -> list[str]:
    return [word for word in words(text) if not _is_filler(word)]


def _is_filler(word: str) -> bool:
    return not any(map(str.isalnum, word)) or word.lower() in STOP_WORDS or word.lower() in FILLER


def phrases_used_by(corpus: Corpus, title: str) -> dict[str, float]:
    """Phrases that a peer uses for the title's subject, with their similarity to the title."""
    index, keywords = indexed(corpus).index, _keywords(title)
    if not keywords:
        return {}
    near = (lead for lead in islice(Leads(corpus, Query(title)).by_page(), _PAGES) if lead.closeness >= CLOSE)
    candidates = dict.fromkeys(phrase for lead in near for phrase in _candidates(lead, keywords, index))
    return {phrase: score for phrase in candidates if (score := _similarity(phrase, keywords, index)) >= _SYNONYM}


def _candidates(lead: Lead, keywords: list[str], index: ChunkIndex) -> list[str]:
    """The lead's headings and rare words, and the pairs of keywords that it has."""

    def is_usable(word: str) -> bool:
        # Such as getrun or subagentstart, which the model confuses with run and subagent.
        is_identifier = any(own in word and stem(own) != stem(word) for own in keywords)
        most = max(_COMMON_COUNT, _COMMON_SHARE * len(index)) * (_TITLE_FACTOR if word in keywords else 1)
        return not is_identifier and 1 < index.frequency(word) <= most

    headings = (phrase for heading in lead.heading.split(" > ") for phrase in phrases(heading))
    lead_words = (word for word in _keywords(f"{lead.heading} {lead.text}") if len(word) > 2)
    pairs = (pair for pair in map(" ".join, pairwise(keywords)) if Terms([pair]).spans(f"{lead.heading} {lead.text}"))
    return [*pairs, *(phrase for phrase in headings if len(_keywords(phrase)) > 1), *filter(is_usable, lead_words)]


def _similarity(phrase: str, keywords: list[str], index: ChunkIndex) -> float:
    """Pairs each keyword with its nearest word in the phrase. The score is at most that of the rarest keyword."""
    ours, theirs = model().vectors(keywords), model().vectors(_keywords(phrase))
    lengths = np.linalg.norm(ours, axis=1)
    cosines = ours @ theirs.T / np.outer(lengths, np.linalg.norm(theirs, axis=1))
    # "Computer history" is not "computer use".
    if cosines.max(0).min() < _RELATED:
        return 0
    paired, weights = cosines.max(1).clip(0), index.rarity(keywords).clip(0.1) * lengths
    return float(min(paired @ weights / weights.sum(), paired[weights.argmax()]))
