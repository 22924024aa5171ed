"""Commands that change the project: edit, rename, remove, import and prune."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity.cli import options, output
from parity.cli.options import Json, Legend, Ours, Products, TableLines, Texts, root

if TYPE_CHECKING:
    from parity.actions.project.edit import EditResult
    from parity.actions.project.remove import RemoveResult
    from parity.actions.project.rename import RenameResult

Id = Annotated[str, Argument(metavar="ID", help="Its current id.")]
NewId = Annotated[str, Argument(metavar="NEW_ID", help="Its new id.")]


def edit_row(
    row: Id,
    title: options.Title = None,
    description: Annotated[
        str | None, Option(metavar="TEXT", help="What reviewers check. A change makes the row's verdicts stale.")
    ] = None,
    category: options.Category = None,
    term: Annotated[Texts, Option(metavar="TEXT", help="Replace the search terms. Repeatable.")] = None,
    add_term: Annotated[Texts, Option(metavar="TEXT", help="Add a search term. Repeatable.")] = None,
    witness: Annotated[Texts, Option(metavar="TEST", help="Replace the tests. Repeatable.")] = None,
    add_witness: Annotated[Texts, Option(metavar="TEST", help="Add a test. Repeatable.")] = None,
    command: options.Command = None,
    control: options.Control = None,
    claim: Annotated[
        str | None, Option(metavar="VERDICT", help="Your own product's verdict: ships, part or no.")
    ] = None,
    qualifier: Annotated[
        str | None, Option(metavar="WORD", help="Refine the claim: beta, paid, plugin, planned or not-applicable.")
    ] = None,
    value: Annotated[str | None, Option(metavar="TEXT", help="A value to show in your cell, such as Redis.")] = None,
    note: Annotated[str | None, Option(metavar="TEXT", help="A note on the claim.")] = None,
    json: Json = False,
) -> None:
    """Change a row. To clear a field, give an empty value."""
    from parity.actions.project.edit import edit_row

    words = {"title": title, "description": description, "category": category, "terms": term, "add_terms": add_term}
    proof = {"witness": witness, "add_witnesses": add_witness, "command": command, "control": control}
    result = edit_row(root(), row, **words, **proof, claim=claim, qualifier=qualifier, value=value, note=note)
    _report_edited(result, json)


def edit_peer(
    peer: Id,
    name: options.PeerName = None,
    source: Annotated[Texts, Option("--source", metavar="SOURCE", help="Where its docs are. Repeatable.")] = None,
    hosts: options.Hosts = None,
    include: options.Include = None,
    ref: options.Ref = None,
    paths: options.Paths = None,
    version: options.Version = None,
    header_env: options.HeaderEnv = None,
    commit_text: options.CommitText = None,
    json: Json = False,
) -> None:
    """Change a peer. To clear a field, give an empty value.

    A repeatable option replaces the whole list.
    """
    from parity.actions.project.edit import edit_peer

    where = {"sources": source, "hosts": hosts, "include": include, "ref": ref, "paths": paths, "version": version}
    _report_edited(edit_peer(root(), peer, name=name, **where, header_env=header_env, commit_text=commit_text), json)


def _report_edited(result: "EditResult", json: bool) -> None:
    line = f"changed the {', '.join(result.changed)} of {result.id} in {result.file}"
    output.report(result, [line if result.changed else f"nothing changed: {result.id} already has these values"], json)
    output.tell("warning", result.warnings)


def rename_row(row: Id, new: NewId, json: Json = False) -> None:
    """Change a row's id. It keeps its readings and history."""
    from parity.actions.project.rename import rename_row

    _report_renamed(rename_row(root(), row, new), json)


def rename_peer(peer: Id, new: NewId, json: Json = False) -> None:
    """Change a peer's id. It keeps its readings, snapshots and history."""
    from parity.actions.project.rename import rename_peer

    _report_renamed(rename_peer(root(), peer, new), json)


def _report_renamed(result: "RenameResult", json: bool) -> None:
    from parity.model.base import counted

    line = f"{result.old} is now {result.new}, with its {counted(result.readings, 'reading')}"
    output.report(result, [line, "next: parity build"], json)


def remove_row(row: Id, json: Json = False) -> None:
    """Remove a row and its readings."""
    from parity.actions.project.remove import remove_row

    _report_removed(remove_row(root(), row), json)


def remove_peer(peer: Id, json: Json = False) -> None:
    """Remove a peer and its readings. Its snapshots stay."""
    from parity.actions.project.remove import remove_peer

    _report_removed(remove_peer(root(), peer), json)


def _report_removed(result: "RemoveResult", json: bool) -> None:
    from parity.model.base import counted

    output.report(result, [f"removed {result.id}, with {counted(result.readings, 'reading')}"], json)
    output.tell("note", result.notes)


def remove_table(file: Annotated[Path, Argument(metavar="FILE", help="The table's file.")], json: Json = False) -> None:
    """Stop following a table. The file, its rows and its peers stay."""
    from parity.actions.project.remove import remove_table

    result = remove_table(root(), file)
    output.report(result, [f"{result.id} is no longer followed"], json)


def import_table(
    file: Annotated[Path, Argument(metavar="FILE", help="Markdown, HTML, reST, CSV, TSV or xlsx.")],
    ours: Ours = "",
    legend: Legend = None,
    table: TableLines = None,
    products: Products = None,
    json: Json = False,
) -> None:
    """Copy rows and peers from a table once, without following it."""
    from parity.actions.tables.importing import import_table
    from parity.cli.text.tables import import_lines, unknown_symbols

    result = import_table(root(), file, ours, legend or (), table or (), products or "")
    output.report(result, import_lines(result), json)
    output.tell("note", result.notes)
    output.tell("warning", unknown_symbols(result.unexplained, "import"))
    if not result.ours:
        output.tell("warning", ["no column has the project's name, so all were taken as peers (see --ours)"])


def prune(
    keep: Annotated[int, Option(metavar="N", min=1, help="Keep all text of each peer's newest N snapshots.")] = 2,
    dry_run: Annotated[bool, Option("--dry-run", help="Show how much would be deleted, and delete nothing.")] = False,
    json: Json = False,
) -> None:
    """Delete the text of old snapshots that no verdict depends on."""
    from parity.actions.project.prune import prune
    from parity.model.base import counted

    result = prune(root(), keep=keep, dry_run=dry_run)
    amount = f"{counted(len(result.removed), 'file')}, {result.bytes / 1e6:.1f} MB"
    output.report(result, [f"{'would remove' if dry_run else 'removed'} {amount}"], json)
