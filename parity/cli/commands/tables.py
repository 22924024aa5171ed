"""Commands for the table that a team already has."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Json, Junit, end, root

Ours = Annotated[str, Option(metavar="NAME", help="Your own column or row. Default: the one named like the project.")]
Legend = Annotated[
    list[str] | None,
    Option(
        metavar="TEXT=VERDICT",
        help="What a sign means: a verdict or a qualifier. For an empty cell, TEXT is blank. Repeatable.",
    ),
]


def adopt(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Markdown, HTML, reST, CSV or xlsx. Default: the followed one.")
    ] = None,
    ours: Ours = "",
    legend: Legend = None,
    skip: Annotated[
        list[str] | None, Option(metavar="HEADING", help="A column or row not to follow. Repeatable.")
    ] = None,
    table: Annotated[int, Option(metavar="LINE", min=0, help="A line of the table, if the file has several.")] = 0,
    json: Json = False,
) -> None:
    """Follow your comparison table where it stands, or take in its changes. The file is never written."""
    from parity.actions.tables.adopt import AdoptOptions, adopt
    from parity.cli.text.tables import adopted, first, unexplained

    done = adopt(Path.cwd(), file, AdoptOptions(ours, legend or (), skip or (), table))
    output.report(done, adopted, json)
    output.tell("note", first(done.notes))
    output.tell("warning", [*unexplained(done.unexplained, "adopt"), *first(done.warnings)])


def sync(
    links: Annotated[bool, Option("--links", help="Also link cells to the sentences that bear them out.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the diff, and change nothing.")] = False,
    junit: Junit = None,
    json: Json = False,
) -> None:
    """Rewrite the cells of the followed table that the evidence contradicts, in its own symbols."""
    from parity.actions.tables.sync import sync
    from parity.cli.text.tables import first, left, synced
    from parity.witness.background import WitnessOptions

    done = sync(root(), WitnessOptions(junit or ()), links=links, dry_run=dry_run)
    output.report(done, synced, json)
    output.tell("warning", first(done.warnings))
    output.tell("error", first(list(map(left, done.left))))
    end(fine=not done.left)


def import_table(
    file: Annotated[Path, Argument(metavar="FILE", help="Markdown, HTML, reST, CSV, TSV or xlsx.")],
    ours: Ours = "",
    legend: Legend = None,
    json: Json = False,
) -> None:
    """Copy rows and peers from a table once, without following it."""
    from parity.actions.tables.importing import import_table
    from parity.cli.text.tables import imported, unexplained

    done = import_table(root(), file, ours, legend or ())
    output.report(done, imported, json)
    output.tell("note", done.notes)
    output.tell("warning", unexplained(done.unexplained, "import"))
    if not done.ours:
        output.tell("warning", ["no column is named like the project, so all were taken as peers (see --ours)"])
