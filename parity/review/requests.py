"""What a reviewer asks `mark` to record, and the batch file that holds many."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from parity.errors import ParityError, suggest
from parity.model.drafts import Draft
from parity.model.matrix import Cell
from parity.model.peers import Reading

_REQUIRED = ("row", "peer", "verdict")
_KEYS = (*_REQUIRED, "quote", "page", "note", "by", "qualifier", "value", "tried", "link")
_SHAPE = 'write one object on each line, such as {"row": "r", "peer": "p", "verdict": "ships", "quote": "..."}'


@dataclass(frozen=True)
class MarkRequest:
    """Each quote comes with its page, which may be empty. `shown` is how many hits the reviewer gets, if not all."""

    row: str
    peer: str
    verdict: str
    quotes: Sequence[tuple[str, str]] = ()
    note: str = ""
    by: str = ""
    line: int = 0
    shown: int = 0
    qualifier: str = ""
    value: str = ""
    tried: str = ""
    link: str = ""
    drafted: bool = False

    @classmethod
    def again(cls, row: str, peer: str, reading: Reading, by: str) -> "MarkRequest":
        """The same verdict, quotes and note, to be verified anew. One that no person has read stays the model's."""
        quotes = [(item.quote, item.page) for item in reading.evidence]
        return cls(
            row,
            peer,
            reading.verdict,
            quotes,
            reading.note or "".join(item.note for item in reading.cleared[-1:]),
            reading.by if reading.drafted else by,
            shown=reading.shown,
            qualifier=reading.qualifier,
            value=reading.value,
        )

    @classmethod
    def from_draft(cls, row: str, peer: str, draft: Draft, cell: Cell, shown: int) -> "MarkRequest":
        """The model's verdict under its name. A cell that keeps its verdict keeps what refines that verdict."""
        request = cls(row, peer, draft.verdict, on_page([draft.quote], draft.page), draft.note, draft.by)
        request = replace(request, shown=max(shown, 1), drafted=True)
        if draft.verdict != cell.verdict:
            return request
        # Someone may have typed the cell's note, so it stays. A `no` also needs the model's answer to the leads.
        is_needed = not cell.note or (draft.verdict == "no" and draft.note not in cell.note)
        note = f"{cell.note} {draft.note}".strip() if is_needed else cell.note
        return replace(request, note=note, qualifier=cell.qualifier, value=cell.value)

    @contextmanager
    def locating_errors(self, source: str) -> Iterator[None]:
        """Points an error at this request's line, if it came from a batch file."""
        try:
            yield
        except ParityError as error:
            if source and not error.file:
                error.file, error.line = source, self.line
            raise


def on_page(quotes: Sequence[str], page: str) -> list[tuple[str, str]]:
    return [(quote, page.strip()) for quote in quotes if quote.strip()]


def parse_batch(text: str, source: str, by: str = "") -> list[MarkRequest]:
    requests = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                requests.append(_request(line, number, by))
        except ParityError as error:
            error.file, error.line = source, number
            raise
    if not requests:
        raise ParityError("it holds no marks", file=source, line=1, hint=_SHAPE)
    return requests


def _request(line: str, number: int, by: str) -> MarkRequest:
    try:
        record = json.loads(line)
        json.dumps(record, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise ParityError(
            f"not valid JSON: {getattr(error, 'msg', 'it holds half a character')}", hint=_SHAPE
        ) from None
    if not isinstance(record, dict):
        raise ParityError("this line is not a JSON object", hint=_SHAPE)
    for key in record:
        if key not in _KEYS:
            raise ParityError(f"unknown key {key!r}", hint=suggest(key, _KEYS))
    values = {key: "" if record.get(key) is None else record[key] for key in _KEYS}
    quotes = quote if isinstance(quote := values.pop("quote"), list) else [quote]
    for key, value in (*values.items(), *(("quote", quote) for quote in quotes)):
        if not isinstance(value, str) or (key in _REQUIRED and not value.strip()):
            raise ParityError(f"{key!r} {'is missing' if isinstance(value, str) else 'must be a string'}", hint=_SHAPE)
    row, peer, verdict = (values[key].strip() for key in _REQUIRED)
    cited, reviewer = on_page(quotes, values["page"]), values["by"] or by
    others: dict[str, Any] = {key: values[key] for key in ("qualifier", "value", "tried", "link")}
    return MarkRequest(row, peer, verdict, cited, values["note"], reviewer, number, **others)
