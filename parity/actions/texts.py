"""The way to a peer's stored text, for commands that need nothing else of it."""

from parity.errors import ParityError
from parity.evidence.corpus import Corpus, Library
from parity.model.peers import Peer
from parity.project.load import Project
from parity.store.cache import Cache
from parity.store.shelf import Shelf


def library_of(project: Project, name: str, peer: Peer | None = None, *, cached: bool = True) -> Library:
    return Library(Shelf(project.root, name), peer or project.peer(name), Cache(project.root if cached else None, name))


def newest_text(library: Library) -> Corpus:
    """Raises unless the newest snapshot's text is on disk."""
    name, corpus = library.shelf.peer, library.newest
    if not corpus:
        hint = f"parity read {name}" if library.peer.sources else f"parity add peer {name} SOURCE"
        raise ParityError(f"{name} has not been read", hint=hint)
    if not corpus.present:
        raise ParityError(f"the text of {name} is not on disk", hint=f"parity read {name}")
    return corpus
