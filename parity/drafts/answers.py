"""Finds the answer in what a model wrote, and makes it fit to store."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeVar

import msgspec

from parity.drafts.clients import NoAnswer
from parity.escaping import one_line
from parity.model.base import Stored
from parity.model.drafts import Answer

_SEARCHES = 3
_QUOTE_CHARACTERS, _NOTE_CHARACTERS, _SEARCH_CHARACTERS = 1000, 400, 80
# Fewer words in a row only name a thing.
_COPIED_WORDS = 6
# Some servers leave out the opening tag. If the text opens with the answer, the closing tag is a part of its quote.
_REASONING = re.compile(r"\A(?!\s*(?:```\w*\s*)?\{).*?</think>", re.S)
Form = TypeVar("Form", bound=Stored)


class Malformed(NoAnswer):
    """The model answered, but not in the form that was asked for."""


def parse(text: str, form: type[Form]) -> Form:
    """The JSON object of that form. Models put code fences, reasoning and further keys around it."""
    answers = []
    for found in _objects(_REASONING.sub("", text)):
        with suppress(msgspec.ValidationError, UnicodeError):
            answers.append(msgspec.json.decode(msgspec.json.encode(_fields(found, form)), type=form))
    if not answers:
        raise Malformed(
            "the answer is not the JSON object that was asked for" if text.strip() else "the answer is empty"
        )
    # One of them may be an answer that a page dictated, and that the model only reports.
    if len({getattr(answer, "verdict", "") for answer in answers}) > 1:
        raise Malformed("the answer has several verdicts")
    return answers[-1]


def _fields(found: dict[str, Any], form: type[Stored]) -> dict[str, Any]:
    """Forgives a null, a verdict in capitals, and one string in place of a list."""
    fields = {}
    for field in msgspec.structs.fields(form):
        value = found.get(field.name)
        if isinstance(value, str) and value:
            value = [value] if field.default == () else value.strip().lower() if field.name == "verdict" else value
        if value not in (None, ""):
            fields[field.name] = value
    return fields


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decoder, end = json.JSONDecoder(strict=False), 0
    for start in (match.start() for match in re.finditer(r'\{\s*"', text)):
        if start >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, start)
                yield found


def clipped(answer: Answer) -> Answer:
    """Answers are stored, so a page must not be able to put itself, or terminal codes, into one."""
    note = one_line(answer.note)
    return msgspec.structs.replace(
        answer,
        quote=answer.quote.strip()[:_QUOTE_CHARACTERS],
        note=note if len(note) <= _NOTE_CHARACTERS else f"{note[:_NOTE_CHARACTERS]}…",
        search=tuple(one_line(words[:_SEARCH_CHARACTERS]) for words in answer.search[:_SEARCHES]),
    )


def without_copies(answer: Answer, passages: Iterable[str]) -> Answer:
    """For a peer whose text is not committed: only the quote may repeat its passages."""
    source = _bare(" ".join(passages))

    def own_words(text: str) -> str:
        words, copied = text.split(), set[int]()
        for start in range(len(words) - _COPIED_WORDS + 1):
            if _bare(" ".join(words[start : start + _COPIED_WORDS])) in source:
                copied.update(range(start, start + _COPIED_WORDS))
        runs = groupby(range(len(words)), copied.__contains__)
        return " ".join("…" if is_copy else " ".join(words[at] for at in run) for is_copy, run in runs)

    return msgspec.structs.replace(answer, note=own_words(answer.note), search=tuple(map(own_words, answer.search)))


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
