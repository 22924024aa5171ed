"""Which page a user, or a piece of evidence, means."""

from parity.errors import ParityError, suggest
from parity.model.addresses import page_key, parts
from parity.model.snapshot import Snapshot


def page_named(snapshot: Snapshot, url: str) -> str:
    """The page that a user means by an address in any spelling, or by the end of one."""
    entry = snapshot.entry(url)
    tail = "/" + page_key(url).lstrip("/")
    ending = [] if entry else [item for item in snapshot.entries if f"/{page_key(item.url)}".endswith(tail)]
    entry = entry or (ending[0] if len(ending) == 1 else None)
    if not entry and ending:
        raise ParityError(
            f"{url} fits several pages", hint=f"give more of it: {', '.join(item.url for item in ending[:5])}"
        )
    if not entry:
        names = (item.url if "://" in url else parts(item.url)[2] for item in snapshot.entries)
        hint = suggest(url, names, "parity search gives the addresses of pages")
        raise ParityError(f"snapshot {snapshot.id} has no page {url}", hint=hint)
    if not entry.text:
        raise ParityError(f"{entry.url} has no text: it is {entry.state} ({entry.reason})", hint="choose another page")
    return entry.url


def cited_urls(snapshot: Snapshot, page: str) -> list[str]:
    """The pages that a piece of evidence may be on. Typed by hand, it may name none."""
    if not page:
        return list(snapshot.pages)
    entry = snapshot.entry(page)
    return [entry.url] if entry and entry.url in snapshot.pages else []
