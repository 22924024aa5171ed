"""Commands that read the peers' docs, and search and compare them."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Everything, Json, PeerId, day, root
from parity.cli.verbose import Verbose
from parity.errors import ParityError


def read(
    peers: Annotated[list[str] | None, Argument(metavar="[PEER]...")] = None,
    everyone: Annotated[bool, Option("--all", help="Every peer that has a source.")] = False,
    connections: Annotated[
        int | None, Option(min=1, max=64, help="Requests at a time. Default: 8, or what the host took last time.")
    ] = None,
    recording: Annotated[
        Path | None, Option("--from", metavar="DIR", help="Read a recording laid out as <host>/<path>.")
    ] = None,
    date: Annotated[str, Option(metavar="DATE", help="The day on which the recording was made.")] = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Fetch a peer's docs into a dated snapshot."""
    from parity.actions.docs.read import chosen_peers, read
    from parity.cli.text.docs import peer_read
    from parity.reader.options import ReadOptions

    project, when = root(), day(date)
    names = chosen_peers(project, peers or [], everyone=everyone, recording=recording)
    done, errors = {}, {}
    for name in names:
        try:
            done[name] = read(project, name, ReadOptions(connections=connections, recording=recording), when)
        except ParityError as error:
            # One dead site must not keep the others from being read.
            output.error(error)
            errors[name] = output.error_fields(error)
        else:
            output.say([] if json else peer_read(name, done[name]))
    if json:
        output.as_json({"peers": done, "errors": errors})
    raise typer.Exit(2 if errors else 0 if all(item.complete for item in done.values()) else 1)


def search(
    peer: Annotated[str, Argument(metavar="[PEER]")] = "",
    query: Annotated[list[str] | None, Argument(metavar="[QUERY]...")] = None,
    row: Annotated[str, Option(help="Search by this row's terms and description. With no peer, at every peer.")] = "",
    limit: Annotated[int | None, Option(min=1, help="Pages for each peer. Default: 10, or 3 with no peer.")] = None,
    json: Json = False,
) -> None:
    """Find sentences to cite."""
    from parity.actions.docs.search import search
    from parity.cli.text.leads import searched

    found = search(root(), peer, " ".join(query or ()), row, limit or (10 if peer else 3))
    output.report(found, searched, json)
    output.tell("warning", found.warnings)


def show(
    peer: PeerId,
    url: Annotated[str, Argument(metavar="URL", help="The address, or the end of it.")],
    everything: Everything = False,
    json: Json = False,
) -> None:
    """Print the stored text of a page."""
    from parity.actions.docs.search import show

    shown = show(root(), peer, url)
    # A program that reads the text gets all of it.
    limit = None if everything or not sys.stdout.isatty() else 80
    lines = shown.text.removesuffix("\n").split("\n")
    output.report(shown, lambda _: output.some(lines, limit, lambda line: [line], "lines; --all prints them"), json)


def diff(
    peer: PeerId,
    old: Annotated[str, Argument(metavar="[OLD]", help="Default: the snapshot before the newest.")] = "",
    new: Annotated[str, Argument(metavar="[NEW]", help="Default: the newest.")] = "",
    row: Annotated[str, Option(help="Only what bears on this row.")] = "",
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show what changed between two snapshots, and the readings that it touches."""
    from parity.actions.docs.diff import diff
    from parity.cli.text.docs import whole_drift

    drift = diff(root(), peer, old, new, row)
    output.report(drift, lambda _: whole_drift(drift, everything=everything), json)
