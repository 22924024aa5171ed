"""Commands that let a language model read first: factcheck and draft."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from parity.cli import output
from parity.cli.options import (
    MAX_CALLS,
    MODEL_SECONDS,
    Everything,
    Json,
    Legend,
    MaxCalls,
    Model,
    ModelCommand,
    ModelSeconds,
    NoModel,
    OptionalPeer,
    Ours,
    Products,
    Skip,
    TableLines,
    Texts,
    Verbose,
    fail_unless,
    root,
)
from parity.errors import ParityError


def factcheck(
    file: Annotated[Path, Argument(metavar="FILE", help="The file with your table, such as README.md.")],
    ours: Ours = "",
    source: Annotated[
        Texts, Option(metavar="PEER=ADDRESS", help="Where a peer's docs are. Default: the table's link. Repeatable.")
    ] = None,
    legend: Legend = None,
    skip: Skip = None,
    table: TableLines = None,
    products: Products = None,
    model: Model = "",
    model_command: ModelCommand = "",
    no_model: NoModel = False,
    max_calls: MaxCalls = MAX_CALLS,
    model_seconds: ModelSeconds = MODEL_SECONDS,
    keep: Annotated[bool, Option("--keep", help="Leave a project in this folder, as `adopt` would.")] = False,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Find the cells of a table that the peers' docs contradict.

    It needs no project, and writes nothing here. Without a model, it prints the most doubtful cells.
    The exit status is 1 if a cell is contradicted.
    """
    from parity.actions.tables.adopt import AdoptOptions
    from parity.cli.interactive.tables import with_answers
    from parity.cli.text.drafts import factcheck_lines
    from parity.cli.text.tables import unknown_symbols
    from parity.drafts.clients import ModelOptions
    from parity.factcheck import factcheck

    options = None if no_model else ModelOptions(model, model_command, max_calls, model_seconds)
    given = AdoptOptions(ours, legend or (), skip or (), table or (), products or "")
    result = with_answers(
        lambda it: factcheck(Path.cwd(), file, it, source or (), options, keep=keep), given, json=json
    )
    output.report(result, factcheck_lines(result, everything=everything), json)
    output.tell("note", result.notes)
    output.tell("warning", [*result.warnings, *unknown_symbols(result.unexplained, "factcheck")])
    if result.stopped:
        output.tell("error", [result.stopped])
    raise Exit(1 if result.wrong else 2 if result.stopped else 0)


def draft(
    peer: OptionalPeer = "",
    rows: Annotated[Texts, Option("--row", metavar="ROW", help="Only this row. Repeatable.")] = None,
    model: Model = "",
    model_command: ModelCommand = "",
    max_calls: MaxCalls = MAX_CALLS,
    model_seconds: ModelSeconds = MODEL_SECONDS,
    dry_run: Annotated[bool, Option("--dry-run", help="Ask nothing. Show the number of calls and a request.")] = False,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Let your language model read the waiting cells first.

    It may confirm a verdict or clear a false alarm. Any other answer is a draft that waits for `parity review`.
    A peer whose docs need a login is sent only if you name it.
    """
    from parity.actions.review.draft import Drafting
    from parity.cli.text.drafts import draft_lines, plan_lines
    from parity.drafts.clients import ModelOptions

    drafting = Drafting(root(), ModelOptions(model, model_command, max_calls, model_seconds), peer, rows or ())
    if dry_run:
        plan = drafting.plan()
        output.report(plan, plan_lines(plan), json)
        output.tell("note", plan.skipped)
        return
    try:
        drafting.run()
    except (ParityError, KeyboardInterrupt, SystemExit):
        if drafting.has_answers:
            output.say(() if json else draft_lines(drafting.result, everything=everything))
            output.tell("warning", drafting.result.warnings)
            output.tell("stopped", ["every answer so far is saved, and the next run goes on from there"])
        raise
    result = drafting.result
    output.report(result, draft_lines(result, everything=everything), json)
    output.tell("note", result.skipped)
    output.tell("warning", result.warnings)
    fail_unless(not result.failed and result.controls != "failed")
