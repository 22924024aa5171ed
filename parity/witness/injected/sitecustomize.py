"""Starts the strawman in every Python process, then runs the sitecustomize that this file shadows."""

import importlib
import importlib.machinery
import importlib.util
import sys
from pathlib import Path

importlib.import_module("parity_hollow").install()

_others = [path for path in sys.path if Path(path) != Path(__file__).parent]
_hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", _others)
if _hidden and _hidden.loader:
    _hidden.loader.exec_module(importlib.util.module_from_spec(_hidden))
