"""`check` renders the site only if its fingerprint no longer matches."""

from unittest.mock import Mock

import pytest

from parity.site.generated import generated_notice
from parity.site.render import files


@pytest.fixture
def render(built, monkeypatch):
    monkeypatch.setattr(files, "site_files", Mock(wraps=files.site_files))
    return files.site_files


def outdated(project, *options):
    return [item["file"] for item in project.json("check", *options)["findings"] if item["rule"] == "site-outdated"]


def test_an_unchanged_site_is_not_rendered_even_with_other_line_ends_or_a_users_file(built, render):
    for path in (path for path in built.root.glob("site/**/*") if path.is_file()):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    built.write("site/rows/mine.md", "# Mine\n")
    assert outdated(built) == [] and not render.called


@pytest.mark.parametrize("name", ["index.html", "rows/receipts.md", "matrix.csv"])
def test_an_edited_or_deleted_file_is_named(built, name):
    path = built.write(f"site/{name}", built.text(f"site/{name}") + "More.\n")
    assert outdated(built) == [f"site/{name}"]
    path.unlink()
    assert outdated(built) == [f"site/{name}"]


def test_a_site_without_its_fingerprint_is_rendered_and_passes(built, render):
    (built.root / "site/parity.fingerprint").unlink()
    assert outdated(built) == [] and render.called


def test_a_page_that_is_left_over_is_named(built):
    built.write("site/rows/old.md", generated_notice("rows/old.md"))
    assert outdated(built) == ["site/rows/old.md"]


def test_an_audit_does_not_trust_the_fingerprint(built, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(files.exports, "badge", lambda matrix: "<svg/>")
        built.run("build")
    assert outdated(built) == [] and "site/badge.svg" in outdated(built, "--audit")
