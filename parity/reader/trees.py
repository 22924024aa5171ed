"""Reads sources that are trees of files: a git repository, or a folder."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from parity.errors import ParityError
from parity.model.addresses import covers
from parity.model.failures import Reason, Unreadable
from parity.model.peers import Peer
from parity.model.snapshot import Entry, Syntax
from parity.reader import body, documents, kinds
from parity.reader.options import Options
from parity.store.draft import Draft
from parity.text.decoding import decode

_DOCS: dict[str, Syntax] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "markdown",
    ".txt": "markdown",
    ".rst": "rst",
}
_HTML = (".html", ".htm")
_CLONE_REQUESTS = 20


@dataclass(frozen=True)
class File:
    """`load` is None for a part of the tree that lies elsewhere: a submodule, or a link out of it."""

    path: str
    size: int
    load: Callable[[], bytes] | None


def entries(base: str, files: list[File], peer: Peer, draft: Draft, options: Options, *, html: bool) -> list[Entry]:
    """The docs among the files, and those that `include` adds. `base` is what their addresses start with."""
    globs = [variant for glob in peer.include for variant in (glob, glob.replace("**/", ""), f"{glob.rstrip('/')}/*")]
    suffixes = (*_DOCS, *_HTML) if html else tuple(_DOCS)
    chosen = [
        file
        for file in sorted(files, key=lambda file: file.path)
        if (not file.load and not PurePosixPath(file.path).suffix)
        or file.path.lower().endswith(suffixes)
        or PurePosixPath(file.path).name == "README"
        or any(covers(glob, file.path) for glob in globs)
    ]
    read = []
    for number, file in enumerate(chosen, 1):
        url = f"{base}/{quote(file.path, errors='surrogateescape')}"
        try:
            if number > options.limits.pages:
                raise Unreadable(Reason.PAGE_LIMIT, "more files than limits.pages")
            read.append(Entry(url, "excluded") if peer.exclusion_for(url) else _entry(url, file, draft, options))
        except Unreadable as failure:
            read.append(Entry(url, "failed", failure.reason, failure.detail))
        options.progress(number, len(chosen))
    return read


def _entry(url: str, file: File, draft: Draft, options: Options) -> Entry:
    if not file.load:
        return Entry(url, "outside", "other-tree", "a submodule, or a link that leads out of the source")
    if file.size > options.limits.page_bytes:
        raise body.too_large(options.limits.page_bytes)
    try:
        text = decode(file.load())
    except OSError:
        raise Unreadable(Reason.BLOCKED, "the file cannot be opened") from None
    if text is None or text.startswith("version https://git-lfs"):
        raise Unreadable(Reason.NOT_TEXT, "binary data, or a Git LFS pointer")
    suffix = PurePosixPath(file.path).suffix.lower()
    if suffix in _HTML:
        document = documents.convert(text)
        documents.vet(text, document)
        text, suffix = document.text, ".md"
    kind = "bundle" if kinds.is_bundle_name(url) else kinds.page_kind(f"/{file.path}")
    return Entry(url, "read", text=draft.store(url, text, kind, _DOCS.get(suffix or ".txt", "code")))


def folder_files(folder: Path) -> list[File]:
    if not folder.is_dir():
        raise Unreadable(Reason.NOT_FOUND, f"{folder} is not a folder")

    def unlistable(error: OSError) -> None:
        raise Unreadable(Reason.BLOCKED, f"{error.filename} cannot be listed")

    files = []
    for parent, folders, names in os.walk(folder, onerror=unlistable):
        folders[:] = [name for name in folders if name not in (".git", ".parity", ".venv", "node_modules")]
        for path in (Path(parent, name) for name in (*folders, *names)):
            relative = path.relative_to(folder).as_posix()
            if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
                files.append(File(relative, 0, None))
            elif path.is_file():
                files.append(File(relative, path.stat().st_size, path.read_bytes))
    return files


@contextmanager
def git_files(source: str, root: Path, options: Options) -> Iterator[tuple[str, list[File]]]:
    """The commit and files of a shallow, bare clone. Nothing is checked out, so no link or hook has any effect."""
    with tempfile.TemporaryDirectory(prefix="parity-git-") as clone:
        git = partial(_git, root, options.limits.request_seconds * _CLONE_REQUESTS)
        # GitLab answers the bare name with a redirect, which is not followed: it could lead anywhere.
        address = re.sub(r"^(https://gitlab\.com/.*?)(?:\.git)?/?$", r"\1.git", source)
        try:
            git("clone", "--quiet", "--bare", "--depth=1", "--", address, clone)
        except Unreadable as failure:
            if "shallow" not in failure.detail:
                raise
            git("clone", "--quiet", "--bare", "--single-branch", "--", address, clone)
        git = partial(git, f"--git-dir={clone}")
        files = []
        for line in filter(None, git("ls-tree", "-r", "-l", "-z", "HEAD").split(b"\0")):
            details, _, name = line.decode(errors="surrogateescape").partition("\t")
            mode, kind, blob, size = details.split()
            load = partial(git, "cat-file", "blob", blob)
            if mode == "120000" and not _leaves_tree(name, load().decode(errors="replace")):
                continue
            plain = kind == "blob" and mode != "120000"
            files.append(File(name, int(size) if plain else 0, load if plain else None))
        yield git("rev-parse", "HEAD").decode().strip(), files


def _leaves_tree(link: str, target: str) -> bool:
    return os.path.normpath(PurePosixPath(link).parent / target).startswith(("..", "/", "\\"))


def _git(folder: Path, seconds: float, *arguments: str) -> bytes:
    # Inside a git hook these would point git at the user's own repository.
    inherited = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    environment = inherited | {"GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
    command = ["git", "-c", "protocol.ext.allow=never", "-c", "http.followRedirects=false", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, env=environment, input=b"", capture_output=True, timeout=seconds)
    except FileNotFoundError:
        raise ParityError("a git source needs the git program", hint="install git") from None
    except subprocess.TimeoutExpired:
        raise Unreadable(Reason.TIMEOUT, f"git took over {seconds:g} s") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines() or ["git failed"]
        raise Unreadable(Reason.UNREACHABLE, next((line for line in lines if line.startswith("fatal")), lines[-1]))
    return done.stdout
