"""The kinds of source. A module here is registered automatically if it has a `SOURCE`: see `interface`."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from parity.reader.sources.interface import Listing, TreeSource


@cache
def _kinds() -> list[Listing | TreeSource]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return sorted((module.SOURCE for module in modules if hasattr(module, "SOURCE")), key=lambda kind: kind.rank)


def listings() -> list[Listing]:
    return [kind for kind in _kinds() if isinstance(kind, Listing)]


def listing_of(text: str) -> Listing:
    """The kind of listing that recognises the text, or else llms.txt."""
    return next((kind for kind in listings() if kind.recognises(text)), listings()[0])


def is_listing(text: str) -> bool:
    """Whether the text is recognisable as a listing. A sitemap is, but an llms.txt is not."""
    return any(kind.recognises(text) for kind in listings())


def tree_source_for(source: str) -> TreeSource | None:
    """The kind of tree that the source is, or None for a web site."""
    return next((kind for kind in _kinds() if isinstance(kind, TreeSource) and kind.accepts(source)), None)


def is_remote(source: str) -> bool:
    kind = tree_source_for(source)
    return not kind or kind.remote


def is_in_a_tree(url: str, sources: Iterable[str]) -> bool:
    """Whether a link leads into one of these sources, and so is read with it."""
    return any(kind.contains(source, url) for source in sources if (kind := tree_source_for(source)))
