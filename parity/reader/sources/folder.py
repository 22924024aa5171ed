"""A local folder as a source."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from parity.model.addresses import is_web
from parity.model.unread import Reason, Unreadable
from parity.reader.options import ReadOptions
from parity.reader.sources.interface import Tree, TreeFile, TreeSource


class Folder(TreeSource):
    rank = 20

    def accepts(self, source: str) -> bool:
        return not is_web(source)

    @contextmanager
    def open(self, source: str, ref: str, root: Path, options: ReadOptions) -> Iterator[Tree]:
        yield Tree(source.rstrip("/"), folder_files(root / Path(source.removeprefix("file://")).expanduser()))


def folder_files(folder: Path) -> list[TreeFile]:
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
                files.append(TreeFile(relative, 0, None))
            elif path.is_file():
                files.append(TreeFile(relative, path.stat().st_size, path.read_bytes))
    return files


SOURCE = Folder()
