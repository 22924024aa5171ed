"""Commands that read the peers' docs and record what they say."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Json, PeerId, day, end, root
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
    from parity.actions.read import chosen_peers, read
    from parity.cli import read_text
    from parity.reader.options import Options

    project, when = root(), day(date)
    names = chosen_peers(project, peers or [], everyone=everyone)
    done, errors = {}, {}
    for name in names:
        try:
            done[name] = read(project, name, Options(connections=connections, recording=recording), when)
        except ParityError as error:
            # One dead site must not keep the others from being read.
            output.error(error)
            errors[name] = output.error_fields(error)
        else:
            output.say([] if json else read_text.peer_read(name, done[name]))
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
    from parity.actions.search import search
    from parity.cli import hit_text

    found = search(root(), peer, " ".join(query or ()), row, limit or (10 if peer else 3))
    output.report(found, hit_text.searched, json)
    output.tell("warning", found.warnings)


def show(
    peer: PeerId,
    url: Annotated[str, Argument(metavar="URL", help="The address, or the end of it.")],
    json: Json = False,
) -> None:
    """Print the stored text of a page."""
    from parity.actions.search import show

    output.report(show(root(), peer, url), lambda page: [page.text.removesuffix("\n")], json)


def mark(
    row: Annotated[str, Argument(metavar="ROW")] = "",
    peer: PeerId = "",
    verdict: Annotated[str, Argument(metavar="VERDICT", help="ships, part, no or unread.")] = "",
    quote: Annotated[list[str] | None, Option(help="The peer's exact words, for ships and part. Repeatable.")] = None,
    page: Annotated[str, Option(metavar="URL", help="The page to cite. Default: the first that holds the quote.")] = "",
    note: Annotated[str, Option(help="For part, what is lacking. For no, why the hits are not it.")] = "",
    by: Annotated[
        str, Option(metavar="NAME", help="The reviewer; model:NAME for a model. Default: git's user.name.")
    ] = "",
    batch: Annotated[str, Option(metavar="FILE", help="JSON lines, saved all or not at all; - is stdin.")] = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Record a verdict, if the evidence carries it."""
    from parity.actions.mark import mark
    from parity.cli import hit_text
    from parity.project.marks import Request, on_page, parse_batch
    from parity.project.tables import read_text
    from parity.text.decoding import decode

    project, source = root(), "<stdin>" if batch == "-" else batch
    if (batch and (row or quote or page or note)) or not (batch or verdict):
        raise ParityError(
            "give a row, a peer and a verdict, or else a batch",
            hint="parity mark ROW PEER VERDICT, or parity mark --batch FILE",
        )
    if batch:
        requests = parse_batch(
            (decode(sys.stdin.buffer.read()) or "") if batch == "-" else read_text(Path(batch)), source, by
        )
    else:
        requests = [Request(row, peer, verdict, on_page(quote or (), page), note, by)]
    done = mark(project, requests, source=source)
    output.report(done, lambda _: hit_text.marked(done, batch=bool(batch)), json)
    output.tell("refused", hit_text.refusals(done, source))
    output.tell("warning", dict.fromkeys(warning for item in done.marks for warning in item.warnings))
    end(fine=done.saved)


def diff(
    peer: PeerId,
    old: Annotated[str, Argument(metavar="[OLD]", help="Default: the snapshot before the newest.")] = "",
    new: Annotated[str, Argument(metavar="[NEW]", help="Default: the newest.")] = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show what changed between two snapshots, and the readings that it touches."""
    from parity.actions.diff import diff
    from parity.cli import read_text

    output.report(diff(root(), peer, old, new), read_text.whole_drift, json)


def review(
    peer: Annotated[str, Argument(metavar="[PEER]")] = "",
    reworded: Annotated[str, Option(metavar="ROW", help="Vouch that this row's new description means the same.")] = "",
    by: Annotated[str, Option(metavar="NAME", help="The reviewer. Default: git's user.name.")] = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Walk the stale, unsourced and unread cells. Without a terminal, print them."""
    from parity.actions import review
    from parity.cli import review_walk

    if reworded:
        done = review.reworded(root(), reworded, peer)
        line = (
            f"{reworded}: carried over the readings of {', '.join(done.peers)}"
            if done.peers
            else f"{reworded}: no reading needed it"
        )
        output.report(done, lambda _: [line], json)
        return
    queue = review.Queue(root(), peer)
    if json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        briefs = [queue.brief(item, suggest=False) for item in queue.due]
        output.report({"queue": briefs}, lambda _: review_walk.listing(briefs), json)
    else:
        review_walk.walk(root(), queue, by)
