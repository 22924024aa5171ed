"""The published table in the shared data."""

from tests.support.workspace import SHARED

TABLE = SHARED / "tables/flywheel-2026-09-06.md"


def grid():
    lines = [line for line in TABLE.read_text().splitlines() if not line.startswith("|---")]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
