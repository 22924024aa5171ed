"""A git repository as a source."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from parity import progress
from parity.errors import ParityError
from parity.model.unread import Reason, Unreadable
from parity.reader.options import ReadOptions
from parity.reader.sources.folder import folder_files
from parity.reader.sources.forges import parse_repository
from parity.reader.sources.interface import Tree, TreeFile, TreeSource
from parity.storage.git import environment_outside_hooks

_TIMEOUT_FACTOR = 20


class Git(TreeSource):
    rank = 10
    remote = True

    def accepts(self, source: str) -> bool:
        return parse_repository(source) is not None

    def contains(self, source: str, url: str) -> bool:
        own, linked = parse_repository(source), parse_repository(url)
        return bool(own and linked and own.name == linked.name and linked.ref_and_path.startswith(own.ref_and_path))

    @contextmanager
    def open(self, source: str, ref: str, root: Path, options: ReadOptions) -> Iterator[Tree]:
        location = parse_repository(source)
        assert location is not None
        git = partial(_git, root, options.limits.request_seconds * _TIMEOUT_FACTOR)
        # Without ".git", GitLab redirects. Redirects are turned off, because they could lead anywhere.
        address = re.sub(r"^(https://gitlab\.com/.*?)(?:\.git)?/?$", r"\1.git", location.repository)
        needs_refs = "/" in location.ref_and_path and not options.recording
        listed = git("ls-remote", "--refs", "--", address).decode(errors="replace") if needs_refs else ""
        named, folder = location.split({ref, *re.findall(r"\trefs/(?:heads|tags)/(.+)", listed)})
        ref = ref or named.removeprefix("HEAD")
        base = f"{location.repository}/blob/{quote(ref, safe='') or 'HEAD'}"
        if options.recording:
            yield Tree(base, folder_files(recorded(source, options.recording)), True, ref=ref, folder=folder)
        else:
            with _cloned(address, ref or "HEAD", git) as (commit, files):
                yield Tree(base, files, True, commit, ref, folder)


def recorded(source: str, recording: Path) -> Path:
    """The repository's folder in a recording: host/owner/name if that exists, or else repo/."""
    location = parse_repository(source)
    for folder in recording.glob("*/*/*"):
        if location and folder.relative_to(recording).as_posix().lower() == location.name:
            return folder
    return recording / "repo"


@contextmanager
def _cloned(address: str, ref: str, git: Callable[..., bytes]) -> Iterator[tuple[str, list[TreeFile]]]:
    """The commit and files of a shallow, bare clone. Nothing is checked out, so no link or hook has any effect."""
    with tempfile.TemporaryDirectory(prefix="parity-git-") as clone:
        git("init", "--quiet", "--bare", clone)
        git = partial(git, f"--git-dir={clone}")
        with progress.step("cloning"):
            try:
                git("fetch", "--quiet", "--no-tags", "--depth=1", "--", address, f"{ref}:refs/read")
            except Unreadable as failure:
                if "shallow" not in failure.detail:
                    raise
                git("fetch", "--quiet", "--no-tags", "--", address, f"{ref}:refs/read")
        files = []
        for line in filter(None, git("ls-tree", "-r", "-l", "-z", "refs/read").split(b"\0")):
            details, _, name = line.decode(errors="surrogateescape").partition("\t")
            mode, kind, blob, size = details.split()
            load = partial(git, "cat-file", "blob", blob)
            if mode == "120000" and not _leaves_tree(name, load().decode(errors="replace")):
                continue
            plain = kind == "blob" and mode != "120000"
            files.append(TreeFile(name, int(size) if plain else 0, load if plain else None))
        yield git("rev-parse", "refs/read^{commit}").decode().strip(), files


def _leaves_tree(link: str, target: str) -> bool:
    return os.path.normpath(PurePosixPath(link).parent / target).startswith(("..", "/", "\\"))


def _git(folder: Path, seconds: float, *arguments: str) -> bytes:
    environment = environment_outside_hooks() | {"GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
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


SOURCE = Git()
