"""Commands for the peers' docs: read, search, show, diff, settle, include and exclude."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Everything, Json, OptionalPeer, PeerId, Texts, Verbose, is_interactive, parse_date, root
from parity.errors import ParityError

_PAGE_LINES = 80


def read(
    peers: Annotated[Texts, Argument(metavar="PEER", help="The ids of the peers to read.")] = None,
    everyone: Annotated[bool, Option("--all", help="Read every peer that has a source.")] = False,
    connections: Annotated[
        int | None,
        Option(metavar="N", min=1, max=64, help="Requests at a time. Default: 8, or what the host allowed last time."),
    ] = None,
    recording: Annotated[
        Path | None, Option("--from", metavar="DIR", help="Read a saved copy of the site, stored as DIR/HOST/PATH.")
    ] = None,
    date: Annotated[str, Option("--date", metavar="DATE", help="The day on which that copy was saved.")] = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Download a peer's docs and store them as a dated snapshot."""
    from parity.actions.docs.read import chosen_peers, read
    from parity.cli.text.docs import read_lines
    from parity.reader.options import ReadOptions

    project, day = root(), parse_date(date)
    results, errors = {}, {}
    for name in chosen_peers(project, peers or [], everyone=everyone, recording=recording):
        try:
            results[name] = read(project, name, ReadOptions(connections=connections, recording=recording), day)
        except ParityError as error:
            # One dead site must not stop the others from being read.
            output.error(error)
            errors[name] = output.error_fields(error)
        else:
            output.say([] if json else read_lines(name, results[name]))
    if json:
        output.as_json({"peers": results, "errors": errors})
    raise typer.Exit(2 if errors else 0 if all(result.complete for result in results.values()) else 1)


def search(
    peer: Annotated[str, Argument(metavar="PEER", help="The peer's id. With --row, omit it to search all peers.")] = "",
    query: Annotated[Texts, Argument(metavar="QUERY", help="The words to search for.")] = None,
    row: Annotated[str, Option(metavar="ID", help="Search for this row's terms and description.")] = "",
    limit: Annotated[
        int | None, Option(metavar="N", min=1, help="Passages to show for each peer. Default: 10, or 3 with no PEER.")
    ] = None,
    json: Json = False,
) -> None:
    """Find sentences to quote in a peer's stored docs."""
    from parity.actions.docs.search import search
    from parity.cli.text.leads import search_lines

    result = search(root(), peer, " ".join(query or ()), row, limit or (10 if peer else 3))
    output.report(result, search_lines(result), json)
    output.tell("warning", result.warnings)


def show(
    peer: PeerId,
    url: Annotated[str, Argument(metavar="URL", help="The page's address, or its last part, such as jobs.md.")],
    everything: Everything = False,
    json: Json = False,
) -> None:
    """Print the stored text of a page."""
    from parity.actions.docs.search import show

    page = show(root(), peer, url)
    # Piped output is never shortened.
    limit = None if everything or not sys.stdout.isatty() else _PAGE_LINES
    lines = page.text.removesuffix("\n").split("\n")
    output.report(page, output.limited(lines, limit, lambda line: [line], "lines; --all prints them"), json)


def diff(
    peer: PeerId,
    old: Annotated[str, Argument(metavar="OLD", help="A snapshot's name. Default: the second newest.")] = "",
    new: Annotated[str, Argument(metavar="NEW", help="A snapshot's name. Default: the newest.")] = "",
    row: Annotated[str, Option(metavar="ID", help="Show only the changes that are about this row.")] = "",
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show what changed in a peer's docs, and which cells it affects."""
    from parity.actions.docs.diff import diff
    from parity.cli.text.docs import diff_lines

    drift = diff(root(), peer, old, new, row)
    output.report(drift, diff_lines(drift, everything=everything), json)


def settle(peer: OptionalPeer = "", everything: Everything = False, json: Json = False) -> None:
    """Include or exclude the pages that a read left unread.

    On a terminal, it asks about each site or folder. Otherwise it prints them, with the commands to run.
    """
    from parity.actions.docs.settle import unread
    from parity.cli.interactive.settle import run_settle
    from parity.cli.text.docs import settle_lines

    result = unread(root(), peer)
    if not json and is_interactive() and any(item.groups for item in result.peers):
        run_settle(root(), result, peer)
    else:
        output.report(result, settle_lines(result, everything=everything), json)


def include(
    peer: PeerId,
    wanted: Annotated[
        Texts, Argument(metavar="WHAT", help="Another host of the peer, a glob of pages or files, or another source.")
    ] = None,
    rule: Annotated[
        Texts, Option(metavar="ID", help="Read the pages that this built-in rule leaves out. Repeatable.")
    ] = None,
    json: Json = False,
) -> None:
    """Add hosts, pages or sources to a peer's next read."""
    from parity.actions.docs.settle import include
    from parity.cli.text.docs import include_lines

    result = include(root(), peer, wanted or (), rule or ())
    output.report(result, include_lines(result), json)


def exclude(
    peer: PeerId,
    patterns: Annotated[list[str], Argument(metavar="URL_OR_GLOB", help="The pages. In a glob, only * is special.")],
    reason: Annotated[str, Option(metavar="TEXT", help="Why they are left out. The site shows this.")],
    partial: Annotated[
        bool,
        Option("--partial", help="Keep reading these pages. Leave out only the content that they fail to include."),
    ] = False,
    json: Json = False,
) -> None:
    """Leave pages out of a peer's docs, with a reason."""
    from parity.actions.docs.settle import exclude
    from parity.cli.text.docs import exclude_lines

    result = exclude(root(), peer, patterns, reason, partial=partial)
    output.report(result, exclude_lines(result), json)
    output.tell("warning", result.warnings)
