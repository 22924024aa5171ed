"""Asks which table to read, or in which direction, where parity cannot tell."""

from collections.abc import Callable
from typing import TypeVar

import typer

from parity.actions.tables.adopt import AdoptOptions
from parity.cli import output
from parity.cli.options import is_interactive
from parity.tables.refusals import AmbiguousTable

_T = TypeVar("_T")


def with_answers(action: Callable[[AdoptOptions], _T], options: AdoptOptions, *, json: bool) -> _T:
    """Runs the action again after each answer. Without a terminal, the error names the flag."""
    while True:
        try:
            return action(options)
        except AmbiguousTable as doubt:
            if json or not is_interactive():
                raise
            numbered = {str(number): option for number, option in enumerate(doubt.options, 1)}
            listed = [f"  {number}. {option.label}" for number, option in numbered.items()]
            output.say([f"{doubt.file}: {doubt.question}:", *listed])
            answer = ""
            while answer not in numbered:
                answer = str(typer.prompt(f"Which one (1 to {len(numbered)})")).strip()
            options = options.answered(numbered[answer])
