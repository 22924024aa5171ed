"""Whole commands, timed in turn so that a busy moment hurts them alike."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

# A small parent of its own: on Linux a child's peak memory starts from that of the process that forked it.
_STOPWATCH = """
import json, os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(json.dumps([time.perf_counter() - start, usage.ru_maxrss, status]))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def cost(command: Sequence[object], folder: Path) -> Cost:
    done = subprocess.run(
        [sys.executable, "-c", _STOPWATCH, *map(str, command)], cwd=folder, capture_output=True, check=True
    )
    seconds, peak, status = json.loads(done.stdout)
    if status:
        raise RuntimeError(f"{command} failed: {done.stderr.decode()}")
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def together(costs: Iterable[Cost]) -> Cost:
    """Of commands that run one after the other."""
    parts = list(costs)
    return Cost(sum(part.seconds for part in parts), max(part.megabytes for part in parts))


def in_turn(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """For each contender, its median time and its peak memory."""
    runs = zip(*([contender() for contender in contenders] for _ in range(rounds)), strict=True)
    return [Cost(median(run.seconds for run in own), max(run.megabytes for run in own)) for own in runs]
