"""Commands for other programs: mcp for coding agents, and schema for editors."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parity.cli.options import Junit, MoreReports, junit_reports
from parity.errors import ParityError


def mcp(
    project: Annotated[Path | None, Option(metavar="DIR", help="The project's folder. Default: this one.")] = None,
    junit: Junit = None,
    more: MoreReports = None,
) -> None:
    """Run an MCP server on stdio, so a coding agent can review cells."""
    from parity.project.find import find_root

    try:
        from parity.mcp_server import server
    except ModuleNotFoundError as error:
        if error.name != "mcp":
            raise
        raise ParityError("parity mcp needs the mcp extra", hint='in a clone of parity: pip install ".[mcp]"') from None
    # A client starts the server in a folder of its own choice, so the reports are looked for from --project.
    folder = (project or Path()).resolve()
    server(find_root(folder), [folder / report for report in junit_reports(junit, more)]).run()


def schema(
    name: Annotated[str, Argument(metavar="NAME", help="settings, rows, peer, coverage, accepted, tables or matrix.")],
) -> None:
    """Print the JSON Schema of one of parity's files, for an editor."""
    from parity.actions.project.schemas import schema
    from parity.site.render.exports import to_json

    typer.echo(to_json(schema(name)), nl=False)
