import re
from typing import Literal

from parity.model.addresses import is_web

_FORGE = re.compile(r"https?://(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w.-]+/[\w.-]+/?")
_GIT = re.compile(r"(?:git|ssh)://.*|[\w.-]+@[\w.-]+:.*|.*\.git/?")


def source_kind(source: str) -> Literal["git", "web", "folder"]:
    if _GIT.fullmatch(source) or (_FORGE.fullmatch(source) and not source.endswith((".txt", ".xml"))):
        return "git"
    return "web" if is_web(source) else "folder"
