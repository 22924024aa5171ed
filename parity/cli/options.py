"""What several commands take."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from parity.errors import ParityError

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AsOf = Annotated[str, typer.Option(metavar="DATE", help="The day from which to measure age. Default: today, in UTC.")]
Base = Annotated[str, typer.Option(metavar="REF", help="Take the baseline from this git ref.")]
Junit = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="JUnit reports: files, a folder or a glob. What they cover is not run."),
]
Keep = Annotated[
    bool, typer.Option("--keep-witnesses", help="A witness that cannot run here keeps the pass that the site shows.")
]
MoreReports = Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="[REPORT]")]
Everything = Annotated[bool, typer.Option("--all", help="Print everything, and not only the first screen or two.")]
PeerId = Annotated[str, typer.Argument(metavar="PEER")]
Id = Annotated[str, typer.Argument(metavar="ID")]


def root() -> Path:
    from parity.project.find import find_root

    return find_root(Path.cwd())


def reports(junit: list[Path] | None, more: list[Path] | None) -> list[Path]:
    """A shell turns `--junit *.xml` into one value and more arguments."""
    if more and not junit:
        raise ParityError(f"unexpected argument {str(more[0])!r}", hint="a report goes after --junit; see --help")
    return [*(junit or ()), *(more or ())]


def day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise ParityError(f"{text!r} is not a date", hint="write it as YYYY-MM-DD") from None


def end(*, fine: bool) -> None:
    if not fine:
        raise typer.Exit(1)
