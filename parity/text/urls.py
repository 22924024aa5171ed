"""What a link's target means on its page."""

import re
from urllib.parse import urljoin

from parity.model.addresses import is_web, origin, route_of


def resolve(base: str, target: str) -> str:
    """An absolute address with no fragment but a route. A malformed one comes back as written, to be reported."""
    target = target.strip()
    if target.startswith("/") and "/." not in target and not target.startswith("//"):
        target = origin(base) + target
    try:
        url = target if target.startswith(("https://", "http://")) else urljoin(base, target)
    except ValueError:
        return target
    page = url.partition("#")[0]
    return f"{page}#{'!' if '#!' in url else ''}/{route}" if (route := route_of(url)) else page


def under_base(base: str, target: str) -> str:
    """What a link means on a page with `<base href>`, which may itself be relative to the page."""
    if not target or target.startswith("#") or re.match(r"[a-z][a-z0-9+.-]*:|//", target, re.I):
        return target
    if is_web(base) or base.startswith("//"):
        return resolve(base, target) if is_web(base) else resolve(f"https:{base}", target).removeprefix("https:")
    folder = f"{base}/" if base.rpartition("/")[2] in (".", "..") else base[: base.rfind("/") + 1]
    return target if target.startswith("/") else folder + target
