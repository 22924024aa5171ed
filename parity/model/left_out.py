"""What parity leaves out by itself. A peer's `rules_off` names those that do not apply to it."""

from typing import Literal

Rule = Literal[
    "chat",
    "social",
    "video",
    "search-pages",
    "tag-pages",
    "print-pages",
    "bundles",
    "blog",
    "careers",
    "legal",
    "translations",
    "other-versions",
    "tests",
    "dependencies",
    "contributor-files",
]

REASONS: dict[Rule, str] = {
    "chat": "An invitation to a chat.",
    "social": "A page on a social site.",
    "video": "A video or a podcast.",
    "search-pages": "The site's search page.",
    "tag-pages": "A list of pages by tag.",
    "print-pages": "A version for printing of pages that were read.",
    "bundles": "A file that joins the pages into one, and that no index lists.",
    "blog": "The site's blog, which its index does not list.",
    "careers": "The site's job pages, which its index does not list.",
    "legal": "The site's legal pages, which its index does not list.",
    "translations": "A translation of a page that was read.",
    "other-versions": "Another version of a page that was read.",
    "tests": "A file among the repository's tests.",
    "dependencies": "A list or a copy of the repository's dependencies.",
    "contributor-files": "A file for the repository's contributors.",
}
