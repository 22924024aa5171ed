"""A worked project, made by the real commands from a README and three invented documentation sites."""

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
from parity.actions.project.init import init
from parity.actions.review.doubts import doubts
from parity.actions.review.mark import mark
from parity.actions.tables.adopt import AdoptOptions, adopt
from parity.actions.tables.sync import sync
from parity.clock import today
from parity.errors import ParityError
from parity.reader.options import ReadOptions
from parity.review.requests import parse_batch
from parity.witness.background import WitnessOptions

NEXT_STEPS = (
    "  parity doubts                           # the `no` cells that the docs seem to contradict",
    "  parity diff anvil                       # what changed in a peer's docs",
    "  parity search cairn --row deduplication # the reading that would settle the withheld star",
    "  parity review                           # settle the stale and unread cells",
    "  parity sync --links --dry-run           # what would change in README.md's table",
    "  parity gaps                             # what we lack, and what no row covers",
    "  parity build                            # publish the result",
)
_HERE = Path(__file__).parent
_CHANGED_PAGE = "recordings/anvil/docs.anvil.example/guide/schedules.md"
_BURROW = "recordings/burrow/burrow.example"
_NEW_PAGE = "# Privacy\n\nBurrow now locks each backup with a secret key that only you hold. Nobody else can read it.\n"


def run_demo(folder: Path, tell: Callable[[str], None]) -> CheckResult:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ParityError(f"{folder} exists and is not empty", hint="parity demo ANOTHER_FOLDER")
    root, own_python = folder.resolve(), WitnessOptions(python=sys.executable)
    _copy_project(root)
    _find_the_wrong_cell(root, tell)
    _back_the_cells(root, tell)
    for cell in sync(root, own_python).rewritten:
        tell(f"parity sync: {cell.file}:{cell.line}, {cell.row} at {cell.peer}: {cell.was} becomes {cell.now}")
    _change_the_docs(root, tell)
    tell("parity build, parity check: the witnesses run, the site is built, and the whole is checked\n")
    build(root, extra=own_python)
    return check(root, extra=own_python)


def _copy_project(root: Path) -> None:
    # By content, since an installed package's files may be read-only.
    for source in (_HERE / "project").rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = root / source.relative_to(_HERE / "project")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    # `init` extends the nearest .gitignore. Without this one, that would belong to the enclosing repository.
    (root / ".gitignore").write_text("__pycache__/\n")
    init(root)


def _find_the_wrong_cell(root: Path, tell: Callable[[str], None]) -> None:
    table = adopt(root, Path("README.md"), AdoptOptions())
    tell(
        f"parity adopt README.md: Keeper, a backup tool, compares itself with invented rivals in {len(table.rows)} rows"
    )
    for peer, address in table.sources.items():
        tell(f"parity add peer {peer} {address}")
        add_peer(root, peer, [address], recording=f"recordings/{peer}")
    tell("parity read --all: their docs as they were 12 days ago, from recordings/ in place of the network")
    for peer in table.peers:
        read(root, peer, ReadOptions(), today() - timedelta(12))
    for doubt in doubts(root).doubts[:1]:
        tell(f"parity doubts: the table denies {doubt.row} at {doubt.peer}, whose docs say:")
        tell(f"    {doubt.leads[0].text}")


def _back_the_cells(root: Path, tell: Callable[[str], None]) -> None:
    tell("parity edit row: each row gets a description and terms, and a test if Keeper has the feature")
    for name, values in rtoml.load(_HERE / "rows.toml")["rows"].items():
        edit_row(root, name, **values)
    tell("parity exclude: one of Burrow's links is dead, and is excluded with a reason")
    exclude(root, "burrow", ["https://burrow.example/docs/jobs.md"], "A dead link to the careers page.")
    tell("parity mark: each verdict is held against a quote or a search; one of Cairn's is left unread")
    marks = parse_batch((_HERE / "marks.jsonl").read_text(encoding="utf-8"), "marks.jsonl", "parity demo")
    if not mark(root, marks).saved:
        raise ParityError("the demo's own marks were refused", hint="install parity again")


def _change_the_docs(root: Path, tell: Callable[[str], None]) -> None:
    tell("parity read anvil: today, a sentence that was cited has changed")
    page = root / _CHANGED_PAGE
    page.write_text(page.read_text().replace("on a timetable.", "on a timetable, on paid plans only."))
    read(root, "anvil", ReadOptions())
    tell("parity read burrow: it has gained encryption, and describes it in none of the row's terms")
    (root / _BURROW / "docs/privacy.md").write_text(_NEW_PAGE)
    with (root / _BURROW / "llms.txt").open("a") as index:
        index.write("- [Privacy](https://burrow.example/docs/privacy.md)\n")
    read(root, "burrow", ReadOptions())
