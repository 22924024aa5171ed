"""A peer and its last manifest in, a new snapshot out. The only package that uses the network."""

import sys

# httpx imports its own command line, with click and rich, if it can. It does without when it cannot.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
