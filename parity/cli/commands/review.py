"""Commands that record what the peers' docs say."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity import progress
from parity.cli import output
from parity.cli.options import Everything, Json, PeerId, end, root
from parity.cli.text.leads import HITS_SHOWN, doubted, marked, refusals
from parity.cli.verbose import Verbose
from parity.errors import ParityError

if TYPE_CHECKING:
    from parity.actions.review.mark import MarkResult

AnyPeer = Annotated[str, Argument(metavar="[PEER]")]


def mark(
    row: Annotated[str, Argument(metavar="ROW")] = "",
    peer: PeerId = "",
    verdict: Annotated[str, Argument(metavar="VERDICT", help="ships, part, no or unread.")] = "",
    quote: Annotated[list[str] | None, Option(help="The peer's exact words, or for no, a denial. Repeatable.")] = None,
    page: Annotated[str, Option(metavar="URL", help="The page to cite. Default: the first that holds the quote.")] = "",
    note: Annotated[str, Option(help="For part, what is lacking. For no, why the leads are not it.")] = "",
    qualifier: Annotated[
        str, Option(help="For ships, beta or paid. For part, plugin. For no, planned or not-applicable.")
    ] = "",
    value: Annotated[str, Option(help="For ships, what the cell shows, such as Redis. The quote must hold it.")] = "",
    by: Annotated[
        str, Option(metavar="NAME", help="The reviewer; model:NAME for a model. Default: git's user.name.")
    ] = "",
    batch: Annotated[str, Option(metavar="FILE", help="JSON lines, saved all or not at all; - is stdin.")] = "",
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what the verdict would have to answer; save nothing.")
    ] = False,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Record a verdict, if the evidence carries it."""
    from parity.actions.review.mark import mark
    from parity.documents.decoding import decode
    from parity.review.requests import MarkRequest, on_page, parse_batch
    from parity.tables.plain import read_text

    project, source = root(), "<stdin>" if batch == "-" else batch
    if (batch and (row or quote or page or note or qualifier or value)) or not (batch or verdict):
        raise ParityError(
            "give a row, a peer and a verdict, or else a batch",
            hint="parity mark ROW PEER VERDICT, or parity mark --batch FILE",
        )
    if batch:
        requests = parse_batch(
            (decode(sys.stdin.buffer.read()) or "") if batch == "-" else read_text(Path(batch)), source, by
        )
    else:
        shown = 0 if json or everything else HITS_SHOWN
        requests = [
            MarkRequest(
                row, peer, verdict, on_page(quote or (), page), note, by, shown=shown, qualifier=qualifier, value=value
            )
        ]
    done = mark(project, requests, source=source, dry_run=dry_run)
    output.report(done, lambda _: marked(done, batch=bool(batch), everything=everything), json)
    _tell(done, source)


def review(
    peer: AnyPeer = "",
    confirm: Annotated[
        bool, Option("--confirm", help="Confirm every `no` that only age or turnover reopened, and that has no lead.")
    ] = False,
    reworded: Annotated[str, Option(metavar="ROW", help="Vouch that this row's new description means the same.")] = "",
    by: Annotated[str, Option(metavar="NAME", help="The reviewer. Default: git's user.name.")] = "",
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Walk the cells that need a reviewer. Without a terminal, print them."""
    from parity.actions.review.mark import confirm_prompts
    from parity.actions.review.queue import ReviewQueue
    from parity.actions.review.queue import reworded as vouch
    from parity.cli.review_walk import Walk
    from parity.cli.text import review as review_text

    if confirm and reworded:
        raise ParityError("--confirm and --reworded are separate steps", hint="give one of them")
    if reworded:
        output.report(vouch(root(), reworded, peer), review_text.reworded, json)
    elif confirm:
        done = confirm_prompts(root(), peer, by)
        output.report(done, review_text.confirmed, json)
        _tell(done, "")
    elif json:
        queue = ReviewQueue(root(), peer)
        output.as_json({"queue": [queue.brief(item) for item in progress.track(queue.due, "finding leads")]})
    elif sys.stdin.isatty() and sys.stdout.isatty():
        Walk(root(), ReviewQueue(root(), peer), peer, by).run()
    else:
        output.say(review_text.listing(ReviewQueue(root(), peer), everything=everything))


def doubts(peer: AnyPeer = "", everything: Everything = False, json: Json = False) -> None:
    """List the `no` and `part` cells that the docs seem to contradict, most doubtful first."""
    from parity.actions.review.doubts import doubts

    found = doubts(root(), peer)
    output.report(found, lambda _: doubted(found, everything=everything), json)
    output.tell("warning", found.warnings)


def _tell(done: "MarkResult", source: str) -> None:
    output.tell("refused", refusals(done, source))
    output.tell("warning", done.warnings)
    end(fine=done.accepted)
