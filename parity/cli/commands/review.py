"""Commands that review cells: review, mark, doubts and suggest."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity import progress
from parity.cli import output
from parity.cli.options import (
    MAX_CALLS,
    MODEL_SECONDS,
    Everything,
    Json,
    MaxCalls,
    Model,
    ModelCommand,
    ModelSeconds,
    NoModel,
    OptionalPeer,
    PeerId,
    Texts,
    Verbose,
    fail_unless,
    is_interactive,
    root,
)
from parity.errors import ParityError

if TYPE_CHECKING:
    from parity.actions.review.mark import MarkResult

By = Annotated[str, Option(metavar="NAME", help="The reviewer, or model:NAME for a model. Default: git's user.name.")]


def review(
    peer: OptionalPeer = "",
    changed: Annotated[bool, Option("--changed", help="Only drafts, and cells whose docs have changed.")] = False,
    accept: Annotated[
        bool, Option("--accept-drafts", help="Record the drafts as the model's verdicts. They make no star.")
    ] = False,
    confirm: Annotated[bool, Option("--confirm", help="Confirm all the cells that have nothing new to read.")] = False,
    reworded: Annotated[
        str, Option(metavar="ROW", help="Keep this row's verdicts, because its new description means the same.")
    ] = "",
    by: By = "",
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Decide the cells that need review, one at a time.

    On a terminal, it shows each cell's evidence and saves your answer. Otherwise it prints the cells.
    """
    from parity.actions.review.mark import accept_drafts, confirm_prompts
    from parity.actions.review.queue import ReviewQueue
    from parity.actions.review.queue import reworded as accept_rewording
    from parity.cli.interactive.review import ReviewSession
    from parity.cli.text.review import accepted_lines, confirm_lines, queue_lines, reworded_line

    if confirm + accept + bool(reworded) > 1:
        raise ParityError("--confirm, --accept-drafts and --reworded are separate steps", hint="give one of them")
    if reworded:
        row = accept_rewording(root(), reworded, peer)
        output.report(row, [reworded_line(row)], json)
    elif accept:
        accepted = accept_drafts(root(), peer)
        output.report(accepted, accepted_lines(accepted), json)
        _report_problems(accepted, "")
    elif confirm:
        result = confirm_prompts(root(), peer, by)
        output.report(result, confirm_lines(result), json)
        _report_problems(result, "")
    elif json:
        queue = ReviewQueue(root(), peer, changed=changed)
        items = [queue.brief(item) for item in progress.track(queue.due, "finding leads")]
        output.as_json({"queue": items, "blocked": queue.blocked})
    elif is_interactive():
        ReviewSession(root(), ReviewQueue(root(), peer, changed=changed), peer, by).run()
    else:
        output.say(queue_lines(ReviewQueue(root(), peer, changed=changed), everything=everything))


