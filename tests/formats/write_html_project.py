"""Has release 1.0 write a project that cites HTML which later releases store in another form.

python -m tests.formats.write_html_project PATH/TO/parity tests/formats/1-html
"""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.workspace import Workspace

SITE = Path(__file__).with_name("sites") / "merged"
MARKS = {
    "mirrors": ("mirror", "ships", "--quote", "Mirrors"),
    "dry-run": ("dry", "ships", "--quote", "Shows what would be copied"),
    "verify": ("verify", "ships", "--quote", "wick verify"),
    "storage": ("storage", "no", "--note", "That is a heading of the price list."),
}


def write(program, root):
    def run(*arguments):
        subprocess.run([program, *map(str, arguments)], cwd=root, check=True)

    project = Workspace(root)
    run("init", "--name", "Keeper")
    project.prepend("parity.toml", "snapshot_max_days = 100000\nreview_max_days = 100000")
    run("add", "peer", "wick", "https://wick.example/llms.txt")
    run("read", "wick", "--from", SITE)
    for row, (term, *mark) in MARKS.items():
        run("add", "row", row, "--description", f"Has {row}.", "--term", term)
        run("mark", row, "wick", *mark, "--by", "model:fixture")
    shutil.rmtree(root / ".parity")


if __name__ == "__main__":
    write(sys.argv[1], Path(sys.argv[2]))
