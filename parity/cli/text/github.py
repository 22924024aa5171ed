"""GitHub Actions: annotations and the job summary."""

import posixpath
from collections.abc import Sequence

from parity.escaping import md, printable
from parity.judge.ratchet import StarChange
from parity.model.findings import Finding
from parity.model.matrix import Matrix
from parity.site.pages.summary import cell_label, counts, starred
from parity.site.render.markdown import bullets, table


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def annotation(finding: Finding, prefix: str) -> str:
    """`prefix` is the project's path in the repository."""
    file = posixpath.normpath(prefix + finding.file)
    place = f"file={_property(file)},line={finding.line},title={_property(f'parity {finding.rule}')}"
    return f"::{finding.severity} {place}::{_data(finding.message)}%0Anext: {_data(finding.fix)}"


def notice(text: str) -> str:
    return f"::notice title=parity::{_data(text)}"


def job_summary(matrix: Matrix, findings: Sequence[Finding], changes: Sequence[StarChange]) -> str:
    blocks = [f"## parity: {md(matrix.name)}", " ".join(counts(matrix))]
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
    cells = ([starred(md(row.id), row), row.witness, *map(cell_label, row.cells.values())] for row in matrix.rows)
    return "\n\n".join([*blocks, "### Matrix", table(header, cells)]) + "\n"
