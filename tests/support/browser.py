"""Real Chromium, kept off the network."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PROGRAM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Each window would load its address bar as web pages, in a process of their own.
_UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,RenderDocument,SpareRendererForSitePerProcess"
# Our --disable-features replaces Playwright's, so it repeats those that matter here.
_OFF_IN_PLAYWRIGHT = "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,PaintHolding"
LEAN = ["--disable-gpu", f"--disable-features={_UNSEEN},{_OFF_IN_PLAYWRIGHT},HttpsUpgrades,Translate"]


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PROGRAM, args=[*_QUIET, *flags])
