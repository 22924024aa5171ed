"""Words to look for a row by: those of its title, and those that a peer's docs use for the same thing."""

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

# A slash parts names, and not the halves of one such as HTTP/2 or I/O.
_BREAKS = re.compile(
    r"[,;:()\[\]|&?!\"“”`，、（）]|\.(?:\s|$)|\s(?:[-–—/+]|and|or)\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})", re.I
)
_MOST_WORDS = 3
_PAGES = 5
# The cosines from which one word can stand for another, and from which it has to do with it.
_ALIKE, _RELATED = 0.45, 0.2
# A word that is in more of a peer's passages than this share, and than a handful, is that peer's small talk.
_COMMON, _HANDFUL = 0.01, 10
# A word of the title may be this many times as common: a peer that has the thing speaks of it often.
_OWN_LEEWAY = 3


def phrases(title: str) -> list[str]:
    """Its short runs of telling words. "Built-in support for HTTP/2 and WebSockets" has two."""
    found: list[list[str]] = []
    for part in _BREAKS.split(title):
        lowered = [word.lower() if word.istitle() and len(word) > 1 else word for word in part.split()]
        core = list(dropwhile(_is_filler, list(dropwhile(_is_filler, lowered))[::-1]))[::-1]
        found += [core] if len(core) <= _MOST_WORDS + any(map(_is_filler, core)) else _pieces(core)
    return [phrase for phrase in dict.fromkeys(map(" ".join, found)) if any(map(str.isalpha, phrase))]


def _pieces(sentence: list[str]) -> list[list[str]]:
    """No peer would repeat the whole, and one word of it says too little."""
    runs = [list(run) for is_filler, run in groupby(sentence, _is_filler) if not is_filler]
    pieces = [piece for run in runs for piece in ([run] if len(run) <= _MOST_WORDS else [run[:2], run[-2:]])]
    return [piece for piece in pieces if len(piece) > 1] or pieces


def _is_filler(word: str) -> bool:
    return not any(map(str.isalnum, word)) or word.lower() in STOP_WORDS or word.lower() in FILLER


def used_by(corpus: Corpus, title: str) -> dict[str, float]:
    """What could stand for a title, and how well: headings, rare words and parts of it in the nearest passages."""
    index, telling = indexed(corpus).index, [word for word in words(title) if not _is_filler(word)]
    near = (lead for lead in islice(Leads(corpus, Query(title)).by_page(), _PAGES) if lead.closeness >= CLOSE)
    candidates = dict.fromkeys(phrase for lead in near for phrase in _candidates(lead, telling, index))
    return {phrase: fit for phrase in candidates if telling and (fit := _fit(phrase, telling, index)) >= _ALIKE}


def _candidates(lead: Lead, telling: list[str], index: ChunkIndex) -> list[str]:
    def is_fit(word: str) -> bool:
        # Such as getrun or subagentstart, which the model takes for run and subagent.
        is_identifier = any(own in word and stem(own) != stem(word) for own in telling)
        most = max(_HANDFUL, _COMMON * len(index)) * (_OWN_LEEWAY if word in telling else 1)
        return not is_identifier and 1 < index.frequency(word) <= most

    headings = (phrase for heading in lead.heading.split(" > ") for phrase in phrases(heading))
    spoken = (word for word in words(f"{lead.heading} {lead.text}") if len(word) > 2 and not _is_filler(word))
    pairs = (pair for pair in map(" ".join, pairwise(telling)) if Terms([pair]).spans(f"{lead.heading} {lead.text}"))
    return [*pairs, *filter(_is_phrase, headings), *filter(is_fit, spoken)]


def _is_phrase(text: str) -> bool:
    return sum(not _is_filler(word) for word in words(text)) > 1


def _fit(phrase: str, telling: list[str], index: ChunkIndex) -> float:
    """Pairs each word of the title with its nearest in the phrase. The rarest one must find a partner."""
    ours, theirs = model().vectors(telling), model().vectors([word for word in words(phrase) if not _is_filler(word)])
    lengths = np.linalg.norm(ours, axis=1)
    cosines = ours @ theirs.T / np.outer(lengths, np.linalg.norm(theirs, axis=1))
    # "Computer history" is not "computer use".
    if cosines.max(0).min() < _RELATED:
        return 0
    paired, weights = cosines.max(1).clip(0), index.rarity(telling).clip(0.1) * lengths
    return float(min(paired @ weights / weights.sum(), paired[weights.argmax()]))
