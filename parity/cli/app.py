from typing import Annotated

import typer

from parity import __version__
from parity.cli.commands.docs import diff, read, search, show
from parity.cli.commands.edit import edit_peer, edit_row, remove_peer, remove_row, remove_table, rename_peer, rename_row
from parity.cli.commands.matrix import build, check, compare, digest, gaps
from parity.cli.commands.project import add_peer, add_row, add_topic, demo, init, mcp, prune, schema
from parity.cli.commands.review import doubts, mark, review
from parity.cli.commands.settle import exclude, include, settle
from parity.cli.commands.suggest import suggest
from parity.cli.commands.tables import adopt, import_table, sync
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


app.command()(demo)
app.command()(init)
app.command()(adopt)
app.add_typer(add, name="add")
add.command("peer")(add_peer)
add.command("row")(add_row)
add.command("topic")(add_topic)
app.add_typer(edit, name="edit")
edit.command("row")(edit_row)
edit.command("peer")(edit_peer)
app.add_typer(rename, name="rename")
rename.command("row")(rename_row)
rename.command("peer")(rename_peer)
app.add_typer(remove, name="remove")
remove.command("row")(remove_row)
remove.command("peer")(remove_peer)
remove.command("table")(remove_table)
app.command("import")(import_table)
app.command()(read)
app.command()(settle)
app.command()(include)
app.command()(exclude)
# A query such as --resume needs no escaping, and --verbose is a query here too.
app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(search)
app.command()(show)
app.command()(suggest)
app.command()(mark)
app.command()(diff)
app.command()(review)
app.command()(doubts)
app.command()(gaps)
app.command()(check)
app.command()(sync)
app.command()(build)
app.command()(compare)
app.command()(digest)
app.command()(prune)
app.command()(schema)
app.command()(mcp)

command = typer.main.get_command(app)
