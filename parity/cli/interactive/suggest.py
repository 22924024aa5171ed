"""`parity suggest` on a terminal: asks about each row, and saves each answer at once."""

from pathlib import Path

from parity.actions.project.edit import edit_row
from parity.actions.review.suggest import SuggestResult
from parity.cli import output
from parity.cli.interactive import ask, choose
from parity.cli.output import StyledText
from parity.cli.text.suggest import suggestion_lines


def run_suggest(root: Path, result: SuggestResult) -> None:
    for number, item in enumerate(result.suggestions, 1):
        output.say(["", StyledText(f"{number} of {len(result.suggestions)}", "dim"), *suggestion_lines(item)])
        key = choose({"a": "accept the terms", "e": "edit them"}) if item.terms else " "
        terms = [term.text for term in item.terms]
        if key == "e":
            terms = ask("terms, separated by commas", ", ".join(terms)).split(",")
        if key in ("a", "e"):
            edit_row(root, item.row, add_terms=[term.strip() for term in terms if any(map(str.isalnum, term))])
            output.say([StyledText("  saved the terms", "green")])
        if key != "q" and item.description and (key := choose({"d": "accept the description"})) == "d":
            edit_row(root, item.row, description=item.description)
            output.say([StyledText("  saved the description", "green")])
        if key != "q" and item.witnesses:
            key = choose({str(at): f"accept witness {at}" for at in range(1, len(item.witnesses) + 1)})
        if key.isdecimal():
            edit_row(root, item.row, add_witnesses=[item.witnesses[int(key) - 1]])
            output.say([StyledText("  saved the witness", "green")])
        if key == "q":
            return
