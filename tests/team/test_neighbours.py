"""After `init`, the repository's own tools behave as before, or `init` has said what to add."""

import re
import subprocess
import sys
import tarfile
import zipfile

import pytest
import yaml

from tests.support.workspace import REPOSITORY, Workspace

SLOPPY = "# Air\n\nYou recieve a zeppelin.\n\n```python\nfly( 'now' )\n```"


@pytest.fixture
def repository(tmp_path):
    def start(backend, code="keeper/__init__.py"):
        repository = Workspace(tmp_path / "repository")
        system = f'[build-system]\nrequires = []\nbuild-backend = "{backend}"\n'
        repository.write("pyproject.toml", f'{system}[project]\nname = "keeper"\nversion = "1"\n')
        repository.write(code, "")
        repository.write("tests/test_keeper.py", "def test_keeps():\n    pass\n")
        return repository.commit()

    return start


def use(repository, serve, *flags, witness=("--command", "true")):
    repository.run("add", "peer", "p", serve({"/air.md": SLOPPY}).list().url, *flags)
    repository.run("add", "row", "air", "--description", "Flies.", *witness)
    repository.run("read", "p")
    repository.run("mark", "air", "p", "ships", "--quote", "You recieve a zeppelin")
    repository.run("build")


def follow(repository, notes):
    """Adds the TOML of the notes to pyproject.toml, as it is printed."""
    lines = re.findall(r"^  (\[tool\..*|[\w-]+ = .*)$", notes, re.M)
    repository.write("pyproject.toml", "\n".join([repository.text("pyproject.toml"), *lines, ""]))


def tool(repository, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=repository.root, capture_output=True, text=True)


def built(repository, backend, kind):
    done = tool(repository, "-c", f"import {backend} as backend; print(backend.build_{kind}('../dist'))")
    assert done.returncode == 0, done.stderr[-500:]
    path = repository.root.parent / "dist" / done.stdout.split()[-1]
    with zipfile.ZipFile(path) if kind == "wheel" else tarfile.open(path) as archive:
        return archive.namelist() if kind == "wheel" else archive.getnames()


@pytest.mark.parametrize(
    ("code", "flags"),
    [
        ("keeper/__init__.py", ()),
        ("keeper.py", ("--folder", "rivals")),
        ("keeper/__init__.py", ("--folder", "docs/parity")),
    ],
)
@pytest.mark.slow
def test_a_flat_setuptools_project_builds_the_same_wheel(repository, serve, code, flags):
    repository = repository("setuptools.build_meta", code)
    notes = repository.run("init", *flags).err
    assert ("setuptools" in notes) == ("docs/parity" not in flags)
    follow(repository, notes)
    use(repository, serve)
    assert [name for name in built(repository, "setuptools.build_meta", "wheel") if ".dist-info" not in name] == [code]
    assert repository.run("init").err == ""


@pytest.mark.parametrize("committed", [True, False])
@pytest.mark.slow
def test_a_hatchling_sdist_ships_no_text_of_the_peers_and_no_cache(repository, serve, committed):
    repository = repository("hatchling.build")
    assert "setuptools" not in repository.run("init").err
    use(repository, serve, "--commit-text" if committed else "--no-commit-text")
    names = built(repository, "hatchling.build", "sdist")
    assert "keeper-1/keeper/__init__.py" in names
    assert [name for name in names if "/pages/" in name or ".parity" in name] == []
    assert ("/pages/" in repository.commit().git("ls-files")) == committed


@pytest.mark.slow
def test_paritys_own_sdist_ships_neither(tmp_path):
    script = f"import hatchling.build as backend; print(backend.build_sdist({str(tmp_path)!r}))"
    with tarfile.open(tmp_path / tool(Workspace(REPOSITORY), "-c", script).stdout.strip()) as archive:
        assert [name for name in archive.getnames() if re.match(r"[^/]+/(\.parity|snapshots/.*/pages)/", name)] == []


@pytest.mark.slow
def test_formatters_and_spelling_checks_leave_checked_files_alone(repository, serve):
    repository = repository("hatchling.build")
    repository.write(".pre-commit-config.yaml", "repos: []\n")
    notes = repository.run("init").err
    follow(repository, notes)
    use(repository, serve)
    before, names = repository.files(), repository.commit().git("ls-files").split()
    # A hook names each file, where a person names the folder.
    for files in (["."], [name for name in names if name.endswith(".md")]):
        tool(repository, "-m", "ruff", "format", "--preview", "--no-cache", "--force-exclude", *files)
        assert tool(repository, "-m", "codespell_lib", "--write-changes", *files).returncode == 0
    assert repository.files() == before
    hidden = re.compile(re.search(r"exclude: (.*)", notes)[1])
    assert {name.partition("/")[0] for name in names if hidden.search(name)} == {"peers", "site", "snapshots"}


@pytest.mark.slow
def test_a_project_in_one_folder_is_found_from_the_root_and_runs_the_repositorys_tests(repository, serve):
    repository = repository("hatchling.build")
    repository.run("init", "--folder", "docs/parity")
    use(repository, serve, witness=("--witness", "tests/test_keeper.py::test_keeps"))
    for folder in (".", "tests", "docs/parity"):
        assert repository.run("check", "--json", folder=folder).json["rows"][0]["witness"] == "witnessed"
    assert not (repository.root / "snapshots").exists()


def test_a_stored_path_fits_windows(project, serve):
    deep = "/".join(["a-folder-with-a-rather-long-name"] * 7)
    pages = {f"/{deep}/{'page' * 30}{number}.md": f"# Page\n\nIt is number {number}.\n" for number in (1, 2)}
    project.run("add", "peer", "p", serve(pages).list().url)
    project.run("read", "p")
    stored = [path.relative_to(project.root).as_posix() for path in project.files() if "pages" in path.parts]
    assert len(stored) == 3 and max(map(len, stored)) < 150


@pytest.mark.parametrize(("file", "text"), [("CNAME", "example.com"), ("_config.yml", "title: Air\r\n# snapshots")])
def test_jekyll_is_told_to_leave_the_snapshots_out(workspace, file, text):
    workspace.write(file, text)
    workspace.commit().run("init", "--folder", "rivals")
    assert {"rivals/snapshots/", "node_modules"} <= set(yaml.safe_load(workspace.text("_config.yml"))["exclude"])
    assert workspace.text(file).startswith(text) and not workspace.json("init")["written"]


@pytest.mark.parametrize("host", ["github.com", "gitlab.com"])
def test_a_new_project_on_github_is_kept_out_of_pages_with_no_sign_of_it(workspace, host):
    workspace.commit().git("remote", "add", "origin", f"git@{host}:air/air.git")
    assert ("_config.yml" in workspace.json("init")["written"]) == (host == "github.com")
    (workspace.root / "_config.yml").unlink(missing_ok=True)
    assert not workspace.json("init")["written"] and "Jekyll" not in workspace.run("build").err


@pytest.mark.slow
def test_the_demo_changes_nothing_outside_its_folder(workspace):
    workspace.write("_config.yml", "title: Air\n")
    workspace.commit().run("demo")
    assert workspace.git("status", "--porcelain") == "?? parity-demo/\n"


def test_a_jekyll_list_that_the_user_wrote_is_left_to_them(project):
    project.write("_config.yml", "exclude:\n  - vendor\n")
    assert all("add snapshots/ to `exclude`" in project.run(command).err for command in ("init", "build"))
    assert project.text("_config.yml") == "exclude:\n  - vendor\n"
