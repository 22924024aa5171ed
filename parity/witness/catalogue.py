"""The tests that a project has, and which of them are named like a row. Nothing is imported or run."""

import ast
import math
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from parity.documents.words import FILLER, STOP_WORDS, stems, words
from parity.storage.git import git
from parity.witness.report_files import load_reports

_TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py")
_NOT_OURS = ("node_modules", "site-packages", "snapshots", "build", "venv")
# Of a title's weight, a test's name must hold this much.
_ENOUGH = 0.5
# A word that no test has weighs as if this many had it: the tests may only word it otherwise.
_UNKNOWN_AS = 3
_BY_FILE_ALONE = 0.7


def reported_tests(reports: Sequence[Path]) -> list[str]:
    cases = (case for report in load_reports(reports) for case in report.cases if case.name)
    return [case.name if case.group in ("", case.name) else f"{case.group}::{case.name}" for case in cases]


def python_tests(folder: Path) -> Iterator[str]:
    """As pytest's node ids, by its default naming."""
    for name in sorted(name for name in _files(folder) if _TEST_FILE.fullmatch(name.rpartition("/")[2])):
        try:
            with warnings.catch_warnings(action="ignore"):
                module = ast.parse((folder / name).read_bytes())
        except (OSError, SyntaxError, ValueError):
            continue
        yield from _tests_in(module.body, name)


def _files(folder: Path) -> Iterator[str]:
    if listed := git(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", "*test*.py"):
        yield from (name for name in listed.split("\0") if not any(map(_is_foreign, name.split("/"))))
        return
    for above, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _is_foreign(name)]
        yield from (Path(above, name).relative_to(folder).as_posix() for name in files)


def _is_foreign(folder: str) -> bool:
    return folder.startswith(".") or folder in _NOT_OURS


def _tests_in(body: Iterable[ast.stmt], within: str) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test"):
            yield f"{within}::{node.name}"
        elif isinstance(node, ast.ClassDef) and (
            node.name.startswith("Test") or any("TestCase" in ast.unparse(base) for base in node.bases)
        ):
            yield from _tests_in(node.body, f"{within}::{node.name}")


def _words(name: str) -> list[str]:
    """The same for HTTP/2 and http2."""
    return words(re.sub(r"(?<=[^\W\d])(?=\d)", " ", name))


def _stems(name: str) -> set[str]:
    """Its words, and each pair of them as one: testWebSocket and test_web_socket are about websockets."""
    parted = _words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name))
    return set(stems([*parted, *map("".join, pairwise(parted))]))


class Catalogue:
    def __init__(self, tests: Iterable[str]) -> None:
        self._tests = {test: (_stems(test.rpartition("::")[2]), _stems(test)) for test in tests}
        self._counts = Counter(stem for _, everywhere in self._tests.values() for stem in everywhere)

    def __len__(self) -> int:
        return len(self._tests)

    def named_like(self, wordings: Sequence[str], limit: int) -> list[str]:
        """The tests that have most of the words of one wording, best first. Rare words count most."""
        weighted = [weights for wording in wordings if (weights := self._weights(wording))]
        scores = {test: max((self._share(test, it) for it in weighted), default=0) for test in self._tests}
        fitting = (test for test, score in scores.items() if score > _ENOUGH)
        return sorted(fitting, key=lambda test: (-scores[test], len(self._tests[test][0])))[:limit]

    def _weights(self, wording: str) -> dict[str, float]:
        telling = stems([word for word in _words(wording) if word not in STOP_WORDS and word not in FILLER])
        return {stem: math.log(1 + len(self) / (self._counts[stem] or _UNKNOWN_AS)) for stem in telling}

    def _share(self, test: str, weights: dict[str, float]) -> float:
        own, everywhere = self._tests[test]
        held = (
            weight * (1 if stem in own else _BY_FILE_ALONE) for stem, weight in weights.items() if stem in everywhere
        )
        return sum(held) / sum(weights.values())