def mark(
    row: Annotated[str, Argument(metavar="ROW", help="The row's id.")] = "",
    peer: PeerId = "",
    verdict: Annotated[str, Argument(metavar="VERDICT", help="ships, part, no or unread.")] = "",
    quote: Annotated[
        Texts, Option(metavar="TEXT", help="The peer's exact words. For `no`, words that deny it. Repeatable.")
    ] = None,
    page: Annotated[str, Option(metavar="URL", help="The page to cite. Default: the first that has the quote.")] = "",
    note: Annotated[
        str,
        Option(metavar="TEXT", help="For `part`, what is missing. For `no`, why the leads are about something else."),
    ] = "",
    qualifier: Annotated[
        str,
        Option(metavar="WORD", help="For `ships`: beta, paid. For `part`: plugin. For `no`: planned, not-applicable."),
    ] = "",
    value: Annotated[
        str, Option(metavar="TEXT", help="For `ships`, a value to show, such as Redis. The quote must contain it.")
    ] = "",
    tried: Annotated[
        str, Option(metavar="TEXT", help="What you saw for yourself, if the docs never state it. Not for `no`.")
    ] = "",
    link: Annotated[str, Option(metavar="URL", help="With --tried, where others can see it.")] = "",
    by: By = "",
    batch: Annotated[
        str, Option(metavar="FILE", help="Read verdicts as JSON lines (- for stdin). Saves all of them or none.")
    ] = "",
    dry_run: Annotated[bool, Option("--dry-run", help="Show the evidence to consider, and save nothing.")] = False,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Record whether a peer has a capability, with the evidence.

    `ships` and `part` need a quote from the peer's docs. For `no`, parity searches the docs, and your note must
    explain what it finds.
    """
    from parity.actions.review.mark import mark
    from parity.cli.text.leads import HITS_SHOWN, mark_lines
    from parity.documents.decoding import decode
    from parity.review.requests import MarkRequest, on_page, parse_batch
    from parity.tables.plain import read_text

    project, source = root(), "<stdin>" if batch == "-" else batch
    if (batch and (row or quote or page or note or qualifier or value or tried or link)) or not (batch or verdict):
        raise ParityError(
            "give either a row, a peer and a verdict, or a batch",
            hint="parity mark ROW PEER VERDICT, or parity mark --batch FILE",
        )
    if batch:
        text = (decode(sys.stdin.buffer.read()) or "") if batch == "-" else read_text(Path(batch))
        requests = parse_batch(text, source, by)
    else:
        quotes, shown = on_page(quote or (), page), 0 if json or everything else HITS_SHOWN
        requests = [MarkRequest(row, peer, verdict, quotes, note, by, 0, shown, qualifier, value, tried, link)]
    result = mark(project, requests, source=source, dry_run=dry_run)
    output.report(result, mark_lines(result, batch=bool(batch), everything=everything), json)
    _report_problems(result, source)


def _report_problems(result: "MarkResult", source: str) -> None:
    from parity.cli.text.leads import refusals

    output.tell("refused", refusals(result, source))
    output.tell("warning", result.warnings)
    fail_unless(result.accepted)


def doubts(peer: OptionalPeer = "", everything: Everything = False, json: Json = False) -> None:
    """List the `no` and `part` cells that the docs seem to contradict."""
    from parity.actions.review.doubts import doubts
    from parity.cli.text.leads import doubts_lines

    result = doubts(root(), peer)
    output.report(result, doubts_lines(result, everything=everything), json)
    output.tell("warning", result.warnings)


def suggest(
    rows: Annotated[Texts, Argument(metavar="ROW", help="Default: the rows that lack terms or a test.")] = None,
    accept_terms: Annotated[bool, Option("--accept-terms", help="Save all suggested terms, but no tests.")] = False,
    junit: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Take test names from this JUnit report, not from Python files. Repeatable."),
    ] = None,
    model: Model = "",
    model_command: ModelCommand = "",
    no_model: NoModel = False,
    max_calls: MaxCalls = MAX_CALLS,
    model_seconds: ModelSeconds = MODEL_SECONDS,
    everything: Everything = False,
    json: Json = False,
) -> None:
    """Suggest search terms and tests for each row.

    On a terminal, you accept or edit each suggestion. Otherwise it prints them.
    With a model, it also offers a description, and more terms in the peers' own words.
    """
    from parity.actions.review import suggest
    from parity.cli.interactive.suggest import run_suggest
    from parity.cli.text.suggest import suggest_lines
    from parity.drafts.clients import ModelOptions

    options = None if no_model else ModelOptions(model, model_command, max_calls, model_seconds)
    result = suggest.suggest(root(), rows or (), junit or (), options)
    if accept_terms:
        result = suggest.accept_terms(root(), result)
    if not json and not accept_terms and result.suggestions and is_interactive():
        run_suggest(root(), result)
    else:
        output.report(result, suggest_lines(result, everything=everything), json)
    output.tell("warning", result.warnings)
    if not result.tests:
        output.tell("note", ["no Python test was found; for another test runner, give its report with --junit FILE"])
