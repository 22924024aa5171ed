"""The include syntax of each Markdown site generator."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from parity.documents.includes import parts
from parity.documents.markup.embeds import may_hold_text

_Match = re.Match[str]
_QUOTED = re.compile(r"""(?:(?<![\w-])([\w-]++) ?= ?)?(?:"([^"]*+)"|'([^']*+)')""")


@dataclass(frozen=True)
class Dialect:
    """Every directive contains `marker`. With `in_code`, directives work inside code blocks too."""

    marker: str
    pattern: re.Pattern[str]
    targets: Callable[[_Match], tuple[str, ...]]
    embedded: Callable[[_Match, str], str | None]
    in_code: bool = False
    is_optional: Callable[[_Match], bool] = lambda match: False


def _aliased_paths(match: _Match) -> tuple[str, ...]:
    return aliased(match["path"])


def aliased(path: str) -> tuple[str, ...]:
    """The possible paths for a bundler's `@/`, `~/` or `@site/`, which mean the project's folder or its src/."""
    if not path.startswith(("@", "~")):
        return parts.candidate_paths(path)
    rest = re.sub(r"^(?:@site/|[@~]/?)", "", path)
    return f"/{rest}", f"/src/{rest}", f"/docs/{rest}"


def _docs_paths(match: _Match) -> tuple[str, ...]:
    return parts.candidate_paths(match["path"], "docs")


def _vitepress(match: _Match, text: str) -> str | None:
    part = parts.named(text, match["name"]) or parts.section(text, match["name"]) if match["name"] else text
    return parts.lines(part, match["lines"].replace(",", "-")) if part and match["lines"] else parts.as_prose(part)


def _snippet(match: _Match, text: str) -> str | None:
    return parts.as_code(parts.named(text, match["name"]) if match["name"] else text)


def _fastapi(match: _Match, text: str) -> str | None:
    ranges = re.search(r"\bln\[([\d:,]+)\]", match[0])
    return parts.as_code(parts.lines(text, ranges[1], ":") if ranges else text)


def _markdown_include(match: _Match, text: str) -> str | None:
    ranges = re.search(r"(?:lines=|\[ln:)([\d, -]+)", match[0])
    return parts.lines(text, ranges[1].strip().replace(" ", ",")) if ranges else parts.as_prose(text)


def _colon_part(match: _Match, text: str) -> str | None:
    """`file:name` or `file:2:10`."""
    if not match["part"]:
        return parts.as_prose(text)
    is_range = re.fullmatch(r"[\d:,-]+", match["part"])
    return parts.lines(text, match["part"], ":") if is_range else parts.named(text, match["part"])


def _arguments(match: _Match) -> dict[str, str]:
    return {name: double or single for name, double, single in reversed(_QUOTED.findall(match["arguments"]))}


def _template_path(match: _Match) -> str:
    given, first = _arguments(match), "".join(match["arguments"].split()[:1])
    if first and not re.search("[\"'=]", first):
        return first
    return next((given[name] for name in ("", "file", "path", "src", "page", "filename") if name in given), "")


def _template_targets(match: _Match) -> tuple[str, ...]:
    path = _template_path(match)
    if not path or "{" in path:
        return ()
    if match["verb"] == "data":
        return (f"/data/{path.replace('.', '/')}.md",)
    targets = parts.candidate_paths(path, "_includes", "includes", "partials", "_partials", "content", "examples")
    return targets if "." in path.rpartition("/")[2] else (*(f"{target}.md" for target in targets), *targets)


def _is_layout(match: _Match) -> bool:
    """A template for a note or a figure often comes with the theme, and contains no text."""
    path = _template_path(match)
    return "{" not in path and ("." not in path or path.endswith((".html", ".liquid", ".njk", ".svg")))


def _template(match: _Match, text: str) -> str | None:
    given = _arguments(match)
    if match["verb"].startswith("code") or given.get("code") == "true":
        return parts.as_code(text)
    part = parts.as_prose(parts.between(text, given.pop("start", ""), given.pop("end", "")))
    passed = "".join(f"\n\n{value}" for name, value in given.items() if name and value != _template_path(match))
    return None if part is None else part + passed


def _data_files(match: _Match) -> tuple[str, ...]:
    """`site.data.a.b` is a key in the file _data/a, or the file _data/a/b."""
    names = match["path"].split(".")
    stems = ("/".join(names[:size]) for size in range(1, len(names) + 1))
    return tuple(f"/_data/{stem}.{ending}" for stem in stems for ending in ("yml", "yaml", "json", "csv", "tsv"))


