"""Makes HTTP requests: politely, within limits, and only to safe addresses."""

import sys

# `import httpx` also loads httpx's optional command line and its libraries, which adds about 0.1 s to every read.
# None in sys.modules makes that one import fail, and httpx handles the failure.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
