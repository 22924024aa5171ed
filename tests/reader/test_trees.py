import json

import pytest

from tests.support.workspace import Workspace


@pytest.fixture
def repository(tmp_path):
    repository = Workspace(tmp_path / "peer")
    repository.write("README.md", "# Peer\n\nIt keeps files.\n")
    repository.write(
        "docs/a b.rst", "Jobs\n~~~~\n\nRun ``peer go`` to start :ref:`a job <jobs>`.\n\n.. Jobs are free.\n"
    )
    repository.write("src/cli.py", 'parser.add_argument("--resume")\n')
    return repository


def test_a_git_source_is_read_at_its_commit_and_include_adds_source_files(project, repository, tmp_path):
    source = repository.commit().clone(tmp_path / "peer.git", "--bare").root.as_uri()
    project.run("add", "peer", "p", source)
    project.run("add", "row", "r", "--description", "Resumes.")
    pages = project.json("read", "p", status=0)["peers"]["p"]["pages"]
    assert [page["url"] for page in pages] == [f"{source}/blob/HEAD/README.md", f"{source}/blob/HEAD/docs/a%20b.rst"]
    project.run("mark", "r", "p", "ships", "--quote", "Run peer go to start a job.")
    project.run("mark", "r", "p", "ships", "--quote", "Jobs are free", status=1)
    project.prepend("peers/p.toml", 'include = ["src/**/*.py"]')
    assert "incomplete-snapshot" in project.rules()
    project.run("read", "p")
    project.run("mark", "r", "p", "ships", "--quote=--resume")
    project.run("build")
    assert repository.git("rev-parse", "HEAD").strip() in project.text("site/peers/p.md")
    assert json.loads(project.text("site/matrix.json"))["peers"][0]["include"] == ["src/**/*.py"]


@pytest.mark.parametrize("kind", ["git", "folder"])
def test_a_link_out_of_the_tree_is_not_followed(project, repository, tmp_path, kind):
    (tmp_path / "secret.md").write_text("A secret.")
    (repository.root / "leak.md").symlink_to(tmp_path / "secret.md")
    project.run("add", "peer", "p", repository.commit().root / ".git" if kind == "git" else "../peer")
    pages = project.json("read", "p", status=1)["peers"]["p"]["pages"]
    assert [page["state"] for page in pages] == ["read", "read", "outside"]


def test_a_missing_repository_is_a_clear_error(project, tmp_path):
    project.run("add", "peer", "p", tmp_path / "nothing.git")
    assert "does not exist" in project.run("read", "p", status=2).err


def test_a_folder_is_stored_relative_to_the_project(project, repository):
    project.run("add", "peer", "p", "../../peer", folder="witnesses")
    assert project.json("read", "p", status=0)["peers"]["p"]["pages"][0]["url"] == "../peer/README.md"
    assert project.run("show", "p", "README.md").out == "# Peer\n\nIt keeps files.\n"
