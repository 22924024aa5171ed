"""The command that suggests terms and witnesses, and its walk."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Everything, Json, root
from parity.cli.output import Line, StyledText

if TYPE_CHECKING:
    from parity.actions.review.suggest import SuggestedTerm, Suggestion, SuggestResult

_ROWS = 8


def suggest(
    rows: Annotated[list[str] | None, Argument(metavar="[ROW]...", help="Default: those that lack either.")] = None,
    accept_terms: Annotated[bool, Option("--accept-terms", help="Save all the terms. Never a witness.")] = False,
    junit: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Take the tests' names from a JUnit report, not from Python files. Repeatable."),
    ] = None,
    everything: Everything = False,
    json: Json = False,
) -> None:
    """Walk suggested terms and witnesses, to accept or edit. Without a terminal, print them."""
    from parity.actions.review import suggest

    found = suggest.suggest(root(), rows or (), junit or ())
    if accept_terms:
        found = suggest.accept_terms(root(), found)
    if json or accept_terms or not (found.suggestions and sys.stdin.isatty() and sys.stdout.isatty()):
        output.report(found, lambda _: _listing(found, everything), json)
    else:
        _walk(root(), found)
    output.tell("warning", found.warnings)
    if not found.tests:
        output.tell("note", ["no Python test was found; for another runner's, give its report with --junit FILE"])


def _term(term: "SuggestedTerm") -> Line:
    from parity.model.base import counted

    origin = f"from {', '.join(term.peers) or 'the title'}"
    return [f"  term: {term.text}", StyledText(f"  ({origin}; {counted(term.hits, 'hit')})", "dim")]


def _described(item: "Suggestion") -> Iterator[Line]:
    yield [StyledText(item.row, "bold"), f": {item.title}"]
    yield from map(_term, item.terms)
    yield from (f"  witness {number}: {test}" for number, test in enumerate(item.witnesses, 1))


def _listing(found: "SuggestResult", everything: bool) -> Iterator[Line]:
    from parity.model.base import counted

    def lines(item: "Suggestion") -> list[Line]:
        return [*_described(item), *([f"  next: {item.next}"] if item.witnesses or not found.accepted else [])]

    yield from output.some(found.suggestions, None if everything else _ROWS, lines)
    if found.accepted:
        yield f"saved the terms of {counted(len(found.accepted), 'row')}; parity edit row ID --term T changes them"
    elif any(item.terms for item in found.suggestions):
        yield "nothing was saved; next: edit and run a line above, or parity suggest --accept-terms"
    if any(item.witnesses for item in found.suggestions):
        yield "A witness is suggested by its name alone. Read the test before you accept it."
    if not found.suggestions:
        yield "nothing to suggest"


def _walk(project: Path, found: "SuggestResult") -> None:
    """Saves each answer at once."""
    from parity.actions.project.edit import edit_row

    for number, item in enumerate(found.suggestions, 1):
        output.say(["", StyledText(f"{number} of {len(found.suggestions)}", "dim"), *_described(item)])
        key = _ask({"a": "accept the terms", "e": "edit them"}) if item.terms else " "
        terms = [term.text for term in item.terms]
        if key == "e":
            terms = str(typer.prompt("  terms, with commas between", ", ".join(terms))).split(",")
        if key in ("a", "e"):
            edit_row(project, item.row, add_terms=[term.strip() for term in terms if any(map(str.isalnum, term))])
            output.say([StyledText("  saved the terms", "green")])
        if key != "q" and item.witnesses:
            key = _ask({str(at): f"witness {at} proves it" for at in range(1, len(item.witnesses) + 1)})
        if key.isdecimal():
            edit_row(project, item.row, add_witnesses=[item.witnesses[int(key) - 1]])
            output.say([StyledText("  saved the witness", "green")])
        if key == "q":
            return


def _ask(keys: dict[str, str]) -> str:
    from parity.cli.keys import read_key

    menu = "  " + "  ".join(f"[{key}] {meaning}" for key, meaning in (keys | {"space": "skip", "q": "quit"}).items())
    while (key := read_key(lambda: output.say([menu])).lower()) not in (*keys, "q", " ", "\r", "\n"):
        pass
    return key
