"""The strawman: makes every function of the project's code return nothing.

Each function is compiled with an early return at its top. That return is active only while a test runs and no
import is in progress, so modules load as usual and a witness cannot fail just because an import broke.
"""

from __future__ import annotations

import ast
import builtins
import json
import os
import subprocess
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

_HERE = Path(__file__).parent
_PLAN = json.loads((_HERE / "plan.json").read_text(encoding="utf-8"))
_GUARD = "__parity_hollow__"


def _is_hollow() -> bool:
    if not os.environ.get("PARITY_HOLLOW"):
        return False
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib._bootstrap"):
            return False
        frame = frame.f_back
    return True


def _compile(path: str) -> CodeType:
    tree = ast.parse(Path(path).read_bytes(), path)
    for node in list(ast.walk(tree)):
        guard = ast.Call(ast.Name(_GUARD, ast.Load()), [], [])
        if isinstance(node, ast.Lambda):
            node.body = ast.IfExp(guard, ast.Constant(None), node.body)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            node.body.insert(ast.get_docstring(node) is not None, ast.If(guard, [ast.Return(None)], []))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def _is_ours(module: str) -> bool:
    return any(f"{module}.".startswith(f"{name}.") for name in _PLAN["strawman"])


def _is_our_script(script: str) -> bool:
    name = os.path.splitext(os.path.relpath(script, _PLAN["root"]))[0].replace(os.sep, ".")  # noqa: PTH122
    return Path(script).is_file() and (_is_ours(name) or (name.startswith("src.") and _is_ours(name[4:])))


def install() -> None:
    setattr(builtins, _GUARD, _is_hollow)
    get_code, start_process = SourceFileLoader.get_code, subprocess.Popen.__init__

    def hollow_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        # Bypass the bytecode cache, which must keep the real code.
        return _compile(loader.path) if _is_ours(name) else get_code(loader, name)

    def hollow_process(process: Any, *arguments: Any, **options: Any) -> None:
        # A test that builds its own environment would otherwise reach the real code.
        environment = dict(os.environ if options.get("env") is None else options["env"])
        paths = [str(_HERE), *filter(None, [environment.get("PYTHONPATH")])]
        environment.update(
            PYTHONPATH=os.pathsep.join(map(str, paths)), PARITY_HOLLOW=os.environ.get("PARITY_HOLLOW", "")
        )
        start_process(process, *arguments, **{**options, "env": environment})

    setattr(SourceFileLoader, "get_code", hollow_code)  # noqa: B010
    setattr(subprocess.Popen, "__init__", hollow_process)  # noqa: B010
    if getattr(sys, "argv", None) and _is_our_script(sys.argv[0]):
        # Python runs a script without any loader, so restart and let this file run the script.
        os.execv(sys.executable, [sys.executable, __file__, *sys.argv])


if __name__ == "__main__":
    del sys.argv[0]
    sys.path[0] = str(Path(sys.argv[0]).resolve().parent)
    exec(_compile(sys.argv[0]), {"__name__": "__main__", "__file__": sys.argv[0]})
