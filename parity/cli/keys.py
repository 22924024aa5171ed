"""One key from the terminal."""

import os
import select
import sys
from collections.abc import Callable

import typer


def read_key(prompt: Callable[[], None]) -> str:
    """Listens before it prompts: `typer.getchar` drops a key that is pressed in between."""
    if sys.platform == "win32":
        prompt()
        return typer.getchar()
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal, termios.TCSANOW)
    try:
        prompt()
        key = os.read(terminal, 1)
        # An arrow key is ESC, [ and a letter, which must not be taken for an answer.
        while key == b"\x1b" and select.select([terminal], [], [], 0.05)[0] and os.read(terminal, 32):
            pass
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)
    return "q" if key in (b"", b"\x04") else key.decode(errors="replace")
