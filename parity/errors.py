"""Errors that the user can fix, as opposed to bugs."""

from collections.abc import Iterable


class ParityError(Exception):
    """The command could not run. `message` names the thing and the cause, and `hint` the next step."""

    def __init__(self, message: str, *, hint: str = "", file: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.line else f"{self.file}: " if self.file else ""
        return place + self.message + (f"\n  next: {self.hint}" if self.hint else "")


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """Returns a hint for an unknown name: the closest choice, or else `otherwise`, or else all the choices."""
    from difflib import get_close_matches

    names = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower(), names, n=1):
        return f"did you mean {names[close[0]]!r}?"
    return otherwise or f"use one of: {', '.join(names.values())}"
