import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from parity import progress
from parity.errors import ParityError
from parity.model.failures import Reason, Unreadable
from parity.reader.options import Options
from parity.reader.sources.folder import folder_files
from parity.reader.sources.interface import File, Tree, TreeSource

_FORGE = re.compile(r"https?://(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w.-]+/[\w.-]+/?")
_ADDRESS = re.compile(r"(?:git|ssh)://.*|[\w.-]+@[\w.-]+:.*|.*\.git/?")
_CLONE_REQUESTS = 20


class Git(TreeSource):
    rank = 10
    remote = True

    def claims(self, source: str) -> bool:
        return bool(_ADDRESS.fullmatch(source) or (_FORGE.fullmatch(source) and not source.endswith((".txt", ".xml"))))

    @contextmanager
    def open(self, source: str, root: Path, options: Options) -> Iterator[Tree]:
        base = f"{source.rstrip('/')}/blob/HEAD"
        if options.recording:
            yield Tree(base, folder_files(options.recording / "repo"), is_repository=True)
        else:
            with _cloned(source, root, options) as (commit, files):
                yield Tree(base, files, is_repository=True, commit=commit)


@contextmanager
def _cloned(source: str, root: Path, options: Options) -> Iterator[tuple[str, list[File]]]:
    """The commit and files of a shallow, bare clone. Nothing is checked out, so no link or hook has any effect."""
    with tempfile.TemporaryDirectory(prefix="parity-git-") as clone:
        git = partial(_git, root, options.limits.request_seconds * _CLONE_REQUESTS)
        # GitLab answers the bare name with a redirect, which is not followed: it could lead anywhere.
        address = re.sub(r"^(https://gitlab\.com/.*?)(?:\.git)?/?$", r"\1.git", source)
        with progress.step("cloning"):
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


SOURCE = Git()
