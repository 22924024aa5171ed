"""Commands that edit, rename and remove rows and peers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Id, Json, root

if TYPE_CHECKING:
    from parity.actions.project.edit import EditResult
    from parity.actions.project.remove import RemoveResult
    from parity.actions.project.rename import RenameResult

NewId = Annotated[str, Argument(metavar="NEW_ID")]
Text = str | None
Texts = list[str] | None


def edit_row(
    row: Id,
    title: Annotated[Text, Option(help="What a table calls it.")] = None,
    description: Annotated[Text, Option(help="The question for reviewers. A new one makes its readings stale.")] = None,
    category: Annotated[Text, Option(help="The heading that the site shows it under.")] = None,
    term: Annotated[Texts, Option(help="Its terms, in place of the old ones. Repeatable.")] = None,
    add_term: Annotated[Texts, Option(metavar="TERM", help="One more term. Repeatable.")] = None,
    witness: Annotated[Texts, Option(metavar="TEST", help="Its tests, in place of the old ones. Repeatable.")] = None,
    add_witness: Annotated[Texts, Option(metavar="TEST", help="One more test. Repeatable.")] = None,
    command: Annotated[Text, Option(help="A shell command that must pass.")] = None,
    control: Annotated[Text, Option(help="A shell command that must fail.")] = None,
    claim: Annotated[Text, Option(metavar="VERDICT", help="What we say of ourselves.")] = None,
    qualifier: Annotated[Text, Option(help="Of our claim: beta, paid, plugin, planned or not-applicable.")] = None,
    value: Annotated[Text, Option(help="Of our claim, in a row of values.")] = None,
    note: Annotated[Text, Option(help="On our claim.")] = None,
    json: Json = False,
) -> None:
    """Change a row. An empty value clears its key."""
    from parity.actions.project.edit import edit_row

    words = {"title": title, "description": description, "category": category, "terms": term, "add_terms": add_term}
    proof = {"witness": witness, "add_witnesses": add_witness, "command": command, "control": control}
    _edited(edit_row(root(), row, **words, **proof, claim=claim, qualifier=qualifier, value=value, note=note), json)


def edit_peer(
    peer: Id,
    name: Annotated[Text, Option(help="The name to show.")] = None,
    source: Annotated[Texts, Option(help="Where its docs are, in place of the old sources. Repeatable.")] = None,
    host: Annotated[Texts, Option(help="The other hosts that are the peer's own. Repeatable.")] = None,
    include: Annotated[Texts, Option(metavar="GLOB", help="More files of a git or folder source. Repeatable.")] = None,
    ref: Annotated[Text, Option(help="The branch, tag or commit of a git source.")] = None,
    path: Annotated[Texts, Option(help="Read only this folder or file of a git or folder source. Repeatable.")] = None,
    version: Annotated[Text, Option(help="The version of the peer that its docs describe.")] = None,
    header_env: Annotated[Text, Option(metavar="VARIABLE", help="The variable with a header for private docs.")] = None,
    commit_text: Annotated[bool | None, Option(help="Whether the peer's text may be committed and published.")] = None,
    json: Json = False,
) -> None:
    """Change a peer. An empty value clears its key."""
    from parity.actions.project.edit import edit_peer

    where = {"sources": source, "hosts": host, "include": include, "ref": ref, "paths": path, "version": version}
    _edited(edit_peer(root(), peer, name=name, **where, header_env=header_env, commit_text=commit_text), json)


def _edited(done: "EditResult", json: bool) -> None:
    line = f"changed the {', '.join(done.changed)} of {done.id} in {done.file}"
    output.report(done, lambda _: [line if done.changed else f"{done.id} was so already"], json)
    output.tell("warning", done.warnings)


def rename_row(row: Id, new: NewId, json: Json = False) -> None:
    """Give a row another id. It keeps its readings and its history."""
    from parity.actions.project.rename import rename_row

    _renamed(rename_row(root(), row, new), json)


def rename_peer(peer: Id, new: NewId, json: Json = False) -> None:
    """Give a peer another id. It keeps its readings, its snapshots and its history."""
    from parity.actions.project.rename import rename_peer

    _renamed(rename_peer(root(), peer, new), json)


def _renamed(done: "RenameResult", json: bool) -> None:
    from parity.model.base import counted

    line = f"{done.old} is now {done.new}, with its {counted(done.readings, 'reading')}"
    output.report(done, lambda _: [line, "next: parity build"], json)


def remove_row(row: Id, json: Json = False) -> None:
    """Remove a row, and every peer's reading of it."""
    from parity.actions.project.remove import remove_row

    _removed(remove_row(root(), row), json)


def remove_peer(peer: Id, json: Json = False) -> None:
    """Remove a peer and its readings. Its snapshots stay."""
    from parity.actions.project.remove import remove_peer

    _removed(remove_peer(root(), peer), json)


def remove_table(file: Annotated[Path, Argument(metavar="FILE")], json: Json = False) -> None:
    """Stop following a table. The file stays, and so do the rows and peers."""
    from parity.actions.project.remove import remove_table

    output.report(remove_table(root(), file), lambda done: [f"{done.id} is no longer followed"], json)


def _removed(done: "RemoveResult", json: bool) -> None:
    from parity.model.base import counted

    output.report(done, lambda _: [f"removed {done.id}, with {counted(done.readings, 'reading')}"], json)
    output.tell("note", done.notes)
