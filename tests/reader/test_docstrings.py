"""Generated reference is completed from the repository's source, which is never run."""

import pytest

CRAFT = '''"""Things that fly."""

from elsewhere import Engine
from ._base import Base

raise SystemExit("The code was run.")

#: The ceiling of every flight.
CEILING = 900
Made = make_class()


class Zeppelin(Base):
    """A rigid airship.

    It moors at a :class:`~air.Mast`.
    """

    def fly(self, to, *, height: Annotated[int, Doc("Metres above ground.")] = 300):
        """Leaves at dawn."""

    def land(self): ...

    def _vent(self):
        """Lets off hydrogen."""


class Blimp(Engine):
    """A soft airship."""
'''
BASE = '''class Base:
    def land(self):
        """Touches down."""

    def weigh(self):
        """Counts ballast."""
'''
SOURCE = {
    "src/air/__init__.py": "from .craft import Zeppelin\n",
    "src/air/craft.py": CRAFT,
    "src/air/old.py": "def __getattr__(name):\n    from .craft import Zeppelin as _Airship\n    return _Airship\n",
    "src/air/tour.py": '"""A tour.\n\n.. autoclass:: Gondola\n"""\nclass Gondola:\n    """It is rigid."""\n',
    "src/air/_base.py": BASE,
    "src/air/broken.py": "def (:\n",
    "tests/air/__init__.py": "",
}
WORDS = ("rigid", "dawn", "metres", "touches", "hydrogen", "ballast", "ceiling")
PUBLIC = "rigid dawn metres touches"


@pytest.fixture
def read_page(reading, tmp_path):
    def read_page(name, text, **more):
        for path, content in (SOURCE | more | {f"docs/{name}": f"The reference of it.\n\n{text}\n"}).items():
            reading.project.write(f"../recording/repo/{path}", content)
        return reading("https://github.com/acme/air", "", recording=tmp_path / "recording")[f"/blob/HEAD/docs/{name}"]

    return read_page


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("a.rst", ".. autoclass:: air.Zeppelin", "rigid"),
        ("a.rst", ".. autoclass:: air.Zeppelin\n   :members:", PUBLIC),
        ("a.rst", ".. autoclass:: air.Zeppelin\n   :members: land,\n      _vent", "rigid touches hydrogen"),
        ("a.rst", ".. autoclass:: air.Zeppelin\n   :inherited-members:", f"{PUBLIC} ballast"),
        ("a.rst", ".. module:: air\n\n.. autoclass:: Zeppelin(x)\n\n   .. automethod:: fly", "rigid dawn metres"),
        ("a.rst", ".. automodule:: air.craft\n   :members:", f"{PUBLIC} ceiling"),
        ("a.rst", ".. autosummary::\n   :toctree: api\n\n   ~air.Zeppelin", PUBLIC),
        ("a.md", "```{autoclass} air.Zeppelin\n:members:\n```", PUBLIC),
        ("a.md", "```{eval-rst}\n.. autoclass:: air.Zeppelin\n```", "rigid"),
        ("a.md", "```{eval-rst}\n.. automodule:: air.tour\n```", "rigid"),
        ("a.rst", ".. automodule:: air.tour", "rigid"),
        ("a.rst", ".. autoclass:: air.old.Airship", "rigid"),
        ("a.md", "::: air", PUBLIC),
        ("a.md", "::: air.Zeppelin\n    options:\n      members:\n        - land", "rigid touches"),
        ("a.md", "::: air\n    options:\n      members: false\n      show_submodules: false", ""),
    ],
)
def test_a_directive_shows_the_docstrings_that_it_asks_for(reading, read_page, name, text, found):
    assert read_page(name, text) == "read"
    assert {word for word in WORDS if reading.hits(word)} == set(found.split())


def test_the_settings_may_ask_for_members(reading, read_page):
    read_page("a.rst", ".. autoclass:: air.Zeppelin", **{"docs/conf.py": 'autodoc_default_options = {"members": True}'})
    assert reading.hits("dawn")


@pytest.mark.parametrize(
    "text",
    [
        ".. autoclass:: air.Kite",
        ".. autoclass:: air.craft.Engine",
        ".. autoclass:: air.craft.Made",
        ".. automodule:: air.broken",
        ".. automodule:: json",
        ".. autoclass:: air.craft.Blimp\n   :inherited-members:",
        ".. js:autoclass:: air.Zeppelin",
    ],
)
def test_what_the_source_does_not_have_stays_partial(reading, read_page, text):
    assert read_page("a.rst", f"{text}\n\n.. autoclass:: air.Zeppelin") == "partial"
    assert reading.hits("rigid")


@pytest.mark.parametrize("quote", ["It moors at a Mast.", "It moors at a :class:`~air.Mast`."])
def test_a_docstring_can_be_cited_as_shown_or_as_written(reading, read_page, quote):
    read_page("a.rst", ".. autoclass:: air.Zeppelin")
    reading.project.run("add", "row", "r", "--description", "Moors.")
    reading.project.run("mark", "r", "p", "ships", "--quote", quote)
