"""Finds the docstrings that a page's generated reference shows, in the repository's own source.

griffe parses the code, and never imports or runs it. In doubt there is more text than a build would show.
"""

import ast
import logging
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import griffe

from parity.documents.formats.interface import ApiRequest
from parity.documents.includes.api import ApiItem

_Member = griffe.Object | griffe.Alias
_UNRESOLVED = (KeyError, griffe.AliasResolutionError, griffe.CyclicAliasError)
_SETTINGS = ("conf.py", "mkdocs.yml", "mkdocs.yaml")
# griffe logs every file and name that it cannot resolve. A page that needs one is reported as partial instead.
logging.getLogger("griffe").propagate = False
logging.getLogger("griffe").addHandler(logging.NullHandler())


class _Missing(Exception):
    """Some of the text is not in the repository, or exists only when the code runs."""


class Docstrings:
    def __init__(self, paths: Iterable[str], read: Callable[[str], str | None]) -> None:
        """`paths` are the files of the tree, and `read` gives the text of one."""
        self._paths, self._read = [PurePosixPath(path) for path in paths], read
        self._modules, self._lines = griffe.ModulesCollection(), griffe.LinesCollection()
        self._tried: set[str] = set()
        self._assignments: dict[str, dict[str, list[ast.expr]]] = {}

    def describe(self, request: ApiRequest) -> tuple[list[ApiItem], bool]:
        """The items that could be found, and whether those are all."""
        items: list[ApiItem] = []
        is_whole = bool(request.names)
        waiting = [(name, self._find(name, request.contexts), True) for name in request.names][::-1]
        seen: set[str] = set()
        while waiting:
            name, member, is_named = waiting.pop()
            try:
                target = self._target(member)
                if target.path not in seen:
                    seen.add(target.path)
                    assigned = self._assigned(target)
                    items.append(ApiItem(name, _signature(target), _text(target, assigned)))
                    # Such as `f.__doc__ = g.__doc__`, which only running the code would give.
                    is_whole &= bool(items[-1].docstring or not assigned)
                    # Sphinx would import it, and show the docstring of whatever was assigned.
                    is_whole &= not (is_named and request.runs and target.is_attribute)
                    inner = self._members(target, request, is_named).items()
                    waiting += [(f"{name}.{key}", found, False) for key, found in inner][::-1]
            except _Missing:
                is_whole = False
        return items, is_whole

    def _assigned(self, item: griffe.Object) -> list[ast.expr]:
        """What the item's module assigns or adds to its `__doc__`. griffe sees none of that."""
        if item.module.path not in self._assignments:
            path = item.filepath
            self._assignments[item.module.path] = _doc_assignments(
                self._lines[path] if isinstance(path, Path) and path in self._lines else []
            )
        name = item.path.removeprefix(item.module.path).lstrip(".")
        return self._assignments[item.module.path].get(f"{name}.__doc__".lstrip("."), [])

    @cached_property
    def _settings(self) -> str:
        return "\n".join(self._read(str(path)) or "" for path in self._paths if path.name in _SETTINGS)

    def _is_default(self, option: str) -> bool:
        """Whether the settings of Sphinx or MkDocs turn the option on for every directive."""
        return bool(re.search(rf"""(?<![\w-]){option}(?:["']|:)(?!:? *(?:[Ff]alse|\[\]))""", self._settings))

    def _members(self, owner: griffe.Object, request: ApiRequest, is_named: bool) -> dict[str, _Member | None]:
        if not (owner.is_module or owner.is_class):
            return {}
        wanted = {name: self._member(owner, name) for name in request.named if is_named and not name.startswith("__")}
        everything = self._with_inherited(owner, request) if isinstance(owner, griffe.Class) else owner.members
        shows_all = request.members or not is_named or self._is_default("members")
        private = request.private or self._is_default("(?:private-members|filters)")
        submodules = request.submodules or self._is_default("show_submodules")
        for name, member in everything.items():
            is_exported = owner.exports is not None and name in owner.exports
            is_hidden = name.startswith("_") and not (private or name.endswith("__"))
            if name in ("__init__", "__new__") or name in request.named:
                wanted[name] = member
            elif member.is_alias and not member.inherited:
                if shows_all and (is_exported or (not is_hidden and self._is_reexported(owner, member))):
                    wanted[name] = member
            elif shows_all and name != "__all__" and (is_exported or not is_hidden):
                wanted |= {name: member} if submodules or not isinstance(member, griffe.Module) else {}
        return wanted

    def _is_reexported(self, owner: griffe.Object, alias: _Member) -> bool:
        """A package with no `__all__` often gathers its API from its own modules."""
        if owner.exports is not None or not (isinstance(owner, griffe.Module) and owner.is_init_module):
            return False
        with suppress(_Missing):
            target = self._target(alias)
            return not target.is_module and target.package.name.lstrip("_") == owner.package.name
        return False

    def _with_inherited(self, owner: griffe.Class, request: ApiRequest) -> dict[str, _Member]:
        if not (request.inherited or self._is_default("inherited[-_]members")):
            return owner.members
        for ancestor in (owner, *_ancestors(owner)):
            for base in ancestor.bases:
                path = base if isinstance(base, str) else base.canonical_path
                if "." in path and path.partition(".")[0] not in sys.stdlib_module_names:
                    self._target(self._find(path, ()))
        return owner.all_members

    def _find(self, name: str, contexts: tuple[str, ...]) -> _Member | None:
        for path in (*(f"{context}.{name}" for context in contexts), name):
            package, *names = path.split(".")
            self._load(package)
            member: _Member | None = self._modules.members.get(package)
            with suppress(_Missing):
                for inner in names:
                    member = self._member(self._target(member), inner)
                if member is not None:
                    return member
        return None

    def _member(self, owner: griffe.Object, name: str) -> _Member | None:
        owners = (owner, *_ancestors(owner))
        found = next((item.members[name] for item in owners if name in item.members), None)
        return _imported_on_demand(owner, name) if found is None else found

    def _target(self, member: _Member | None) -> griffe.Object:
        """The object behind an import. It may be in another package of the repository."""
        while isinstance(member, griffe.Alias):
            try:
                return member.final_target
            except griffe.AliasResolutionError as error:
                if not self._load(error.alias.target_path.partition(".")[0]):
                    raise _Missing from None
            except griffe.CyclicAliasError:
                raise _Missing from None
        if member is None:
            raise _Missing
        return member

    def _load(self, package: str) -> bool:
        """Parses a package, from a copy of its Python files. Returns whether that added anything."""
        if package in self._tried or not package.isidentifier():
            return False
        self._tried.add(package)
        files = self._files_of(package)
        if not files:
            return False
        # A wildcard import from a private twin needs the twin first.
        self._load(f"_{package}")
        with TemporaryDirectory(prefix="parity-api-") as folder, warnings.catch_warnings(action="ignore"):
            for name, path in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(self._read(path) or "", encoding="utf-8", errors="replace")
            loader = griffe.GriffeLoader(
                search_paths=[folder],
                allow_inspection=False,
                modules_collection=self._modules,
                lines_collection=self._lines,
            )
            with suppress(ImportError, SyntaxError, ValueError, griffe.GriffeError):
                loader.load(package, try_relative_path=False)
                loader.resolve_aliases(external=False)
        return package in self._modules.members

    def _files_of(self, package: str) -> dict[str, str]:
        """The path of each file in the package and in the tree. The package nearest to the root is the one meant."""
        sources = [path for path in self._paths if path.suffix in (".py", ".pyi")]
        packages = {path.parent for path in sources if path.stem == "__init__"}
        roots: dict[tuple[str, ...], dict[str, str]] = {}
        for path in sources:
            names = (*path.parent.parts, path.stem)
            for at in (at for at, name in enumerate(names) if name == package):
                if PurePosixPath(*names[:at]) not in packages and all(map(str.isidentifier, names[at:])):
                    roots.setdefault(names[:at], {})["/".join(path.parts[at:])] = str(path)

        def unlikely(root: tuple[str, ...]) -> tuple[bool, int]:
            return PurePosixPath(*root, package) not in packages, len(root)

        return roots[min(roots, key=unlikely)] if roots else {}


