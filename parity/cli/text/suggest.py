"""The output of `parity suggest`."""

from collections.abc import Iterator

from parity.actions.review.suggest import Suggestion, SuggestResult
from parity.cli.output import Line, StyledText, limited
from parity.model.base import counted

_MAX_ROWS = 8


def suggest_lines(result: SuggestResult, *, everything: bool) -> Iterator[Line]:
    def is_open(item: Suggestion) -> bool:
        return bool(item.witnesses or item.description or not result.accepted)

    def lines(item: Suggestion) -> list[Line]:
        return [*suggestion_lines(item), *([f"  next: {item.next}"] if is_open(item) else [])]

    yield from limited(result.suggestions, None if everything else _MAX_ROWS, lines)
    if result.accepted:
        yield f"saved the terms of {counted(len(result.accepted), 'row')}; to change them: parity edit row ID --term T"
    elif any(item.terms for item in result.suggestions):
        yield "nothing was saved; next: edit and run a line above, or parity suggest --accept-terms"
    if any(item.witnesses for item in result.suggestions):
        yield "A witness is suggested by its name alone. Read the test before you accept it."
    if not result.suggestions:
        yield "nothing to suggest"


def suggestion_lines(item: Suggestion) -> Iterator[Line]:
    yield [StyledText(item.row, "bold"), f": {item.title}"]
    if item.description:
        yield [f"  description: {item.description}", StyledText("  (from the model)", "dim")]
    for term in item.terms:
        origin = f"from {', '.join(term.peers) or ('the model' if term.by_model else 'the title')}"
        yield [f"  term: {term.text}", StyledText(f"  ({origin}; {counted(term.hits, 'hit')})", "dim")]
    yield from (f"  witness {number}: {test}" for number, test in enumerate(item.witnesses, 1))