def _docsify(match: _Match, text: str) -> str | None:
    fragment = re.search(r":fragment=([\w-]+)", match[0])
    part = parts.named(text, fragment[1]) if fragment else text
    is_prose = ":type=markdown" in match[0] or parts.is_markdown(match["path"]) or match["path"].endswith(".html")
    return parts.as_prose(part) if is_prose and ":type=code" not in match[0] else parts.as_code(part)


def _is_illustration(match: _Match) -> bool:
    """Docsify can embed any link. Only an embedded page of the docs counts as missing text."""
    path = match["path"]
    if ":type=code" in match[0] or not may_hold_text(path, {}) or re.match(r"https://gist\.", path):
        return True
    return ":type=markdown" not in match[0] and not parts.is_page(path)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.M)


# A pattern that starts with its brace, and only then looks behind it, is searched for much faster.
DIALECTS = (
    Dialect(
        "@include",
        _pattern(r"<!-- *+@include: *+(?P<path>[^\s#{<>]+?)(?:#(?P<name>[\w-]+?))?(?:\{(?P<lines>\d*,\d*)\})? *-->"),
        _aliased_paths,
        _vitepress,
        in_code=True,
    ),
    Dialect(
        "<<< ",
        _pattern(r"^[ \t]*+<<< ++(?P<path>(?=[^\s#{]*[./])[\w@.~/][^\s#{]*+)(?:#(?P<name>[\w-]++))?.*"),
        _aliased_paths,
        _snippet,
    ),
    Dialect("{* ", _pattern(r"^[ \t]*+\{\* ++(?P<path>(?=\S*\.\w)\S++).*\*\}"), _docs_paths, _fastapi),
    Dialect(
        "{!",
        _pattern(r"\{(?<![\\{]\{)![>+-]? *+(?P<path>(?=[\w./-]*\.\w)[\w./-]++)[^{}\n]{0,80}?(?:!|!lines=[\d -]+)\}"),
        _docs_paths,
        _markdown_include,
        in_code=True,
    ),
    Dialect(
        "-8<-",
        _pattern(r"""^[ \t>]*+-++8<-++ ++["'](?P<path>(?:https?:)?[^"':;\n]++)(?::(?P<part>[^"'\n]*+))?["']"""),
        _docs_paths,
        _colon_part,
        in_code=True,
    ),
    Dialect(
        "{{",
        _pattern(
            r"\{(?<!\\\{)\{ *+#(?:include|rustdoc_include|playground) ++(?P<path>[^\s:{}]++)(?::(?P<part>[^\s{}]*+))?"
            r"[^{}\n]*+\}\}"
        ),
        lambda match: (match["path"],),
        _colon_part,
        in_code=True,
    ),
    Dialect(
        "{%",
        _pattern(
            r"\{(?<![\\{]\{)%-?\s*+(?P<verb>include(?:_relative|_cached|-markdown)?|partial|data(?= reusables\.))\s"
            r"(?P<arguments>(?:[^%]|%(?!\})(?<!\{%))*+)%\}"
        ),
        _template_targets,
        _template,
        in_code=True,
        is_optional=_is_layout,
    ),
    Dialect(
        "{{",
        _pattern(
            r"\{(?<![\\{]\{)\{[<%] *+(?P<verb>(?i:include[\w-]{0,20}|read-?file|code_sample|codenew)) "
            r"(?P<arguments>[^{}<>%\n]*+)[>%]\}\}"
        ),
        _template_targets,
        _template,
        in_code=True,
    ),
    Dialect(
        "site.data.",
        _pattern(r"\{(?<![\\{]\{)%-? *+(?:for|assign) [^%\n]{0,80}?site\.data\.(?P<path>[\w.-]{1,80}+)[^%\n]*+%\}"),
        _data_files,
        lambda match, text: parts.as_code(text),
    ),
    Dialect(
        ":include",
        _pattern(r"""(?<!\\)\[[^\[\]\n]*+\]\((?P<path>[^\s()]++) ++["']:include\b[^"'\n]*+["']\)"""),
        _docs_paths,
        _docsify,
        is_optional=_is_illustration,
    ),
    Dialect(
        "<Snippet",
        _pattern(r"""<Snippet\s++file=["'](?P<path>[^"'\n<]++)["'][^<>]*+>"""),
        lambda match: parts.candidate_paths(match["path"], "snippets", "_snippets"),
        lambda match, text: f"\n\n{parts.as_prose(text)}\n\n",
    ),
)
