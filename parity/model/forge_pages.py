"""Turns the address under which a repository's file is stored into the page that shows it on its forge."""

import re
from collections.abc import Iterable

# The reader names every file REPOSITORY/blob/REF/PATH, however the repository was given and wherever it is hosted.
_STORED = re.compile(
    r"(?:(?P<web>https?://)(?:[^/@]+@)?|(?:ssh|git)://(?:[^/@]+@)?|[\w.-]+@)(?P<host>[^/:]+)(?P<port>:\d+(?=/))?[/:]"
    r"(?P<name>[^?#]+?)(?P<clone>\.git)?/blob/(?P<ref>[^/?#]+)/(?P<path>[^#]*)(?P<fragment>.*)"
)
# What each forge has in place of /blob/. Codeberg finds out for itself whether the ref is a branch or a tag.
_FOLDERS = {"github.com": "blob", "gitlab.com": "-/blob", "bitbucket.org": "src", "codeberg.org": "src"}


def viewable(url: str, sources: Iterable[str] = ()) -> str:
    """Any other address is returned as it is. A peer's `sources` can reveal the forge of a host that is not known."""
    if "/blob/" not in url or not (found := _STORED.fullmatch(url)) or found["name"].endswith("/-"):
        return url
    host, name = found["host"].lower().removeprefix("www."), found["name"]
    site = f"{found['web']}{found['host']}{found['port'] or ''}" if found["web"] else f"https://{host}"
    if host == "github.com" and name.endswith(".wiki"):
        # A wiki has no folders in its addresses, and no file endings.
        page = re.sub(r"^.*/|\.\w+$", "", found["path"])
        return f"{site}/{name.removesuffix('.wiki')}/wiki/{page}{found['fragment']}"
    folder = _FOLDERS.get(host) or _folder_in(sources, f"{site}/{name}/")
    if not folder and not (found["web"] and found["clone"]):
        return url
    return f"{site}/{name}/{folder or 'blob'}/{found['ref'].replace('%2F', '/')}/{found['path']}{found['fragment']}"


def _folder_in(sources: Iterable[str], repository: str) -> str:
    rests = [source.removeprefix(repository) for source in sources if source.startswith(repository)]
    if any(rest.startswith("-/") for rest in rests):
        return "-/blob"
    return "src" if any(re.match("src/(?:branch|tag|commit)/", rest) for rest in rests) else ""
