"""Finds and expands the includes in Markdown and MDX, for any site generator."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from parity.documents.formats.interface import Include
from parity.documents.includes import api, parts, sphinx
from parity.documents.includes.dialects import DIALECTS, aliased
from parity.documents.markup.samples import Sample, Samples

_MYST = re.compile(rf"^[ \t]*+(?P<marks>`{{3,}}+|:{{3,}}+|~{{3,}}+) ?\{{(?P<name>{sphinx.NAMES})\}}(?P<path>.*)", re.M)
_MYST_BODY = re.compile(r"(?:\n(?![ \t]*+(?:```|:::|~~~)).*)*+(?:\n[ \t]*+[`:~]++[ \t]*$)?", re.M)
_GENERATED = re.compile(r"^[ \t]*+::: ++(?P<name>[A-Za-z_][\w.:/-]*+)[ \t]*$", re.M)
_INDENTED = re.compile(r"(?:\n[ \t]++(?::?[\w-]++:|- |#).*+)*+")
_CONTAINER_END = re.compile(r"^[ \t>]*+:{3,}+[ \t]*$", re.M)
_CONTAINERS = frozenset("tip note info warning danger caution important details raw code-group v-pre".split())
_IMPORT = re.compile(
    r"""^import (?P<names>[\w ,{}]+?) from ["'](?P<loader>!+raw-loader!)?(?P<path>[^"'\n?]++)(?P<raw>\?raw)?["'];?""",
    re.M,
)
_COMPONENT = re.compile(r"<([A-Z]\w*+)(?=[\s/>])[^<>]*+>")
_SNIPPET_LIST = re.compile(r"^[ \t]*+-++8<-++\n((?:[ \t]*+(?:;.*|[\w./:-]*+(?<!-))\n)++)[ \t]*+-++8<-++$", re.M)
# A code block in one of these languages shows the syntax. In other languages, a directive includes code.
_SHOWS_SYNTAX = re.compile(
    r"\W*(?:$|(?:md|mdx|markdown|qmd|myst|te?xt|plain\w*|none|html|liquid|jinja2?|django|twig|njk|nunjucks|hbs"
    r"|handlebars|go-\w+-template|rst|vue|title)\b)",
    re.I,
)
_HOLDS_BLOCKS = re.compile(r"\n {0,3}(?:!!!|\?\?\?|===|///|:::|<|[-*+] |\d+[.)] )[^\n]*+(?:\n(?:[ \t][^\n]*+)?)*+\Z")


def find(source: str) -> list[Include]:
    page = _IncludeFinder(source)
    found: list[Include] = []
    for item in sorted((*page.directives(), *page.myst(), *page.generated(), *page.imports()), key=lambda at: at.start):
        if not found or item.start >= found[-1].end:
            found.append(item)
    return found


def embedded(directive: str, text: str) -> str | None:
    for dialect in DIALECTS:
        if match := dialect.pattern.match(directive):
            return dialect.embedded(match, text)
    if myst := _MYST.match(directive):
        given = sphinx.options(directive)
        part = sphinx.part(text, given)
        is_code = sphinx.is_code(myst["name"], given) or myst["name"] == "csv-table"
        return parts.as_code(part) if is_code else parts.as_prose(part)
    if directive.lstrip().startswith(".. "):
        return sphinx.embedded_in_rst(directive, text)
    if directive.startswith("import "):
        return parts.as_code(text)
    passed = "".join(f"{value}\n\n" for value in re.findall(r'="([^"]*)"', directive))
    return f"\n\n{parts.as_prose(text)}\n\n{passed}"


class _IncludeFinder:
    """Each search first checks for a plain string, so that a page without includes is fast."""

    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def _samples(self) -> Samples:
        return Samples(self._source)

    def _outside_samples(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        return (match for match in pattern.finditer(self._source) if not self._samples.around(match.start()))

    def directives(self) -> Iterator[Include]:
        for dialect in DIALECTS:
            for match in dialect.pattern.finditer(self._source) if dialect.marker in self._source else ():
                sample = self._samples.around(match.start())
                if sample and (sample.kind != "fence" or not dialect.in_code):
                    continue
                targets = dialect.targets(match)
                optional = dialect.is_optional(match) or self._may_be_example(match, sample)
                literal = bool(sample) or ":type=code" in match[0] or not any(map(parts.is_page, targets))
                if targets or not optional:
                    yield Include(*match.span(), targets, literal, optional)
        for listed in self._outside_samples(_SNIPPET_LIST) if "-8<-" in self._source else ():
            for line in re.compile(r"^[ \t]*+([\w./-]++).*", re.M).finditer(self._source, *listed.span(1)):
                yield Include(*line.span(), parts.candidate_paths(line[1], "docs"))

    def _may_be_example(self, match: re.Match[str], fence: Sample | None) -> bool:
        line = self._source[max(0, match.start() - 200) : match.start()].rpartition("\n")[2] + match[0]
        if fence:
            alone = line.strip() == match[0].strip()
            return bool(_SHOWS_SYNTAX.match(fence.info)) or not alone or match[0].startswith(("{%", "<!--"))
        above = "\n" + self._source[max(0, match.start() - 2000) : match.start()].rpartition("\n")[0]
        return line.startswith(("    ", "\t")) and not _HOLDS_BLOCKS.search(above)

    def myst(self) -> Iterator[Include]:
        for match in self._outside_samples(_MYST) if re.search(r"\{(?<=[`:~ ]\{)[a-z][\w:-]*+\}", self._source) else ():
            body = _MYST_BODY.match(self._source, match.end())
            end = body.end() if body else match.end()
            if found := sphinx.include(match["name"], match["path"].strip(), self._source, match.start(), end):
                yield found
        for fence in self._samples.all if "eval-rst}" in self._source else ():
            if fence.info == "{eval-rst}":
                for found in sphinx.find_in_rst(self._source[fence.start : fence.end]):
                    start = fence.start + found.start
                    request = found.api and replace(found.api, contexts=api.contexts(self._source, start))
                    yield replace(found, start=start, end=fence.start + found.end, api=request)

    def generated(self) -> Iterator[Include]:
        """mkdocstrings' `::: package.module`. A container such as `::: tip` looks the same, but is closed."""
        if "::: " not in self._source:
            return
        last_end = max((end.start() for end in self._outside_samples(_CONTAINER_END)), default=0)
        for match in self._outside_samples(_GENERATED):
            is_container = match["name"].lower() in _CONTAINERS or ("." not in match["name"] and match.end() < last_end)
            if not is_container and not self._may_be_example(match, None):
                options = _INDENTED.match(self._source, match.end())
                assert options is not None
                yield Include(match.start(), options.end(), api=api.of_mkdocstrings(match["name"], options[0]))

    def imports(self) -> Iterator[Include]:
        """A partial is included where the page renders it. Code that is imported as text is included at its import."""
        partials: dict[str, tuple[str, ...]] = {}
        for match in _IMPORT.finditer(self._source) if "import " in self._source else ():
            is_code = match["loader"] or match["raw"]
            if not (is_code or parts.is_markdown(match["path"])) or self._samples.around(match.start()):
                continue
            if is_code:
                yield Include(*match.span(), aliased(match["path"]), literal=True)
            else:
                partials |= dict.fromkeys(re.findall(r"\w+", match["names"]), aliased(match["path"]))
        for use in self._outside_samples(_COMPONENT) if partials else ():
            if use[1] in partials:
                yield Include(*use.span(), partials[use[1]])
