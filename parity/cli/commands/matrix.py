"""Commands that judge and publish the matrix."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity.cli import output
from parity.cli.options import AsOf, Base, Everything, Json, Junit, Keep, MoreReports, day, end, reports, root
from parity.cli.verbose import Verbose

if TYPE_CHECKING:
    from parity.actions.matrix.check import CheckResult

_KEPT = "a witness that cannot run here kept the site's pass; only a check without --keep-witnesses proves it"


class OutputFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def check(
    as_of: AsOf = "",
    strict: Annotated[bool, Option("--strict", help="Make warnings errors.")] = False,
    audit: Annotated[bool, Option("--audit", help="Work every result out again from the text.")] = False,
    base: Base = "",
    junit: Junit = None,
    more: MoreReports = None,
    keep: Keep = False,
    repeat: Annotated[int, Option(min=1, help="Run each witness this many times; all must pass.")] = 1,
    strawman: Annotated[
        bool, Option("--strawman", help="Witnesses must also fail with your code hollowed out.")
    ] = False,
    form: Annotated[
        OutputFormat, Option("--format", help="github prints annotations and writes the job summary.")
    ] = OutputFormat.TEXT,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Run the witnesses, judge the matrix and report findings."""
    from parity.actions.matrix.check import check
    from parity.witness.background import WitnessOptions

    json, extra = json or form == OutputFormat.JSON, WitnessOptions(reports(junit, more), repeat, strawman, keep=keep)
    checked = check(root(), as_of=day(as_of), strict=strict, audit=audit, base=base, extra=extra)
    from parity.cli.text import matrix as matrix_text

    if json:
        output.as_json(checked.report())
    elif form == OutputFormat.GITHUB:
        _for_github(checked)
    else:
        output.say(matrix_text.checked(checked, everything=everything))
    output.tell("note", [*checked.notes, *([_KEPT] if keep else [])])
    end(fine=checked.passed)


def _for_github(checked: "CheckResult") -> None:
    from parity.cli.text import github
    from parity.site.pages.summary import counts
    from parity.storage.git import folder_in_repository

    prefix = folder_in_repository(root())
    output.commands(github.annotation(finding, prefix) for finding in checked.findings)
    output.commands(github.notice(f"star {change.star}: {change.row}: {change.why}") for change in checked.changes)
    output.say(counts(checked.matrix))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(github.job_summary(checked.matrix, checked.findings, checked.changes))


def build(
    as_of: AsOf = "",
    junit: Junit = None,
    more: MoreReports = None,
    keep: Keep = False,
    accept: Annotated[
        str | None, Option(metavar="REASON", help="Accept what was lost since the baseline. The site publishes why.")
    ] = None,
    base: Base = "",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Write the site."""
    from parity.actions.matrix.build import build
    from parity.cli.text import matrix as matrix_text
    from parity.witness.background import WitnessOptions

    extra = WitnessOptions(reports(junit, more), keep=keep)
    built = build(root(), as_of=day(as_of), accept=accept, base=base, extra=extra)
    output.report(built, matrix_text.built, json)
    output.tell("warning", built.warnings)
    output.tell("note", [_KEPT] if keep else [])
    output.tell(
        "error",
        [] if built.built else ["the site was not built: " + ", ".join(sorted({item.rule for item in built.findings}))],
    )
    end(fine=built.built)


def gaps(
    junit: Junit = None,
    more: MoreReports = None,
    everything: Everything = False,
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """List what we lack, what is unsettled, and the subjects in the peers' docs that no row is about."""
    from parity.actions.matrix.gaps import gaps
    from parity.cli.text import matrix as matrix_text
    from parity.witness.background import WitnessOptions

    output.report(
        gaps(root(), WitnessOptions(reports(junit, more))),
        lambda found: matrix_text.gaps(found, everything=everything),
        json,
    )


def digest(
    base: Annotated[str, Option(metavar="REF", help="The commit to compare with.")] = "HEAD",
    json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Print, as Markdown for a pull request, what the reads since a commit ask of a reviewer."""
    from parity.actions.review.digest import digest
    from parity.cli.text.digest import body

    output.report(digest(root(), base), lambda found: [body(found)], json)


def compare(
    file: Annotated[str, Argument(metavar="FILE", help="CSV or JSON lines with task, arm and outcome.")],
    baseline: Annotated[
        str, Option(metavar="ARM", help="The arm to hold the others against. Default: every pair.")
    ] = "",
    json: Json = False,
) -> None:
    """Report measured outcomes of the same tasks under several products."""
    from parity.actions.matrix.compare import compare
    from parity.cli.text import matrix as matrix_text

    output.report(compare(file, baseline), matrix_text.comparison, json)
