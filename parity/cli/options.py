"""Arguments and options that several commands share, and helpers that read them."""

import sys
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from parity.cli.activity import enable_log
from parity.errors import ParityError

Texts = list[str] | None

Json = Annotated[bool, Option("--json", help="Print the result as one JSON object.")]
Everything = Annotated[bool, Option("--all", help="Do not shorten long output.")]
Verbose = Annotated[bool, Option("--verbose", "-v", callback=enable_log, help="Log each decision and its reason.")]
PeerId = Annotated[str, Argument(metavar="PEER", help="The peer's id.")]
OptionalPeer = Annotated[str, Argument(metavar="PEER", help="Only this peer. Default: all peers.")]

Junit = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="Take test results from these JUnit reports (files, a folder or a glob)."),
]
# A shell expands `--junit *.xml` to one value and several more arguments.
MoreReports = Annotated[list[Path] | None, Argument(hidden=True, metavar="REPORT")]

Ours = Annotated[str, Option(metavar="NAME", help="The heading of your own product. Default: the project's name.")]
Legend = Annotated[
    Texts,
    Option(
        metavar="TEXT=VERDICT",
        help="The verdict or qualifier that a symbol means. For empty cells, write blank=VERDICT. Repeatable.",
    ),
]
Skip = Annotated[Texts, Option(metavar="HEADING", help="Ignore this column or row. Repeatable.")]
TableLines = Annotated[
    list[int] | None,
    Option("--table", metavar="LINE", min=0, help="Use the table at this line, if there are several. Repeatable."),
]
Products = Annotated[
    Literal["columns", "rows"] | None,
    Option(metavar="columns|rows", help="Whether the products are the table's columns or its rows."),
]

MAX_CALLS, MODEL_SECONDS = 200, 180
Model = Annotated[str, Option(metavar="NAME", help="A model at OPENAI_BASE_URL. Default: PARITY_MODEL.")]
ModelCommand = Annotated[
    str, Option(metavar="COMMAND", help="A shell command that reads a request on stdin and prints a model's answer.")
]
NoModel = Annotated[bool, Option("--no-model", help="Ask no model, even if PARITY_MODEL is set.")]
MaxCalls = Annotated[int, Option(metavar="N", min=0, help="Make at most this many calls to the model.")]
ModelSeconds = Annotated[float, Option(metavar="SECONDS", min=0.1, help="How long to wait for one answer.")]

# `add` and `edit` share these. None means that the option was not given.
Title = Annotated[str | None, Option(metavar="TEXT", help="The row's name in tables.")]
Category = Annotated[str | None, Option(metavar="TEXT", help="The heading under which the site shows the row.")]
Command = Annotated[str | None, Option(metavar="SHELL", help="A command that passes if you have the capability.")]
Control = Annotated[str | None, Option(metavar="SHELL", help="A command that must fail, to show that --command can.")]
PeerName = Annotated[str | None, Option(metavar="TEXT", help="The peer's name in tables.")]
Hosts = Annotated[Texts, Option("--host", metavar="NAME", help="Another host that belongs to the peer. Repeatable.")]
Include = Annotated[Texts, Option(metavar="GLOB", help="Also read the pages or files that match. Repeatable.")]
Ref = Annotated[str | None, Option("--ref", metavar="REF", help="The branch, tag or commit of a git source.")]
Paths = Annotated[
    Texts, Option("--path", metavar="PATH", help="Read only this part of a git or folder source. Repeatable.")
]
Version = Annotated[str | None, Option(metavar="TEXT", help="The version of the peer that its docs describe.")]
HeaderEnv = Annotated[
    str | None, Option(metavar="VARIABLE", help="The environment variable that holds an HTTP header for private docs.")
]
CommitText = Annotated[bool | None, Option(help="Whether the peer's text may be committed and published.")]


def root() -> Path:
    """The root of the project that the current folder belongs to."""
    from parity.project.find import find_root

    return find_root(Path.cwd())


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def junit_reports(junit: list[Path] | None, more: list[Path] | None) -> list[Path]:
    if more and not junit:
        raise ParityError(f"unexpected argument {str(more[0])!r}", hint="a report goes after --junit; see --help")
    return [*(junit or ()), *(more or ())]


def parse_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise ParityError(f"{text!r} is not a date", hint="write it as YYYY-MM-DD") from None


def fail_unless(succeeded: bool) -> None:
    if not succeeded:
        raise typer.Exit(1)
