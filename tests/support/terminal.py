"""A command on a real pseudo-terminal."""

import os
import pty
import select
import subprocess

from tests.support.workspace import PARITY


class Terminal:
    def __init__(self, project, *arguments, **variables):
        self.screen, inner = pty.openpty()
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), inner)
        self.process = subprocess.Popen(
            [*PARITY, *arguments], cwd=project.root, env=environment, start_new_session=True, **streams
        )
        os.close(inner)
        self.unread = b""

    def until(self, words):
        while words.encode() not in self.unread:
            assert select.select([self.screen], [], [], 30)[0], self.unread
            self.unread += os.read(self.screen, 4096)
        seen, _, self.unread = self.unread.partition(words.encode())
        return seen.decode()

    def press(self, keys):
        os.write(self.screen, keys.encode())