def _ancestors(item: griffe.Object | None) -> list[griffe.Class]:
    with suppress(ValueError, *_UNRESOLVED):
        return item.mro() if isinstance(item, griffe.Class) else []
    return []


def _imported_on_demand(module: griffe.Object, name: str) -> _Member | None:
    """A deprecated or slow name, which the module's `__getattr__` imports. It is often made private first."""
    getter = module.members.get("__getattr__")
    if not isinstance(module, griffe.Module) or not isinstance(getter, griffe.Function):
        return None
    package = module.path if module.is_init_module else module.path.rpartition(".")[0]
    with suppress(SyntaxError, ImportError):
        for node in ast.walk(ast.parse(getter.source)):
            if not isinstance(node, ast.ImportFrom):
                continue
            for item in node.names:
                if (item.asname or item.name) in (name, f"_{name}"):
                    origin = resolve_name("." * node.level + (node.module or ""), package)
                    return griffe.Alias(name, f"{origin}.{item.name}", parent=module)
    return None


def _signature(item: griffe.Object) -> str:
    if isinstance(item, griffe.Attribute):
        return " ".join(f"{item.name} = {item.value}".split())[:200] if item.value else ""
    if not isinstance(item, griffe.Function):
        return ""
    stars = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}
    parameters = (
        stars[one.kind] + one.name if one.kind in stars else one.name + (f"={one.default}" if one.default else "")
        for one in item.parameters
    )
    return " ".join(f"{item.name}({', '.join(parameters)})".split())


