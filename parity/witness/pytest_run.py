"""Runs witnesses in one pytest process. If one of them crashes the process, the rest run again without it."""

import json
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from parity.errors import ParityError
from parity.model.outcomes import Outcome, worst
from parity.witness.process import ProcessResult, Supervisor

_INJECTED = Path(__file__).with_name("injected")


def path_of(test: str) -> str:
    return test.partition("::")[0]


def is_runnable(root: Path, test: str) -> bool:
    path = f"{root}/{path_of(test)}"
    return os.path.isfile(path) if path.endswith(".py") else "::" not in test and os.path.isdir(path)  # noqa: PTH112, PTH113


def _overlap(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short in (long, ".") or long.startswith((f"{short}::", f"{short}/", f"{short}["))


class _Events:
    """What the plugin reported from one process. `chosen` maps witnesses to tests, and `kept` tests were to run."""

    def __init__(self, lines: list[str]) -> None:
        self.began = False
        self.chosen: dict[str, list[str]] | None = None
        self.kept: set[str] = set()
        self.uncollected: dict[str, Outcome] = {}
        self.results: dict[str, list[Outcome]] = defaultdict(list)
        self.name_clashes: list[str] = []
        self.ended: set[str] = set()
        self.unfinished = ""
        for event in (json.loads(line) for line in lines if line.endswith("}")):
            match event["event"]:
                case "session":
                    self.began = True
                case "start":
                    self.unfinished = event["test"]
                case "end":
                    self.unfinished = ""
                    self.ended.add(event["test"])
                case "collected":
                    self.chosen, self.kept = event["chosen"], set(event["kept"])
                case "uncollected":
                    self.uncollected[event["test"]] = Outcome(event["state"], event["detail"])
                case "name-clash":
                    self.name_clashes.append(event["test"])
                case "result":
                    self.results[event["test"]].append(Outcome(event["state"], event["detail"]))

    def outcome(self, witness: str, why_ended: str) -> Outcome | None:
        """Returns None if the process gave no result for the witness, which must then run again."""
        if self.unfinished and _overlap(witness, self.unfinished):
            return Outcome("failing", why_ended)
        if any(_overlap(witness, name) for name in self.name_clashes):
            return None  # Two files of one name cannot be imported into the same process.
        outcomes = [outcome for name, outcome in self.uncollected.items() if name != "." and _overlap(witness, name)]
        if self.chosen is None or (self.unfinished and not self.results and not self.kept):
            return worst(outcomes) if outcomes else None
        for test in self.chosen.get(witness, ()):
            if test in self.kept and test not in self.ended:
                return None
            outcomes += self.results[test] or [Outcome("skipped", "a plugin or option kept it from running")]
        if not outcomes and self.uncollected and not self.kept:
            return None  # One broken folder can make the whole collection fail.
        return worst(outcomes or [Outcome("missing", "pytest has no such test")])


@dataclass(frozen=True)
class Pytest:
    python: str
    supervisor: Supervisor

    def run(
        self, tests: Sequence[str], strawman: Sequence[str] = (), *, real_fixtures: bool = False
    ) -> dict[str, Outcome]:
        """`strawman` names the packages to disable. They are disabled in fixtures too, unless `real_fixtures`."""
        outcomes: dict[str, Outcome] = {}
        batches = [list(tests)] if tests else []
        while batches:
            batch = batches.pop()
            events, finished = self._batch(batch, strawman, real_fixtures)
            why_ended = self._why_ended(finished)
            outcomes |= {test: outcome for test in batch if (outcome := events.outcome(test, why_ended))}
            rest = [test for test in batch if test not in outcomes]
            if not rest:
                continue
            if len(rest) < len(batch):
                batches.append(rest)
            elif len(groups := _split_by_folder(rest)) > 1:
                batches += groups
            else:
                outcomes |= dict.fromkeys(rest, worst([*events.uncollected.values(), Outcome("failing", why_ended)]))
        return outcomes

    def _why_ended(self, finished: ProcessResult) -> str:
        if finished.status is None:
            return f"stopped after {self.supervisor.seconds:g} s (witness_seconds)"
        return f"pytest ended early, with status {finished.status}: {finished.last_line}"

    def _batch(self, tests: list[str], strawman: Sequence[str], real_fixtures: bool) -> tuple[_Events, ProcessResult]:
        root = self.supervisor.root
        with tempfile.TemporaryDirectory(prefix="parity-witness-") as scratch:
            folder = Path(scratch)
            for name in ("parity_plugin.py", *(("parity_hollow.py", "sitecustomize.py") if strawman else ())):
                shutil.copy(_INJECTED / name, folder)
            plan = {"root": str(root), "tests": tests, "strawman": list(strawman), "real_fixtures": real_fixtures}
            (folder / "plan.json").write_text(json.dumps(plan))
            log = folder / "events.jsonl"
            log.touch()
            # Pass files, not node ids: given one id that does not exist, pytest runs nothing at all.
            files = [f"./{path}" for path in dict.fromkeys(map(path_of, tests))]
            command = [self.python, "-m", "pytest", "-p", "parity_plugin", "-q", "-o", f"cache_dir={folder}/cache"]
            paths = os.pathsep.join(filter(None, (scratch, os.environ.get("PYTHONPATH"))))
            finished = self.supervisor.run(command + files, {"PYTHONPATH": paths}, lambda: log.stat().st_size)
            events = _Events(log.read_text(encoding="utf-8").splitlines())
        if not events.began and finished.last_line.endswith("No module named pytest"):
            hint = f"{self.python} -m pip install pytest, or name another Python in the python setting"
            raise ParityError(f"{self.python} has no pytest to run the witnesses with", hint=hint)
        return events, finished


def _split_by_folder(tests: list[str]) -> list[list[str]]:
    """Separates the folders, because one broken conftest.py stops pytest before it runs any test."""
    groups = defaultdict(list)
    for test in tests:
        path = path_of(test)
        groups[path.rpartition("/")[0] if path.endswith(".py") else path].append(test)
    return list(groups.values())
