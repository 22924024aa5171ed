import compileall
import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import changes, check, drafts, drift, manuals, read, refresh, repair, search, site, tables
from tests.support.workspace import REPOSITORY, SHARED

MODULES = (refresh, read, manuals, repair, search, changes, drafts, drift, check, tables, site)
BENCHMARKS = {module.__name__.rpartition(".")[2]: module.run for module in MODULES}


def main() -> None:
    names = sys.argv[1:] or list(BENCHMARKS)
    if not set(names) <= BENCHMARKS.keys() or not SHARED.is_dir():
        sys.exit(f"usage: python -m benchmarks [{' | '.join(BENCHMARKS)}]..., with the recordings in ../shared")
    # As an installation would have done.
    compileall.compile_dir(REPOSITORY / "parity", quiet=1)
    # Or `check` would run its witnesses in the Python on PATH, with other plugins than its baseline has.
    os.environ["VIRTUAL_ENV"] = sys.prefix
    print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for line in BENCHMARKS[name](Path(folder)):
                print(f"  {line}", flush=True)


main()