def _doc_assignments(lines: list[str]) -> dict[str, list[ast.expr]]:
    """The values of a module's assignments, by target, if any is to a `__doc__`."""
    source, found = "\n".join(lines), defaultdict(list)
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        for node in ast.walk(ast.parse(source)) if re.search(r"__doc__ *\+?= ", source) else ():
            if isinstance(node, ast.Assign | ast.AugAssign):
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    found[ast.unparse(target)].append(node.value)
    return found


def _text(item: griffe.Object, assigned: list[ast.expr]) -> str:
    """Its docstring, or else an inherited one, and the other places in which Python libraries document a name."""
    namesakes = (item, *(owner.members.get(item.name) for owner in _ancestors(item.parent)))
    docstrings = (one.docstring for one in namesakes if isinstance(one, griffe.Object))
    texts = [next((docstring.value for docstring in docstrings if docstring), "")]
    constants = (node.value for value in assigned for node in ast.walk(value) if isinstance(node, ast.Constant))
    texts += [griffe.Docstring(text).value for text in constants if isinstance(text, str)]
    if isinstance(item, griffe.Attribute):
        texts += [_comment(item), *_annotated(item.annotation), *_annotated(item.value)]
    elif isinstance(item, griffe.Function):
        texts += [f"{one.name}: {text}" for one in item.parameters for text in _annotated(one.annotation)]
    return "\n\n".join(filter(None, texts))


def _comment(item: griffe.Attribute) -> str:
    """Sphinx's `#:` comments, above the attribute or after it."""
    if not item.lineno or not isinstance(item.filepath, Path):
        return ""
    lines, start = item.lines_collection[item.filepath], item.lineno - 1
    while start and lines[start - 1].lstrip().startswith("#:"):
        start -= 1
    return "\n".join(line.partition("#:")[2].removeprefix(" ") for line in lines[start : item.lineno]).strip()


def _annotated(expression: str | griffe.Expr | None) -> Iterator[str]:
    """The text of each `Doc("...")` and `description="..."`, as FastAPI and Pydantic write them."""
    source = str(expression)
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)) if "Doc(" in source or "description=" in source else ():
            is_doc = isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Doc")
            described = [node.value] if isinstance(node, ast.keyword) and node.arg == "description" else []
            for value in node.args if isinstance(node, ast.Call) and is_doc else described:
                if isinstance(value, ast.Constant) and isinstance(value.value, str):
                    yield griffe.Docstring(value.value).value
