import json

import pytest

from parity.reader.sources.forges import RepositoryPath, parse_repository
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
    assert "does not appear to be a git repository" in project.run("read", "p", status=2).err


def test_a_folder_is_stored_relative_to_the_project(project, repository):
    project.run("add", "peer", "p", "../../peer", folder="witnesses")
    assert project.json("read", "p", status=0)["peers"]["p"]["pages"][0]["url"] == "../peer/README.md"
    assert project.run("show", "p", "README.md").out == "# Peer\n\nIt keeps files.\n"


@pytest.mark.parametrize(
    ("address", "repository", "rest"),
    [
        ("https://github.com/o/r#readme", "https://github.com/o/r", ""),
        ("https://github.com/o/r/tree/v2/docs", "https://github.com/o/r", "v2/docs"),
        ("https://github.com/o/r/blob/main/README.md?plain=1", "https://github.com/o/r", "main/README.md"),
        ("https://github.com/o/r/wiki", "https://github.com/o/r.wiki.git", ""),
        ("https://gitlab.com/group/sub/r", "https://gitlab.com/group/sub/r", ""),
        ("https://git.example/group/sub/r/-/tree/v2/docs", "https://git.example/group/sub/r", "v2/docs"),
        ("https://codeberg.org/o/r/src/branch/next/docs", "https://codeberg.org/o/r", "next/docs"),
    ],
)
def test_a_forges_page_names_a_repository(address, repository, rest):
    assert parse_repository(address) == RepositoryPath(repository, rest)


def test_a_forge_address_is_read_at_its_ref_and_folder(project, repository, monkeypatch):
    repository.commit().git("checkout", "-b", "release/2")
    repository.write("docs/air.md", "# Air\n\nIt flies.\n")
    repository.commit().git("checkout", "main")
    forge = {"COUNT": "1", "KEY_0": f"url.{repository.root}.insteadOf", "VALUE_0": "https://github.com/o/r"}
    for name, value in forge.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    project.run("add", "peer", "p", "https://github.com/o/r/tree/release/2/docs")
    done = project.json("read", "p", status=0)["peers"]["p"]
    assert [page["url"].rpartition("/")[2] for page in done["pages"]] == ["a%20b.rst", "air.md"]
    assert (done["version"], done["sources"][0]["scope"]) == ("release/2", "docs at release/2")


def test_a_peer_names_a_ref_paths_and_a_version(project, repository):
    repository.commit().git("tag", "v1")
    repository.write("docs/air.md", "# Air\n\nIt flies.\n")
    project.run("add", "peer", "p", repository.commit().root / ".git")
    project.prepend("peers/p.toml", 'ref = "v1"\npaths = ["docs"]\nversion = "1.0"')
    done = project.json("read", "p", status=0)["peers"]["p"]
    assert (len(done["pages"]), done["version"]) == (1, "1.0")
    project.replace("peers/p.toml", '"docs"', '"manual"')
    assert "incomplete-snapshot" in project.rules()
    assert "no file under manual" in project.run("read", "p", status=2).err


def test_a_repositorys_other_files_are_left_out_by_rule_and_an_unknown_document_is_failed(project, repository):
    expected = {
        "CHANGELOG.md": "read",
        "docs/tests/writing.md": "read",
        "CONTRIBUTING.md": "contributor-files",
        "requirements-dev.txt": "dependencies",
        "tests/data/sample.md": "tests",
        "docs/manual.docx": "not-text",
    }
    for path in expected:
        repository.write(path, b"PK\3\4\0\0" if path.endswith("docx") else f"# {path}\n\nIt says something.\n")
    project.run("add", "peer", "p", repository.commit().root / ".git")
    pages = project.json("read", "p", status=1)["peers"]["p"]["pages"]
    states = {page["url"].partition("HEAD/")[2]: page["rule"] or page["reason"] or page["state"] for page in pages}
    assert expected.items() < states.items()


@pytest.mark.parametrize("target", ["../../secret.md", "{secret}", "leak.md", "file://{secret}"])
def test_an_include_never_reads_outside_the_tree(project, repository, tmp_path, target):
    (secret := tmp_path / "secret.md").write_text("A zeppelin.")
    (repository.root / "docs/leak.md").symlink_to(secret)
    repository.write("docs/a.md", f"# A\n\nIt has parts.\n\n<!--@include: {target.format(secret=secret)}-->\n")
    project.run("add", "peer", "p", "../peer")
    pages = project.json("read", "p", status=1)["peers"]["p"]["pages"]
    assert next(page["reason"] for page in pages if page["url"].endswith("/a.md")) == "partial"
    assert not any(b"zeppelin" in text for text in project.files().values())


def test_one_recording_is_not_taken_for_two_repositories(project, tmp_path):
    for name in ("one", "two"):
        project.run("add", "peer", name, f"https://github.com/o/{name}")
    project.write("../recording/repo/README.md", "# Whose\n\nIt does not say.\n")
    assert "cannot be the recording of both" in project.run("read", "--all", "--from", "../recording", status=2).err
    for name in ("one", "two"):
        project.write(f"../recording/github.com/o/{name}/README.md", f"# Peer\n\nIt is {name}.\n")
    project.run("read", "--all", "--from", "../recording")
    assert "It is two." in project.run("show", "two", "README.md").out
