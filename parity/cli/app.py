"""The `parity` command: which subcommands it has, and how `--help` lists them."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from parity import __version__
from parity.cli.commands import docs, drafts, edit, matrix, other, review, start
from parity.cli.options import Verbose

# Most used first.
_HELP_SECTIONS = {
    "Start": ("factcheck", "demo", "adopt", "init", "add"),
    "Check and publish": ("check", "build", "sync", "gaps", "digest", "compare"),
    "Read the peers' docs": ("read", "search", "show", "diff", "settle", "include", "exclude"),
    "Review cells": ("draft", "review", "mark", "doubts", "suggest"),
    "Change the project": ("edit", "rename", "remove", "import", "prune"),
    "Other": ("mcp", "schema"),
}


class _SectionedGroup(TyperGroup):
    """Lists the commands by task. Typer's own help panels need rich, which is slow to import."""

    # Typer's releases disagree about where the classes of these arguments are.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for title, names in _HELP_SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), self._summary(name)) for name in names])

    def _summary(self, name: str) -> str:
        return (self.commands[name].help or "").partition("\n")[0]


app = typer.Typer(cls=_SectionedGroup, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"parity {__version__}")
        raise typer.Exit


@app.callback(
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog="Exit status: 0 on success; 1 if a check fails, a cell is contradicted, a mark is refused or a snapshot "
    "is incomplete; 2 if the command could not run.",
)
def parity(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    verbose: Verbose = False,
) -> None:
    """Keep the table that compares your product with its peers true.

    New here? Run `parity factcheck README.md`, or `parity demo`. For one command, run `parity COMMAND --help`.
    """


def _add_group(name: str, summary: str, **commands: Callable[..., None]) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help=summary)
    for subcommand, function in commands.items():
        group.command(subcommand)(function)
    app.add_typer(group, name=name)


for _function in (
    *(drafts.factcheck, start.demo, start.adopt, start.init),
    *(matrix.check, matrix.build, matrix.sync, matrix.gaps, matrix.digest, matrix.compare),
    *(docs.read, docs.show, docs.diff, docs.settle, docs.include, docs.exclude),
    *(drafts.draft, review.review, review.mark, review.doubts, review.suggest),
    *(edit.prune, other.mcp, other.schema),
):
    app.command()(_function)
app.command("import")(edit.import_table)
# Unknown options are query words, so that `parity search PEER --resume` needs no escaping.
app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(docs.search)
_add_group("add", "Add a peer, a row or a topic.", peer=start.add_peer, row=start.add_row, topic=start.add_topic)
_add_group("edit", "Change a row or a peer.", row=edit.edit_row, peer=edit.edit_peer)
_add_group("rename", "Change the id of a row or a peer.", row=edit.rename_row, peer=edit.rename_peer)
_add_group(
    "remove",
    "Remove a row or a peer, or stop following a table.",
    row=edit.remove_row,
    peer=edit.remove_peer,
    table=edit.remove_table,
)

command = typer.main.get_command(app)
