"""Finds the user's Python interpreter, and the packages that hold the user's code."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from parity.errors import ParityError

_NOT_CODE = ("tests", "test", "witnesses", "docs", "benchmarks", "examples", "scripts")


def find_python(root: Path, setting: str) -> str:
    if setting:
        in_project = root / Path(setting).expanduser()
        found = _python_in(in_project) or shutil.which(in_project) or shutil.which(setting)
        if not found:
            raise ParityError(f"the python setting names {setting!r}, which is missing", hint="correct or remove it")
        return str(found)
    active = os.environ.get("VIRTUAL_ENV")
    found = (active and _python_in(Path(active))) or _python_in(root / ".venv")
    on_path = (shutil.which(name) for name in ("python", "python3"))
    return found or next((python for python in on_path if python and _has_pytest(python)), sys.executable)


def _python_in(folder: Path) -> str | None:
    return next((str(path) for path in (folder / "bin/python", folder / "Scripts/python.exe") if path.is_file()), None)


def _has_pytest(python: str) -> bool:
    if Path(python).parent == Path(sys.executable).parent and sys.prefix != sys.base_prefix:
        return True
    return _can_import(python, "pytest")


def require_packages(python: str, root: Path, packages: Sequence[str]) -> None:
    """Raises if a package does not exist. A misspelt name would make every witness look vacuous."""
    for name in (package.partition(".")[0] for package in packages):
        places = (f"{folder}{name}{end}" for folder in ("", "*/", "*/*/") for end in ("", ".py"))
        if not name.isidentifier() or not (any(any(root.glob(place)) for place in places) or _can_import(python, name)):
            raise ParityError(f"the code setting names {name!r}, but there is no such package", hint="correct it")


def _can_import(python: str, name: str) -> bool:
    probe = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({name!r}))"
    try:
        return not subprocess.run([python, "-c", probe], input=b"", capture_output=True, timeout=30).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


def code_packages(root: Path, setting: tuple[str, ...], pyproject: dict[str, Any]) -> list[str]:
    """Returns the packages in the `code` setting, or else those that pyproject.toml builds."""
    if setting:
        return [name.strip("/").removeprefix("src/").removesuffix(".py").replace("/", ".") for name in setting]
    declared = pyproject.get("project", {}).get("name") or pyproject.get("tool", {}).get("poetry", {}).get("name", "")
    name = str(declared).lower().replace("-", "_")
    places = (root / folder / f"{name}{end}" for folder in ("", "src") for end in ("/__init__.py", ".py"))
    if name and any(place.exists() for place in places):
        return [name]
    for folder in ("src", "") if name else ():
        packages = sorted(path.parent.name for path in (root / folder).glob("*/__init__.py"))
        if packages := [package for package in packages if package not in _NOT_CODE]:
            return packages
    hint = 'set code = ["package"] in parity.toml'
    raise ParityError("parity cannot tell which packages to use for the strawman", hint=hint)
