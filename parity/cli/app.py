from typing import Annotated

import typer

from parity import __version__
from parity.cli import evidence_commands, matrix_commands, project_commands, review_commands, settle_commands
from parity.cli.verbose import Verbose

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
add = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Add a peer, a row or a topic.")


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
app.add_typer(add, name="add")
add.command("peer")(project_commands.add_peer)
add.command("row")(project_commands.add_row)
add.command("topic")(project_commands.add_topic)
app.command("import")(project_commands.import_table)
app.command()(evidence_commands.read)
app.command()(settle_commands.settle)
app.command()(settle_commands.include)
app.command()(settle_commands.exclude)
# A query such as --resume needs no escaping, and --verbose is a query here too.
app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(
    evidence_commands.search
)
app.command()(evidence_commands.show)
app.command()(review_commands.mark)
app.command()(evidence_commands.diff)
app.command()(review_commands.review)
app.command()(review_commands.doubts)
app.command()(matrix_commands.gaps)
app.command()(matrix_commands.check)
app.command()(matrix_commands.build)
app.command()(matrix_commands.compare)
app.command()(project_commands.prune)
app.command()(project_commands.schema)
app.command()(project_commands.mcp)
