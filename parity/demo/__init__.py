"""`parity demo`: runs the real actions on an invented README and three invented documentation sites."""

import shutil
import sys
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import rtoml

from parity.actions.docs.read import read
from parity.actions.docs.settle import exclude
from parity.actions.matrix.build import build
from parity.actions.matrix.check import CheckResult, check
from parity.actions.project.add import add_peer
from parity.actions.project.edit import edit_row
from parity.actions.review.doubts import doubts
from parity.actions.review.mark import mark
from parity.actions.tables.adopt import AdoptOptions, adopt
from parity.actions.tables.sync import sync
from parity.clock import today
from parity.errors import ParityError
from parity.project.start import start
from parity.reader.options import ReadOptions
from parity.review.requests import parse_batch
from parity.storage import disk
from parity.witness.background import WitnessOptions

NEXT_STEPS = (
    "  parity doubts                           # `no` cells that the docs seem to contradict",
    "  parity diff anvil                       # what changed in Anvil's docs",
    "  parity search cairn --row deduplication # evidence for the cell that blocks a star",
    "  parity review                           # decide the stale and unread cells",
    "  parity sync --links --dry-run           # preview links from README.md to the evidence",
    "  parity gaps                             # what we lack, and what no row covers",
    "  parity build                            # update the site",
)
_HERE = Path(__file__).parent
_CHANGED_PAGE = "recordings/anvil/docs.anvil.example/guide/schedules.md"
_BURROW = "recordings/burrow/burrow.example"
_NEW_PAGE = "# Privacy\n\nBurrow now locks each backup with a secret key that only you hold. Nobody else can read it.\n"


def run_demo(folder: Path, tell: Callable[[str], None]) -> CheckResult:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ParityError(f"{folder} exists and is not empty", hint="parity demo ANOTHER_FOLDER")
    root, witnesses = folder.resolve(), WitnessOptions(python=sys.executable)
    _copy_project(root)
    _find_the_wrong_cell(root, tell)
    _add_evidence(root, tell)
    for cell in sync(root, witnesses).rewritten:
        tell(f"parity sync: {cell.file}:{cell.line}, {cell.row} at {cell.peer}: {cell.was} becomes {cell.now}")
    _change_the_docs(root, tell)
    tell("parity build, parity check: run Keeper's tests, build the site and check every cell\n")
    build(root, extra=witnesses)
    return check(root, extra=witnesses)


def _copy_project(root: Path) -> None:
    # Not `copytree`, which copies permissions: an installed package's files may be read-only.
    for source in (_HERE / "project").rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = root / source.relative_to(_HERE / "project")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (root / ".gitignore").write_text("__pycache__/\n")
    # Not `init`, which also adds to the settings of the enclosing repository.
    with disk.locked(root):
        disk.write_all({path: text for path, text in start(root).files.items() if path.is_relative_to(root)})


def _find_the_wrong_cell(root: Path, tell: Callable[[str], None]) -> None:
    table = adopt(root, Path("README.md"), AdoptOptions())
    tell(f"parity adopt README.md: follow the {len(table.rows)}-row table of Keeper, an invented backup tool")
    for peer, address in table.sources.items():
        tell(f"parity add peer {peer} {address}")
        add_peer(root, peer, [address], recording=f"recordings/{peer}")
    tell("parity read --all: read the peers' docs of 12 days ago from recordings/, with no network")
    for peer in table.peers:
        read(root, peer, ReadOptions(), today() - timedelta(12))
    for doubt in doubts(root).doubts[:1]:
        tell(f"parity doubts: the table says that {doubt.peer} lacks {doubt.row}, but its docs say:")
        tell(f"    {doubt.leads[0].text}")


def _add_evidence(root: Path, tell: Callable[[str], None]) -> None:
    tell("parity edit row: give each row a description, search terms and, if Keeper has it, a test")
    for name, values in rtoml.load(_HERE / "rows.toml")["rows"].items():
        edit_row(root, name, **values)
    tell("parity exclude: leave out a dead link in Burrow's docs, and say why")
    exclude(root, "burrow", ["https://burrow.example/docs/jobs.md"], "A dead link to the careers page.")
    tell("parity mark: back each verdict with a quote or a search, except one of Cairn's")
    marks = parse_batch((_HERE / "marks.jsonl").read_text(encoding="utf-8"), "marks.jsonl", "parity demo")
    if not mark(root, marks).saved:
        raise ParityError("the demo's own marks were refused", hint="install parity again")


def _change_the_docs(root: Path, tell: Callable[[str], None]) -> None:
    tell("parity read anvil: read the docs again today; a quoted sentence has changed")
    page = root / _CHANGED_PAGE
    page.write_text(page.read_text().replace("on a timetable.", "on a timetable, on paid plans only."))
    read(root, "anvil", ReadOptions())
    tell("parity read burrow: Burrow has added encryption, but its docs use none of the search terms")
    (root / _BURROW / "docs/privacy.md").write_text(_NEW_PAGE)
    with (root / _BURROW / "llms.txt").open("a") as index:
        index.write("- [Privacy](https://burrow.example/docs/privacy.md)\n")
    read(root, "burrow", ReadOptions())
