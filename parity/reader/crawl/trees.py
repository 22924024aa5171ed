"""Reads the docs among a tree of files."""

import logging
import posixpath
import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import quote

from parity import progress
from parity.documents import formats
from parity.documents.boilerplate import joined
from parity.documents.decoding import decode
from parity.documents.formats.interface import ApiRequest, Document
from parity.documents.includes.api import ApiItem
from parity.model.addresses import covers, is_web
from parity.model.peers import Peer
from parity.model.settings import Limits
from parity.model.snapshot import Entry
from parity.model.unread import OTHER_TREE, Reason, Rule, Unreadable
from parity.reader import deadline
from parity.reader.classify import kinds, left_out
from parity.reader.classify.editions import Editions
from parity.reader.classify.placeholders import ErrorTitle, OnlyTitle, check_page
from parity.reader.crawl.visits import with_text
from parity.reader.http.client import too_large
from parity.reader.pages import includes
from parity.reader.sources.interface import Tree, TreeFile
from parity.storage.pending import PendingSnapshot

if TYPE_CHECKING:
    from parity.reader.pages.docstrings import Docstrings

_log = logging.getLogger(__name__)
_TEMPLATE_ENDING = re.compile(r"\.(?:in|j2|jinja2?|te?mpl|template|erb|liquid|njk)$")


def _matches(globs: tuple[str, ...], path: str) -> bool:
    """Whether one of the globs matches the path, or names a folder above it."""
    plain = (glob.strip("/").removeprefix("./") for glob in globs)
    variants = (variant for glob in plain for variant in (glob, glob.replace("**/", ""), f"{glob}/*"))
    return any(variant == "./*" or covers(variant, path) for variant in variants)


def _built_name(path: str) -> str:
    """Among the docs, a template such as guide.md.in is read as the page that a build makes of it."""
    return _TEMPLATE_ENDING.sub("", path) if left_out.is_in_docs(path) else path


