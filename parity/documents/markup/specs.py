"""Splits an OpenAPI, Swagger or AsyncAPI specification: descriptions become prose, and the rest lines of code."""

import re
from collections.abc import Callable, Iterable, Iterator

from parity.documents.blocks import heading
from parity.documents.markup import data
from parity.documents.page import Block
from parity.documents.sentences import tidy_lines

KINDS = ("openapi", "swagger", "asyncapi")

_KIND = "|".join(KINDS)
_JSON_VERSION = re.compile(rf'"(?:{_KIND})"\s*+:\s*+"?[1-4]\.\d')
_YAML_START = re.compile(r"""(?:[ \t]*+(?:[#%].*+|---)?\n)*+( *+)["']?[\w$-]++["']?:\s""")
_COMMENT = re.compile(r"(?<!\S)# .*")
_METHODS = frozenset("get put post delete options head patch trace query".split())
_PROSE = frozenset(("description", "summary"))


def looks_like_spec(text: str) -> bool:
    if "api" not in text and "swagger" not in text:
        return False
    if text.lstrip().startswith("{"):
        return bool(_JSON_VERSION.search(text) and re.search(r'"(?:info|paths)"\s*+:\s*+\{', text))
    # Front matter also starts like YAML, and the page below it may quote a specification.
    start = _YAML_START.match(text)
    if not start or re.compile(r"\n(?:```|~~~|---[ \t]*+\n\s*+\S)").search(text, start.end() - 1):
        return False
    keys = (rf"""(?:{_KIND})["']?: ++["']?[1-4]\.\d""", r"""(?:info|paths)["']?:""")
    return all(re.search(rf"""^ {{{len(start[1])}}}["']?{key}""", text, re.M) for key in keys)


def blocks(text: str, level: int, split_markdown: Callable[[str], Iterable[Block]]) -> Iterator[Block]:
    lines: list[str] = []
    for path, value in data.fields(text):
        title = _title(path, value, level)
        is_prose = value and (path[-1] in _PROSE or "\n" in value.strip()) and not _is_sample(path)
        if title or is_prose:
            yield Block("code", tidy_lines(lines))
            lines = []
        if title:
            yield title
        elif value and is_prose:
            lines += [] if path[-1] in _PROSE else [f"{path[-1]}:"]
            # Headings in a description must rank below the operation's heading.
            yield from (block._replace(level=min(6, block.level + level)) for block in split_markdown(value))
        elif path[-1] != "-":
            lines += f"{path[-1]}: {value or ''}".split("\n")
        elif value:
            lines += f"- {value}".split("\n")
    yield Block("code", tidy_lines(lines))
    yield Block("code", tidy_lines(_COMMENT.findall(text) if not text.lstrip().startswith("{") else ()))


def _is_sample(path: tuple[str, ...]) -> bool:
    return path[-1] in ("example", "source", "value", "default")


def _title(path: tuple[str, ...], value: str | None, level: int) -> Block | None:
    match path:
        case ("info", "title") if value:
            return heading(value, level - 1)
        case ("paths" | "webhooks", address, method) if method in _METHODS and value is None:
            return heading(f"{method.upper()} {address[:400]}", level)
        case ("components", _, name) | ("definitions" | "channels", name) if value is None:
            return heading(name, level)
    return None
