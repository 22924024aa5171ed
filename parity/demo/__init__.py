"""A worked project, made by the real commands from three invented documentation sites."""

import shutil
import sys
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from parity.actions.build import build
from parity.actions.check import Checked, check
from parity.actions.init import init
from parity.actions.mark import mark
from parity.actions.read import read
from parity.actions.settle import exclude
from parity.clock import today
from parity.errors import ParityError
from parity.project.marks import parse_batch
from parity.reader.options import Options
from parity.witness.background import Strictness

NEXT_STEPS = (
    "  parity doubts                           # the `no` cells that the docs seem to contradict",
    "  parity diff anvil                       # what changed in a peer's docs",
    "  parity search cairn --row deduplication # the reading that would settle the withheld star",
    "  parity review                           # settle the stale and unread cells",
    "  parity gaps                             # what we lack, and what no row covers",
    "  parity build                            # publish the result",
)
_HERE = Path(__file__).parent
_PEERS = ("anvil", "burrow", "cairn")
_CHANGED_PAGE = "recordings/anvil/docs.anvil.example/guide/schedules.md"
_BURROW = "recordings/burrow/burrow.example"
_NEW_PAGE = "# Privacy\n\nBurrow now locks each backup with a secret key that only you hold. Nobody else can read it.\n"


def run_demo(folder: Path, tell: Callable[[str], None]) -> Checked:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ParityError(f"{folder} exists and is not empty", hint="parity demo ANOTHER_FOLDER")
    root = folder.resolve()
    # By content, since an installed package's files may be read-only.
    for source in (_HERE / "project").rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = root / source.relative_to(_HERE / "project")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    init(root)
    tell("Keeper, a small backup tool, reads the docs of three invented peers as they were 12 days ago")
    for peer in _PEERS:
        read(root, peer, Options(), today() - timedelta(12))
    tell("one of Burrow's links is dead, and is excluded with a reason")
    exclude(root, "burrow", ["https://burrow.example/docs/jobs.md"], "A dead link to the careers page.")
    tell("each verdict is marked against a quote or a search; one of Cairn's is left unread")
    if not mark(
        root, parse_batch((_HERE / "marks.jsonl").read_text(encoding="utf-8"), "marks.jsonl", "parity demo")
    ).saved:
        raise ParityError("the demo's own marks were refused", hint="install parity again")
    tell("Anvil changes a sentence that was cited, and is read again today")
    page = root / _CHANGED_PAGE
    page.write_text(page.read_text().replace("on a timetable.", "on a timetable, on paid plans only."))
    read(root, "anvil", Options())
    tell("Burrow gains encryption, and describes it in none of the row's terms")
    (root / _BURROW / "docs/privacy.md").write_text(_NEW_PAGE)
    with (root / _BURROW / "llms.txt").open("a") as index:
        index.write("- [Privacy](https://burrow.example/docs/privacy.md)\n")
    read(root, "burrow", Options())
    tell("the witnesses run, the site is built, and the whole is checked\n")
    own_python = Strictness(python=sys.executable)
    build(root, extra=own_python)
    return check(root, extra=own_python)
