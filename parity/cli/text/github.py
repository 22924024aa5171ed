"""The output of `parity check --format github`: annotations and the job summary for GitHub Actions."""

import os
import posixpath
from pathlib import Path

from parity.actions.matrix.check import CheckResult
from parity.cli import output
from parity.cli.text.matrix import cell_label, starred, totals, witness_label
from parity.escaping import md, printable
from parity.model.findings import Finding
from parity.site.render.markdown import bullets, table
from parity.storage.git import git


def report_check(result: CheckResult, root: Path) -> None:
    prefix = (git(root, "rev-parse", "--show-prefix") or "").strip()
    # Not `output.say`, which would escape these commands to the runner.
    for finding in result.findings:
        print(_annotation(finding, prefix))
    for change in result.changes:
        print("::notice title=parity::" + _escape_message(f"star {change.star}: {change.row}: {change.why}"))
    output.say(totals(result.matrix))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(_job_summary(result))


def _escape_message(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _escape_property(text: str) -> str:
    return _escape_message(text).replace(":", "%3A").replace(",", "%2C")


def _annotation(finding: Finding, prefix: str) -> str:
    """`prefix` is the project's path in the repository."""
    file = posixpath.normpath(prefix + finding.file)
    place = f"file={_escape_property(file)},line={finding.line},title={_escape_property(f'parity {finding.rule}')}"
    return f"::{finding.severity} {place}::{_escape_message(finding.message)}%0Anext: {_escape_message(finding.fix)}"


def _job_summary(result: CheckResult) -> str:
    matrix, findings, changes = result.matrix, result.findings, result.changes
    blocks = [f"## parity: {md(matrix.name)}", " ".join(totals(matrix))]
    if changes:
        blocks += ["### Stars", bullets(f"{change.star}: {md(change.row)} ({md(change.why)})" for change in changes)]
    if findings:
        # GitHub drops a summary of over a megabyte.
        rows = (
            (item.severity, item.rule, md(f"{item.file}:{item.line}"), md(item.message[:500]), md(item.fix))
            for item in findings[:200]
        )
        blocks += [f"### Findings: {len(findings)}", table(["severity", "rule", "where", "what", "next"], rows)]
    header = ["capability", md(matrix.name), *(md(peer.name) for peer in matrix.peers)]
    cells = (
        [starred(md(row.id), row), witness_label(row), *map(cell_label, row.cells.values())] for row in matrix.rows
    )
    return "\n\n".join([*blocks, "### Matrix", table(header, cells)]) + "\n"
