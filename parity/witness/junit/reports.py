"""Finds and parses the report files."""

import glob
import re
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from parity.errors import ParityError
from parity.model.base import Value
from parity.witness.junit.cases import JunitCase, cases_of, suite_paths, tag
from parity.witness.junit.unplaced import UnplacedFailure, unplaced_failures

_HINT = "give the XML file that the test runner wrote, such as that of pytest --junitxml"
# XML forbids control characters, but some runners copy them from a test's output, raw or as references.
_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?:[0-8bcef]|1[\da-f]);"
_NOT_XML = re.compile(rf"(?:{_CONTROL})(?:\[[\d;]*m)?", re.I)


class JunitReport(Value, frozen=True):
    path: Path
    date: date
    cases: list[JunitCase]
    failures: list[UnplacedFailure]


def load_reports(given: Sequence[Path]) -> list[JunitReport]:
    """Loads the reports in the given files, folders and globs, and ignores other XML files among them."""
    roots = {path: _parse(path, named=path in given) for item in given for path in _files(item)}
    reports = [
        _report(path, root)
        for path, root in roots.items()
        if root is not None and tag(root) in ("testsuites", "testsuite")
    ]
    if reports or not given:
        return reports
    if (root := roots.get(given[0])) is not None:
        raise ParityError(f"not a JUnit report: its root is <{tag(root)}>", file=str(given[0]), line=1, hint=_HINT)
    raise ParityError("there is no JUnit report here", file=str(given[0]), hint="run the tests that write it")


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(file for file in path.rglob("*.[xX][mM][lL]") if file.is_file())
    matches = [] if path.exists() else sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207 (may be absolute)
    return [file for match in matches for file in _files(Path(match))] if matches else [path]


def _parse(path: Path, *, named: bool) -> Element | None:
    from parity.documents.decoding import decode

    try:
        data = path.read_bytes()
        text = decode(data) or data.decode(errors="replace")
        return fromstring(_NOT_XML.sub("", text).lstrip())
    except OSError as error:
        raise ParityError(f"cannot be read: {error.strerror}", file=str(path), hint=_HINT) from None
    except ParseError as error:
        # Ignore other broken XML, but never an empty or truncated report: it may be the one with the failure.
        if not named and "<testsuite" not in text and re.search(r"<\w[^<>]*>", text):
            return None
        raise ParityError(f"not well-formed XML: {error}", file=str(path), line=error.position[0], hint=_HINT) from None


def _report(path: Path, root: Element) -> JunitReport:
    report = JunitReport(path, _report_date(path, root), [], [])
    for suites in suite_paths(root):
        cases = cases_of(suites)
        report.cases.extend(cases)
        report.failures.extend(unplaced_failures(suites, cases))
    return report


def _report_date(path: Path, root: Element) -> date:
    """Prefers the runner's timestamp, because a checkout or a download resets the file's."""
    stamps = (re.match(r"\d{4}-\d\d-\d\d", node.get("timestamp", "")) for node in root.iter())
    try:
        return date.fromisoformat(max(stamp[0] for stamp in stamps if stamp))
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).date()
