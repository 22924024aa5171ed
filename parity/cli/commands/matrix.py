"""Commands that check and publish the matrix: check, build, sync, gaps, digest and compare."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from parity.cli import output
from parity.cli.options import (
    Everything,
    Json,
    Junit,
    MoreReports,
    Verbose,
    fail_unless,
    junit_reports,
    parse_date,
    root,
)

AsOf = Annotated[str, Option(metavar="DATE", help="Measure the age of evidence on this day. Default: today, in UTC.")]
Base = Annotated[str, Option(metavar="REF", help="Compare with the matrix that was published at this git ref.")]
Keep = Annotated[
    bool, Option("--keep-witnesses", help="If a witness cannot run here, keep the state that the site shows for it.")
]

_KEEP_NOTE = "witnesses that cannot run here kept the site's state; to prove them, check without --keep-witnesses"


class OutputFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def check(
    as_of: AsOf = "",
    strict: Annotated[bool, Option("--strict", help="Treat warnings as errors.")] = False,
    audit: Annotated[bool, Option("--audit", help="Recompute the stored results from the peers' text.")] = False,
    base: Base = "",
    junit: Junit = None,
    more: MoreReports = None,
    keep: Keep = False,
    repeat: Annotated[int, Option(metavar="N", min=1, help="Run each witness N times. Every run must pass.")] = 1,
    strawman: Annotated[
        bool, Option("--strawman", help="Also require each witness to fail when your functions return nothing.")
    ] = False,
    output_format: Annotated[
        OutputFormat, Option("--format", help="With github, print annotations and write the job summary.")
    ] = OutputFormat.TEXT,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Run your tests and check every cell against its evidence."""
    from parity.actions.matrix.check import check
    from parity.cli.text.matrix import check_lines
    from parity.witness.background import WitnessOptions

    witnesses = WitnessOptions(junit_reports(junit, more), repeat, strawman, keep=keep)
    result = check(root(), as_of=parse_date(as_of), strict=strict, audit=audit, base=base, extra=witnesses)
    if json or output_format == OutputFormat.JSON:
        output.as_json(result.report())
    elif output_format == OutputFormat.GITHUB:
        from parity.cli.text.github import report_check

        report_check(result, root())
    else:
        output.say(check_lines(result, everything=everything))
    output.tell("note", [*result.notes, *([_KEEP_NOTE] if keep else [])])
    fail_unless(result.passed)


def build(
    as_of: AsOf = "",
    junit: Junit = None,
    more: MoreReports = None,
    keep: Keep = False,
    accept: Annotated[
        str | None,
        Option(metavar="REASON", help="Accept that published evidence is gone. The site shows the reason."),
    ] = None,
    base: Base = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Write the comparison site, with the evidence for each cell."""
    from parity.actions.matrix.build import build
    from parity.cli.text.matrix import build_lines
    from parity.witness.background import WitnessOptions

    witnesses = WitnessOptions(junit_reports(junit, more), keep=keep)
    result = build(root(), as_of=parse_date(as_of), accept=accept, base=base, extra=witnesses)
    output.report(result, build_lines(result), json)
    output.tell("warning", result.warnings)
    output.tell("note", [_KEEP_NOTE] if keep else [])
    if not result.built:
        rules = sorted({finding.rule for finding in result.findings})
        output.tell("error", [f"the site was not built: {', '.join(rules)}"])
    fail_unless(result.built)


def sync(
    links: Annotated[bool, Option("--links", help="Also link each cell to the sentence that supports it.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the diff, and change nothing.")] = False,
    junit: Junit = None,
    json: Json = False,
) -> None:
    """Correct the cells of your table that the evidence contradicts.

    It edits the table that `parity adopt` follows, and uses the signs that the table already has.
    The exit status is 1 if a cell is left for you to change.
    """
    from parity.actions.tables.sync import sync
    from parity.cli.text.tables import not_rewritten, shortened, sync_lines
    from parity.witness.background import WitnessOptions

    result = sync(root(), WitnessOptions(junit or ()), links=links, dry_run=dry_run)
    output.report(result, sync_lines(result), json)
    output.tell("warning", shortened(result.warnings))
    output.tell("error", [not_rewritten(cell) for cell in result.left])
    fail_unless(not result.left)


def gaps(
    junit: Junit = None,
    more: MoreReports = None,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """List what peers have and you lack, and subjects with no row.

    It also lists the cells that are unread, stale or unsourced.
    """
    from parity.actions.matrix.gaps import gaps
    from parity.cli.text.matrix import gaps_lines
    from parity.witness.background import WitnessOptions

    result = gaps(root(), WitnessOptions(junit_reports(junit, more)))
    output.report(result, gaps_lines(result, everything=everything), json)


def digest(
    base: Annotated[str, Option(metavar="REF", help="The commit to compare with.")] = "HEAD",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Summarise what needs review since a commit, for a pull request."""
    from parity.actions.review.digest import digest
    from parity.cli.text.digest import body

    result = digest(root(), base)
    output.report(result, [body(result)], json)


def compare(
    file: Annotated[str, Argument(metavar="FILE", help="CSV, xlsx or JSON lines: task, arm (the product), outcome.")],
    baseline: Annotated[str, Option(metavar="ARM", help="Compare the others with this arm. Default: every pair.")] = "",
    json: Json = False,
) -> None:
    """Compare the results of several products on the same tasks."""
    from parity.cli.text.matrix import compare_lines
    from parity.comparisons import load_comparison
    from parity.model.settings import ComparisonFile

    result = load_comparison(Path(), ComparisonFile(file, baseline=baseline))
    output.report(result, compare_lines(result), json)
