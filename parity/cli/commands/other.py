"""Commands for other programs: mcp for coding agents, and schema for editors."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parity.errors import ParityError


def mcp(
    project: Annotated[Path | None, Option(metavar="DIR", help="The project's folder. Default: this one.")] = None,
) -> None:
    """Run an MCP server on stdio, so a coding agent can review cells."""
    from parity.project.find import find_root

    try:
        from parity.mcp_server import server
    except ModuleNotFoundError as error:
        if error.name != "mcp":
            raise
        raise ParityError("parity mcp needs the mcp extra", hint='in a clone of parity: pip install ".[mcp]"') from None
    server(find_root((project or Path()).resolve())).run()


def schema(
    name: Annotated[str, Argument(metavar="NAME", help="settings, rows, peer, coverage, accepted, tables or matrix.")],
) -> None:
    """Print the JSON Schema of one of parity's files, for an editor."""
    from parity.actions.project.schemas import schema
    from parity.site.render.exports import to_json

    typer.echo(to_json(schema(name)), nl=False)
