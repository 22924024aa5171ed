"""Projects that are prepared once and then copied for each test."""

import gc
import inspect
import shutil

import pytest

from parity.clock import today

_saved = {}


def prepared_once(prepare):
    """Like `pytest.fixture`, for a function that changes the project or the pages of `docs`. Tests get the project.

    It runs for the first test only. Later tests get a copy of the files and pages that it left. So it must change
    nothing else, and a test can use two such fixtures only if one of them asks for the other.
    """

    def fixture(request, workspace, docs, tmp_path_factory):
        arguments = {name: request.getfixturevalue(name) for name in inspect.signature(prepare).parameters}
        # Snapshots are named for their day, and a run may pass midnight.
        key = prepare, today()
        if key in _saved:
            folder, pages = _saved[key]
            shutil.rmtree(workspace.root)
            shutil.copytree(folder, workspace.root)
            docs.pages = dict(pages)
        else:
            prepare(**arguments)
            gc.collect()  # Closes the SQLite caches, whose side files would otherwise vanish during the copy.
            folder = tmp_path_factory.mktemp(prepare.__name__) / "project"
            _saved[key] = shutil.copytree(workspace.root, folder), dict(docs.pages)
        return workspace

    fixture.__doc__ = prepare.__doc__
    return pytest.fixture(fixture, name=prepare.__name__)
