"""Reads OpenAPI, Swagger and AsyncAPI specifications, in JSON or YAML."""

import json
import re
from collections.abc import Iterable

from parity.documents.blocks import code
from parity.documents.formats.interface import Document, Format, Include
from parity.documents.formats.markdown import commonmark
from parity.documents.markup import data, specs
from parity.documents.page import Block
from parity.model.unread import Unreadable

_REFERENCE = re.compile(r"""(["']?)\$ref\1 ?: *+(["']?)(?P<path>[^\s"'#,{}]+?\.(?:json|ya?ml|md))(?:#[^\s"']*+)?\2""")


class OpenApi(Format):
    name = "openapi"
    possible_suffixes = (".json", ".yaml", ".yml")
    is_markup = False

    def recognises(self, source: str) -> bool:
        if not specs.looks_like_spec(source):
            return False
        try:
            return any(len(path) == 1 and path[0] in specs.KINDS for path, _ in data.fields(source))
        except Unreadable:
            # `convert` will report the error.
            return True

    def includes(self, source: str) -> Iterable[Include]:
        """The other files of a split specification. Each is included once, at its first reference."""
        firsts: dict[str, re.Match[str]] = {}
        for match in _REFERENCE.finditer(source) if "$ref" in source else ():
            line = source[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
            if not line.lstrip().startswith("#") and not line.endswith("\\"):
                firsts.setdefault(match["path"], match)
        return [Include(*match.span(), (path,)) for path, match in firsts.items()]

    def embedded(self, directive: str, text: str) -> str | None:
        """Writes the file as a list of pairs on one line, which is valid in JSON and at any depth of YAML."""
        try:
            pairs = [{path[-1]: value or ""} for path, value in data.fields(text) if value or path[-1] != "-"]
        except Unreadable:
            pairs = []
        if not pairs or re.search(r"\.md\b", directive):
            pairs = [{"description": text}]
        return '"$ref": ' + json.dumps(pairs, ensure_ascii=False)

    def convert(self, source: str) -> Document:
        """Parses the whole source, so that damage is reported during the read."""
        for _ in data.fields(source):
            pass
        return Document(source, self.name)

    def blocks(self, text: str) -> Iterable[Block]:
        return commonmark.spec_blocks(text, level=2) or [code(text)]


FORMAT = OpenApi()
