"""Reads JSON and YAML as a flat sequence of keys and values. Never expands aliases or builds objects from tags."""

import json
from collections.abc import Iterator
from typing import Any

from parity.model.unread import Reason, Unreadable

# The keys that lead to a value, with "-" for an item of a list. A map or a list comes before its items, as None.
Field = tuple[tuple[str, ...], str | None]
_DEEPEST = 100


def fields(text: str) -> Iterator[Field]:
    """Raises `Unreadable` during iteration."""
    return _walk(load_json(text), ()) if text.lstrip().startswith("{") else _yaml(text)


def load_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str)
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Unreadable(Reason.CUT, "the JSON is damaged, or ends early") from None


def without_surrogates(text: str) -> str:
    """An escape can produce a lone surrogate, which cannot be saved as UTF-8."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _too_deep() -> Unreadable:
    return Unreadable(Reason.TOO_COMPLEX, f"its data nests more than {_DEEPEST} deep")


def _walk(value: Any, path: tuple[str, ...]) -> Iterator[Field]:
    if len(path) > _DEEPEST:
        raise _too_deep()
    if not isinstance(value, dict | list):
        yield path, without_surrogates(value) if isinstance(value, str) else json.dumps(value)
        return
    if path:
        yield path, None
    for key, item in value.items() if isinstance(value, dict) else (("-", item) for item in value):
        yield from _walk(item, (*path, without_surrogates(key)))


def _yaml(text: str) -> Iterator[Field]:
    import yaml

    # The current key of each open collection: "-" in a list, and None in a map before its next key.
    keys: list[str | None] = []
    is_map: list[bool] = []
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            path = tuple(key or "" for key in keys)
            if isinstance(event, yaml.CollectionStartEvent):
                if len(keys) > _DEEPEST:
                    raise _too_deep()
                if path:
                    yield path, None
                is_map.append(isinstance(event, yaml.MappingStartEvent))
                keys.append(None if is_map[-1] else "-")
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                del keys[-1], is_map[-1]
            elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent) and keys:
                value = event.value if isinstance(event, yaml.ScalarEvent) else f"*{event.anchor}"
                if keys[-1] is None:
                    keys[-1] = value
                    continue
                yield path, value
            if keys and is_map[-1]:
                keys[-1] = None
    except (yaml.YAMLError, UnicodeError):
        raise Unreadable(Reason.CUT, "the YAML is damaged, or ends early") from None
