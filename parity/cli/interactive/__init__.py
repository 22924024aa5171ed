"""The commands that ask questions on a terminal, and the prompts that they share."""

import os
import select
import sys

import typer

from parity.cli import output
from parity.escaping import one_line

ENTER = ("\r", "\n")
SKIP_KEYS = (" ", *ENTER)


def ask(question: str, default: str = "") -> str:
    shown = f" [{one_line(default)}]" if default else ""
    return str(typer.prompt(f"  {question}{shown}", default=default, show_default=False)).strip()


def choose(keys: dict[str, str]) -> str:
    """Shows a menu until the user presses one of `keys`, skips or quits. Returns the key."""
    while (key := show_menu(keys | {"space": "skip", "q": "quit"})) not in (*keys, "q", *SKIP_KEYS):
        pass
    return key


def show_menu(keys: dict[str, str]) -> str:
    """Shows each key with its meaning, and returns whichever key is pressed next."""
    return read_key("".join(f"  [{key}] {meaning}" for key, meaning in keys.items())).lower()


def has_typed_line() -> bool:
    """Whether the user has pressed Enter while no prompt was waiting for it."""
    return sys.platform != "win32" and bool(select.select([sys.stdin], [], [], 0)[0])


def read_key(prompt: str) -> str:
    """Starts listening before it prints the prompt. `typer.getchar` would lose a key that is pressed in between."""
    if sys.platform == "win32":
        output.say([prompt])
        return typer.getchar()
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal, termios.TCSANOW)
    try:
        output.say([prompt])
        key = os.read(terminal, 1)
        # An arrow key is ESC, [ and a letter, and that letter must not count as an answer.
        while key == b"\x1b" and select.select([terminal], [], [], 0.05)[0] and os.read(terminal, 32):
            pass
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)
    return "q" if key in (b"", b"\x04") else key.decode(errors="replace")
