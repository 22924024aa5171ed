import shutil

import msgspec
import pytest

from parity.model.matrix import Matrix
from tests.support.workspace import REPOSITORY, Workspace


@pytest.fixture(scope="session")
def keeper(tmp_path_factory):
    """The demo as release 1.0 stored it, built again: a star, a withheld one, a gap and a changed quote."""
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/1", tmp_path_factory.mktemp("keeper") / "project"))
    project.run("build", "--as-of", "2026-12-25")
    return project


@pytest.fixture(scope="session")
def matrix(keeper):
    return msgspec.json.decode(keeper.text("site/matrix.json"), type=Matrix)