class TreeReader:
    def __init__(self, tree: Tree, peer: Peer, pending: PendingSnapshot, limits: Limits) -> None:
        self._tree, self._peer, self._pending, self._limits = tree, peer, pending, limits
        self._files = {file.path: file for file in tree.files}
        # If the source's address names one file, its whole folder is read.
        folder = posixpath.dirname(tree.folder) if tree.folder in self._files else tree.folder
        self.paths = (*peer.paths, *filter(None, [folder]))
        self._by_url: dict[str, TreeFile] = {}
        self._entries: dict[str, Entry] = {}
        self._cited = peer.cited_pages
        self._count = 0

    async def entries(self) -> list[Entry]:
        """The docs among the files in scope, and the files that `include` adds."""
        for path in self.paths:
            if not any(_matches((path,), other) for other in self._files):
                raise Unreadable(Reason.NOT_FOUND, f"it has no file under {path}")
        editions = Editions(self._peer, self._entries, self._pending, [self._url(path) for path in ("", *self.paths)])
        wanted = []
        for path, file in sorted(self._files.items()):
            url, included = self._url(path), self._is_included(path)
            in_scope = not self.paths or _matches(self.paths, path)
            if not included and not (in_scope and self._is_docs(file)):
                continue
            rule = None if included else self._rule(path)
            self._by_url[url], self._entries[url] = file, Entry(url, "excluded", rule=rule)
            if not rule and not self._peer.exclusion_for(url) and (included or not editions.defer(url)):
                wanted.append(url)
        _log.info("%s: %d of its %d files are docs or included", self._tree.base, len(self._by_url), len(self._files))
        await self._read(wanted)
        while editions.has_waiting:
            self._entries |= await editions.read_next_folder(self._read)
        return list(self._entries.values())

    def _is_included(self, path: str) -> bool:
        """The end of a file's path will do, unless it is the whole path of another file."""
        ends = (name for name in self._peer.include if "*" not in name and name not in self._files)
        return _matches(self._peer.include, path) or any(self._url(path).endswith(f"/{quote(name)}") for name in ends)

    def _url(self, path: str) -> str:
        return f"{self._tree.base}/{quote(path, errors='surrogateescape')}"

    def _rule(self, path: str) -> Rule | None:
        named = self._path_for_rules(path)
        rule = left_out.in_repository(named) if self._tree.is_repository else None
        rule = rule or ("assets" if left_out.is_figure(named) else None)
        return None if rule in self._peer.rules_off or self._url(path) in self._cited else rule

    def _path_for_rules(self, path: str) -> str:
        """The path with the folder that the user named replaced by "docs", so that no rule leaves that folder out."""
        named = (name.strip("/") for name in self.paths)
        return next((f"docs{path.removeprefix(name)}" for name in named if path.startswith(name)), path)

    def _is_docs(self, file: TreeFile) -> bool:
        path = PurePosixPath(file.path)
        if found := formats.for_file(_built_name(file.path)):
            return found.in_repositories or not self._tree.is_repository or left_out.is_in_docs(file.path)
        if formats.may_be_docs(file.path) and file.load and file.size <= self._limits.page_bytes:
            return bool(formats.recognised(self._source(file) or "", file.path))
        # A submodule or a link out of the tree may hold docs, so it gets an entry too.
        return path.name == "README" or formats.is_unconvertible(file.path) or (not file.load and not path.suffix)

    def _source(self, file: TreeFile) -> str | None:
        try:
            return decode(file.load()) if file.load and file.size <= self._limits.page_bytes else None
        except OSError:
            return None

    async def _read(self, urls: list[str]) -> None:
        for url in progress.track(urls, self._pending.store.peer):
            self._count += 1
            try:
                if self._count > self._limits.pages:
                    raise Unreadable(Reason.PAGE_LIMIT, "more files than limits.pages")
                self._entries[url] = await self._entry(url, self._by_url[url])
            except Unreadable as failure:
                _log.info("%s: failed: %s", url, failure)
                self._entries[url] = Entry(url, "failed", failure.reason, failure.detail)

    async def _entry(self, url: str, file: TreeFile) -> Entry:
        if not file.load:
            return Entry(url, "outside", OTHER_TREE, "a submodule, or a link that leads out of the source")
        if file.size > self._limits.page_bytes:
            raise too_large(self._limits.page_bytes)
        try:
            document = await self._document(file.path, file.load())
        except OSError:
            raise Unreadable(Reason.BLOCKED, "the file cannot be opened") from None
        kind = kinds.by_name(f"/{file.path}")
        return with_text(
            Entry(url, "read"),
            self._pending.add(url, joined(document.text, document.around), kind, document.syntax),
            document,
        )

    async def _document(self, path: str, data: bytes) -> Document:
        source = decode(data)
        if source is None or (formats.is_unconvertible(path) and not self._is_included(path)):
            with deadline.within(self._limits.page_seconds):
                return formats.convert_binary(data)
        if source.startswith("version https://git-lfs"):
            raise Unreadable(Reason.NOT_TEXT, "a Git LFS pointer")
        fallback = formats.named("code" if PurePosixPath(path).suffix else "markdown")
        by_content = formats.may_be_docs(path) and formats.recognised(source, path)
        syntax = formats.for_file(_built_name(path)) or by_content or fallback
        # A man page may have any name, and `.mdoc` is also the ending of Markdoc.
        syntax = formats.named("man") if formats.named("man").recognises(source) else syntax
        document, _ = await includes.convert(source, path, syntax, self._include, self._limits, self._describe)
        if document.html:
            with suppress(OnlyTitle, ErrorTitle):
                check_page(source, document)
        # A frame that shows another file of the tree is not missing, because that file is read separately.
        framed = (self._include_path(path, frame) for frame in document.frames)
        return document if all(framed) else replace(document, lacks=document.lacks or "a frame")

    @cached_property
    def _docstrings(self) -> "Docstrings":
        from parity.reader.pages.docstrings import Docstrings

        return Docstrings(self._files, lambda path: self._source(self._files[path]))

    def _describe(self, request: ApiRequest) -> tuple[list[ApiItem], bool]:
        return self._docstrings.describe(request)

    def _include_path(self, place: str, target: str) -> str:
        paths = [] if is_web(target) else includes.candidate_paths(place, target)
        return next((path for path in paths if path in self._files), "")

    async def _include(self, place: str, target: str) -> tuple[str, str] | None:
        path = self._include_path(place, target)
        source = self._source(self._files[path]) if path else None
        return None if source is None else (path, source)
