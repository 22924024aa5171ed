"""What would keep a built site from being committed or served as meant."""

from pathlib import Path

from parity.git import git
from parity.judge.facts import Facts
from parity.project.load import Project
from parity.publish import baseline


def advice(project: Project, facts: Facts) -> list[str]:
    return [*_folder_warnings(project), *_tracked_text(project, facts)]


def _folder_warnings(project: Project) -> list[str]:
    site, warnings = project.settings.site, []
    elsewhere = 'give it another folder in the settings, such as site = "docs/parity"'
    if git(project.root, "check-ignore", "--", f"{site}/{baseline.MATRIX_FILE}"):
        warnings.append(f"git ignores {site}/, so it will not be committed; change the .gitignore rule, or {elsewhere}")
    mkdocs = next((path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := project.root / name).is_file()), None)
    if mkdocs and Path(site) == Path("site") and b"site_dir" not in mkdocs.read_bytes():
        warnings.append(f"MkDocs also writes to site/, and empties it first; {elsewhere}")
    elif mkdocs and b"index.html" not in mkdocs.read_bytes() and Path(site).parts[0] == "docs":
        page = Path(*Path(site).parts[1:], "index.html").as_posix()
        warnings.append(
            f"mkdocs build --strict rejects index.html beside index.md; add to {mkdocs.name}: exclude_docs: /{page}"
        )
    return warnings


def _tracked_text(project: Project, facts: Facts) -> list[str]:
    globs = (f"snapshots/{peer.id}/*/pages/*" for peer in facts.peers if not peer.commit_text)
    tracked = (glob for glob in globs if git(project.root, "ls-files", "--", glob))
    return [f"commit_text is off, but git still tracks text; next: git rm -r --cached '{glob}'" for glob in tracked]
