"""The other addresses at which a site may serve a page."""

import re

from parity.model.addresses import origin, parts, route_of, stem_of


def twins(url: str) -> dict[str, str]:
    """By the name under which a host's preference is remembered, likeliest first."""
    _, _, path, query = parts(url)
    stem = stem_of(path.removesuffix("/"))
    if route := route_of(url).removesuffix(".md").rstrip("/"):
        paths = {"md": f"{stem}/{route}.md", "readme": f"{stem}/{route}/README.md"}
    elif unclosed := re.match(r"(.*?\.\w+):? ", path):
        # The index's author closed the link after its note.
        paths = {"unclosed": unclosed[1]}
    elif re.search(r"\.mdx?$", path):
        paths = {"bare": stem or "/", "slash": f"{stem}/", "md": f"{stem}.md", "index-md": f"{stem}/index.md"}
        paths = {"html": path.rpartition(".")[0]} | paths if ".htm" in path else paths | {"html": f"{stem}.html"}
    elif re.search(r"\.(?:txt|xml|gz|json|ya?ml|pdf)$", path):
        paths = {}
    else:
        appended = (
            f"{path}.md" if ".htm" in path else f"{stem}/index.html.md" if path.endswith("/") else f"{stem}.html.md"
        )
        paths = {"md": f"{stem}.md", "index-md": f"{stem}/index.md", "html-md": appended}
    tail = f"?{query}" if query else ""
    return {name: origin(url) + twin + tail for name, twin in paths.items() if twin not in (path, ".md", ".html")}
