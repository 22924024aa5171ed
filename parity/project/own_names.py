"""What a table might call our product, where the user has not said."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import rtoml

from parity.tables.names import label
from parity.tables.source import Source

_MANIFESTS: dict[str, Callable[[str], Any]] = {
    "pyproject.toml": lambda text: rtoml.loads(text)["project"]["name"],
    "Cargo.toml": lambda text: rtoml.loads(text)["package"]["name"],
    "package.json": lambda text: json.loads(text)["name"],
    "go.mod": lambda text: re.findall(r"^module\s+(\S+?)(?:/v\d+)?$", text, re.M)[0],
}


def own_names(folder: Path, source: Source) -> tuple[str, ...]:
    """The package's name, the folder's, and the title of a README."""
    names = []
    for file, name_in in _MANIFESTS.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            names.append(str(name_in((folder / file).read_text(encoding="utf-8-sig"))).rpartition("/")[2])
    names.append(folder.resolve().name)
    if "readme" in source.name.lower() and (title := re.search(r"^# +([^\n\[<:]{1,40})$", source.text, re.M)):
        names.append(label(title[1]))
    return tuple(dict.fromkeys(names))
