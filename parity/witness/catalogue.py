"""Lists a project's tests without importing them, and finds those whose names resemble a row."""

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
from parity.witness.junit.reports import load_reports

_TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py")
_IGNORED_FOLDERS = ("node_modules", "site-packages", "snapshots", "build", "venv")
# The share of a phrase's total word weight that a test's name must contain.
_MIN_SHARE = 0.5
# A word that no test has is weighted as if this many had it, because the tests may use a synonym.
_UNKNOWN_WORD_COUNT = 3
# A word counts less if it is only in the name of the test's file or class.
_FILE_WEIGHT = 0.7


def reported_tests(reports: Sequence[Path]) -> list[str]:
    return [case.witness for report in load_reports(reports) for case in report.cases if case.name]


def python_tests(folder: Path) -> Iterator[str]:
    """Yields pytest node ids, following pytest's default naming rules."""
    for name in sorted(name for name in _files(folder) if _TEST_FILE.fullmatch(name.rpartition("/")[2])):
        try:
            with warnings.catch_warnings(action="ignore"):
                module = ast.parse((folder / name).read_bytes())
        except (OSError, SyntaxError, ValueError):
            continue
        yield from _tests_in(module.body, name)


def _files(folder: Path) -> Iterator[str]:
    if listed := git(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", "*test*.py"):
        yield from (name for name in listed.split("\0") if not any(map(_is_ignored, name.split("/"))))
        return
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _is_ignored(name)]
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in files)


def _is_ignored(folder: str) -> bool:
    return folder.startswith(".") or folder in _IGNORED_FOLDERS


def _tests_in(body: Iterable[ast.stmt], within: str) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test"):
            yield f"{within}::{node.name}"
        elif isinstance(node, ast.ClassDef) and (
            node.name.startswith("Test") or any("TestCase" in ast.unparse(base) for base in node.bases)
        ):
            yield from _tests_in(node.body, f"{within}::{node.name}")


def _words(name: str) -> list[str]:
    """Splits before a digit too, so that HTTP/2 and http2 give the same words."""
    return words(re.sub(r"(?<=[^\W\d])(?=\d)", " ", name))


def _stems(name: str) -> set[str]:
    """Stems each word and each joined pair, so that testWebSocket and test_web_socket match "websockets"."""
    split = _words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name))
    return set(stems([*split, *map("".join, pairwise(split))]))


class Catalogue:
    def __init__(self, tests: Iterable[str]) -> None:
        self._tests = {test: (_stems(test.rpartition("::")[2]), _stems(test)) for test in tests}
        self._counts = Counter(stem for _, in_path in self._tests.values() for stem in in_path)

    def __len__(self) -> int:
        return len(self._tests)

    def named_like(self, phrases: Sequence[str], limit: int) -> list[str]:
        """Returns the tests that have most of the words of one phrase, best first. Rare words count most."""
        weighted = [weights for phrase in phrases if (weights := self._weights(phrase))]
        scores = {test: max((self._share(test, it) for it in weighted), default=0) for test in self._tests}
        matching = (test for test, score in scores.items() if score > _MIN_SHARE)
        return sorted(matching, key=lambda test: (-scores[test], len(self._tests[test][0])))[:limit]

    def _weights(self, phrase: str) -> dict[str, float]:
        keywords = stems([word for word in _words(phrase) if word not in STOP_WORDS and word not in FILLER])
        return {stem: math.log(1 + len(self) / (self._counts[stem] or _UNKNOWN_WORD_COUNT)) for stem in keywords}

    def _share(self, test: str, weights: dict[str, float]) -> float:
        in_name, in_path = self._tests[test]
        found = (weights[stem] * (1 if stem in in_name else _FILE_WEIGHT) for stem in weights if stem in in_path)
        return sum(found) / sum(weights.values())
