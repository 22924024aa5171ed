"""What a table might call our product, where the user has not said."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import rtoml

from parity.tables.choice import Wanted
from parity.tables.names import label
from parity.tables.source import Source

_MANIFESTS: dict[str, Callable[[str], Any]] = {
    "pyproject.toml": lambda text: rtoml.loads(text)["project"]["name"],
    "Cargo.toml": lambda text: rtoml.loads(text)["package"]["name"],
    "package.json": lambda text: json.loads(text)["name"],
    "go.mod": lambda text: re.findall(r"^module\s+(\S+?)(?:/v\d+)?$", text, re.M)[0],
}


def guessed(folder: Path, source: Source, wanted: Wanted) -> Wanted:
    """Also looks for the package's name, the folder's, and the title of a README."""
    names, titles, place = list(wanted.ours), [], folder.resolve().name
    for file, name_in in _MANIFESTS.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            names.append(str(name_in((folder / file).read_text(encoding="utf-8-sig"))).rpartition("/")[2])
    if "readme" in source.name.lower() and (title := re.search(r"^# +([^\n\[<:]{1,40})$", source.text, re.M)):
        titles.append(label(title[1]))
    ours = tuple(dict.fromkeys((*names, place, *titles)))
    return replace(wanted, ours=ours, named=False, folder="" if place in (*names, *titles) else place)
