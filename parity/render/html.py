"""One self-contained page."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from parity.model.matrix import Matrix
from parity.render import safe, words
from parity.render.row_page import test_address

_TEMPLATES = Path(__file__).with_name("templates")


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"words": words, "href": safe.href, "at_text": safe.at_text, "test_address": test_address}
    return environment.get_template("index.html")


def index_html(matrix: Matrix, source: str) -> str:
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("site.css", "site.js"))
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _template().render(
        matrix=matrix, source=source, style=Markup(style), script=Markup(script), script_hash=script_hash
    )
    return safe.printable(page) + "\n"
