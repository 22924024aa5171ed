from typing import Annotated

import typer

from parity import __version__
from parity.cli import (
    edit_commands,
    evidence_commands,
    matrix_commands,
    project_commands,
    review_commands,
    settle_commands,
    suggest_commands,
    table_commands,
)
from parity.cli.verbose import Verbose

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
add = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Add a peer, a row or a topic.")
edit = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Change a row or a peer.")
rename = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Give a row or a peer another id.")
remove = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Remove a row or a peer, or let go of a table.")


def _version(wanted: bool) -> None:
    if wanted:
        print(f"parity {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
def parity(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
    verbose: Verbose = False,
) -> None:
    """Keeps a we-against-our-peers capability table true. To look around, run: parity demo

    Exit status: 0 fine; 1 error findings, a refused mark or an incomplete snapshot; 2 could not run.
    """


app.command()(project_commands.demo)
app.command()(project_commands.init)
app.command()(table_commands.adopt)
app.add_typer(add, name="add")
add.command("peer")(project_commands.add_peer)
add.command("row")(project_commands.add_row)
add.command("topic")(project_commands.add_topic)
app.add_typer(edit, name="edit")
edit.command("row")(edit_commands.edit_row)
edit.command("peer")(edit_commands.edit_peer)
app.add_typer(rename, name="rename")
rename.command("row")(edit_commands.rename_row)
rename.command("peer")(edit_commands.rename_peer)
app.add_typer(remove, name="remove")
remove.command("row")(edit_commands.remove_row)
remove.command("peer")(edit_commands.remove_peer)
remove.command("table")(edit_commands.remove_table)
app.command("import")(table_commands.import_table)
app.command()(evidence_commands.read)
app.command()(settle_commands.settle)
app.command()(settle_commands.include)
app.command()(settle_commands.exclude)
# A query such as --resume needs no escaping, and --verbose is a query here too.
app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(
    evidence_commands.search
)
app.command()(evidence_commands.show)
app.command()(suggest_commands.suggest)
app.command()(review_commands.mark)
app.command()(evidence_commands.diff)
app.command()(review_commands.review)
app.command()(review_commands.doubts)
app.command()(matrix_commands.gaps)
app.command()(matrix_commands.check)
app.command()(table_commands.sync)
app.command()(matrix_commands.build)
app.command()(matrix_commands.compare)
app.command()(matrix_commands.digest)
app.command()(project_commands.prune)
app.command()(project_commands.schema)
app.command()(project_commands.mcp)

command = typer.main.get_command(app)
