"""Parses the address of a git repository, or of its page on a forge such as GitHub."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

_NAME = r"[\w.~-]+"
# Group 1 is the repository. Group 2 is the ref and the path together, because a ref may have slashes.
_PAGES = (
    rf"(https?://(?:www\.)?github\.com/(?!orgs/|features/|sponsors/|topics/){_NAME}/{_NAME})(?:/(?:tree|blob)/(.+))?",
    rf"(https?://[^/]+(?:/{_NAME}){{2,}}?)/-/(?:tree|blob)/(.+)",
    rf"(https?://(?:www\.)?gitlab\.com(?:/(?!-/){_NAME}){{2,}})()",
    rf"(https?://[^/]+/{_NAME}/{_NAME})/src/(?:branch|tag|commit)/(.+)",
    rf"(https?://(?:www\.)?(?:codeberg\.org|bitbucket\.org)/{_NAME}/{_NAME})(?:/src/(.+))?",
)
_WIKI = re.compile(rf"(https?://github\.com/{_NAME}/{_NAME})/wiki(?:/.*)?")
_GIT_ADDRESS = re.compile(r"(?:git|ssh)://.*|[\w.-]+@[\w.-]+:.*|.*\.git")


@dataclass(frozen=True)
class RepositoryPath:
    repository: str
    ref_and_path: str = ""

    def split(self, refs: set[str]) -> tuple[str, str]:
        """Returns the ref and the path. The ref is the longest of `refs` that matches, or else the first segment."""
        names = self.ref_and_path.split("/")
        size = next((size for size in range(len(names), 1, -1) if "/".join(names[:size]) in refs), 1)
        return "/".join(names[:size]), "/".join(names[size:])

    @property
    def name(self) -> str:
        """`host/owner/name`, however the address was spelt."""
        return re.sub(r"^(?:\w+://)?(?:[^/@]*@)?(?:www\.)?|\.git$", "", self.repository).replace(":", "/").lower()


def parse_repository(source: str) -> RepositoryPath | None:
    """None unless the source is a git repository, or a page that shows one."""
    address = re.sub(r"[?#].*", "", source).rstrip("/") if source.startswith("http") else source.rstrip("/")
    if wiki := _WIKI.fullmatch(address):
        return RepositoryPath(f"{wiki[1]}.wiki.git")
    for pattern in _PAGES:
        if (page := re.fullmatch(pattern, address)) and not page[1].endswith((".txt", ".xml")):
            return RepositoryPath(page[1], unquote(page[2] or ""))
    return RepositoryPath(address) if _GIT_ADDRESS.fullmatch(address) else None
