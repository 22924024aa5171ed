"""Warns of new rows that repeat others."""

from collections.abc import Collection, Mapping

from parity.judge.duplicates import duplicates
from parity.model.rows import Row


def alike_warnings(rows: Mapping[str, Row], new: Collection[str]) -> list[str]:
    return [
        f"{name} says the same as {other}, so a win would count twice"
        for name, other in duplicates(rows)
        if name in new
    ]
