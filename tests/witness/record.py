"""Runs real test runners on the projects in runners/, and keeps their reports: python -m tests.witness.record NAME...

The runners must be on PATH. For those from npm, TMPDIR must be a folder whose node_modules has them.
"""

import re
import shutil
import socket
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

FOLDER = Path(__file__).with_name("runners")
RUNNERS = tomllib.loads((FOLDER / "runners.toml").read_text(encoding="utf-8"))


def shell(script, folder):
    return subprocess.run(
        ["bash", "-c", script], cwd=folder, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def without_this_machine(data, folder):
    """Also drops Java's system properties, and stack frames, which would be most of a report."""
    data = re.sub(rb'\n +at /rustc/.*\d(?=\n)| xsi:noNamespaceSchemaLocation="[^"]*"', b"", data)
    data = re.sub(rb'\s*<property name="(?!go\.version)[^>]*/>|\n\tat [\w./$]+\(.*\)(?=\n)', b"", data)
    names = {folder: "/project", tempfile.gettempdir(): "", Path.home(): "/home", socket.gethostname(): "localhost"}
    for name, neutral in names.items():
        data = re.sub(re.escape(str(name).encode()) + rb"\b", neutral.encode(), data)
    return data


def record(name):
    runner, kept = RUNNERS[name], FOLDER / "reports" / name
    shutil.rmtree(kept, ignore_errors=True)
    kept.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(FOLDER / runner.get("project", name), Path(scratch, "project"))
        version, done = shell(runner["version"], folder), shell(runner["run"], folder)
        printed = re.sub(rb"\x1b\[[\d;]*m", b"", version.stdout + b"\n" + done.stdout)
        (kept / "output.txt").write_bytes(without_this_machine(printed, folder))
        for report in [*folder.glob("report.xml"), *folder.glob("TEST-air*.xml")]:
            (kept / report.name).write_bytes(without_this_machine(report.read_bytes(), folder))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        record(argument)
