"""A made-up word is planted in real manuals, and must be found. FUZZ=5000 plants that many in each manual."""

import json
import os
import random
import re
import shutil
from itertools import count

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from benchmarks.manuals import manuals
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.search.hits import find_hits
from parity.search.terms import Terms

WORDS = int(os.environ.get("FUZZ", 150))
# The larger manuals take several seconds each.
NAMES = ["instaloader", "docsify", "tendb"]
if "FUZZ" in os.environ:
    NAMES += ["just", "nbdev", "griffe", "lefthook", "tavily", "rubocop"]
PLANTED = re.compile(r"zq[b-k]{5}x")
# Between two words or at the end of an element, and not inside a tag.
PLACES = re.compile(r"<[A-Za-z][^<>]*+>|(?<=[A-Za-z]{2})(?= [A-Za-z]{2}|\s*</)")
NOT_SHOWN = "head, script, style, noscript, template, a .sr-only, a .visually-hidden, svg title, svg desc, svg metadata"


def made_up(number):
    return "zq" + "".join("bcdefghijk"[int(digit)] for digit in f"{number:05}") + "x"


def shown_in_html(source):
    """Without the links that may make up a menu: those outside the content, or in its navigation."""
    tree = LexborHTMLParser(source)
    in_content = {link.mem_id for link in tree.css("main p a, article p a, [role=main] p a")}
    in_content -= {link.mem_id for link in tree.css("nav a, .prev-next-area a")}
    hidden = [*tree.css(NOT_SHOWN), *(link for link in tree.css("a[href]") if link.mem_id not in in_content)]
    for node in {node.mem_id: node for node in hidden}.values():
        node.decompose(recursive=False)
    return tree.text(separator=" ")


def shown_in_markdown(source):
    body = re.sub(r"\A---\n.*?\n---\n|^(?:import|export) .*?(?:\n\n|\Z)|\{/\*.*?\*/\}", "", source, flags=re.S | re.M)
    tree = LexborHTMLParser(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(body))
    tree.strip_tags(["script", "style"])
    return tree.text(separator=" ")


def shown_in_asciidoc(source):
    return re.sub(r"(?s:^////.*?^////)|^(?://|:[\w-]+:|\[|ifn?def::).*", "", source, flags=re.M)


SHOWN = {".html": shown_in_html, ".md": shown_in_markdown, ".txt": shown_in_markdown, ".adoc": shown_in_asciidoc}


def read_files(reading, recording):
    for page in reading.last.pages:
        path = re.sub(r"^https://github\.com/.*?/blob/HEAD|^https://", "", page.final or page.url)
        path = f"repo{path}" if path.startswith("/") else path.rstrip("/")
        files = (recording / name for name in (path, f"{path}.html", f"{path}/index.html"))
        file = next((file for file in files if file.is_file()), None)
        if page.state == "read" and file and file.suffix in SHOWN and not file.name.startswith(("_", "llms.txt")):
            yield file


def plant(file, how_many, chance, numbers):
    """Returns each word that a browser would show, with the source around it."""
    text = file.read_text()
    places = [match.start() for match in PLACES.finditer(text) if not match[0]]
    for at in sorted(chance.sample(places, min(how_many, len(places))), reverse=True):
        text = f"{text[:at]} {made_up(next(numbers))} {text[at:]}"
    file.write_text(text)
    shown = set(PLANTED.findall(SHOWN[file.suffix](text)))
    return {
        word[0]: f"{file.name}: {text[max(0, word.start() - 120) : word.end() + 40]}"
        for word in PLANTED.finditer(text)
        if word[0] in shown
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_word_anywhere_in_the_visible_text_is_a_hit(shared, reading, tmp_path, name):
    manual = next(manual for manual in manuals() if manual.name == name)
    recording = shutil.copytree(manual.recording, tmp_path / "recording", copy_function=shutil.copyfile)
    reading(manual.address, "", recording=recording)
    files, chance, numbers, planted = sorted(set(read_files(reading, recording))), random.Random(name), count(), {}
    for file in files:
        planted |= plant(file, WORDS // len(files) + 1, chance, numbers)
    assert len(planted) > min(WORDS, 500) / 5
    reading(manual.address, "", recording=recording)
    corpus = PeerState(Project(reading.project.root), "p").text()
    lost = [place for word, place in planted.items() if not find_hits(corpus, Terms([word]))]
    assert not lost, f"{len(lost)} of {len(planted)}: {json.dumps(lost[:12], indent=1)}"
    print(f"{name}: all {len(planted)} words were found")
