"""Seeded quotes across each recorded pair of dates, against an oracle that shares no code with parity."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.recordings import PEERS, SITES, add_and_read, dates, new_project, source

QUOTES = 100
_SENTENCE = re.compile(r"(?:(?<=[a-z]{3}\. )|^)[A-Z][a-z][\w ,'`/()-]{40,250}[a-z]{3}\.(?= [A-Z]|$)")


def _blocks(text: str) -> list[str]:
    """The oracle's reading of a page: paragraphs, items and cells with markup deleted by pattern."""
    text = re.sub(r"(?s)<!--.*?-->|\{/\*.*?\*/\}|~~.*?~~", "", text)
    text = re.sub(r"\]\([^)\s]*\)|[\[*`\\]", "", re.sub(r"(?m)^\s*(?:[-*>]|\d+\.) ", "\n", text))
    text = text.translate(str.maketrans("’“”", '\'""'))
    return [
        " ".join(block.split()) for block in re.split(r"\n\s*\n|(?m:^\s*</?[A-Za-z][^>\n]*>|</[A-Z]\w*>$|^#.*)", text)
    ]


def _has(blocks: list[str], sentence: str) -> bool:
    pattern = re.compile(rf"(?:^|[.!?][\"')]* ){re.escape(sentence.removesuffix('.'))}(?:\.(?: |$)|$)")
    return any(pattern.search(block) for block in blocks if sentence[:-1] in block)


def _pages(peer: str, date: str) -> dict[str, str]:
    """The manual's pages, by address."""
    folder = SITES / peer / date
    names = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.md*")) if path.is_file()}
    return {
        re.sub("^https://repo", f"{source(peer, date)}/blob/HEAD", f"https://{name}"): path.read_text()
        for name, path in names.items()
        if not re.search("changelog|whats-new|release-notes|codex-manual", name)
    }


def _sample(pages: dict[str, str], dice: random.Random) -> list[tuple[str, str]]:
    candidates = []
    for url, text in pages.items():
        prose = re.sub(r"(?ms)^\s*```.*?^\s*```", "", text)
        paragraphs = (
            block
            for block in prose.split("\n\n")
            if re.match(r"[A-Z]", block) and not re.search(r"[<|]|\n\s*[-*\d]", block)
        )
        sentences = (
            sentence for paragraph in paragraphs for sentence in _SENTENCE.findall(" ".join(paragraph.split()))
        )
        candidates += [
            (url, sentence.replace("`", ""))
            for sentence in sentences
            if sentence.count("`") % 2 == 0 and len(sentence.split()) > 6
        ]
    return dice.sample(candidates, QUOTES)


def sampled_quotes(peer: str, date: str, dice: random.Random) -> list[tuple[str, str]]:
    return _sample(_pages(peer, date), dice)


def _trial(folder: Path, peer: str, old: str, new: str) -> Iterator[tuple[str, bool, bool, bool]]:
    """For each quote: whether it changed by the oracle, by parity, and by its page's hash."""
    project, before, after = new_project(folder), _pages(peer, old), _pages(peer, new)
    quotes = _sample(before, random.Random(f"{peer} {old}"))
    add_and_read(project, "p", peer, old)
    project.write("witnesses/capabilities.toml", "".join(f'[rows.r{n}]\ndescription = "Row."\n' for n in range(QUOTES)))
    project.batch(
        [
            {"row": f"r{n}", "peer": "p", "verdict": "ships", "page": url, "quote": quote}
            for n, (url, quote) in enumerate(quotes)
        ]
    )
    project.replace("peers/p.toml", f'["{source(peer, old)}"]', f'["{source(peer, new)}"]')
    project.run("read", "p", "--from", SITES / peer / new, "--date", new, status=None)
    blocks = [block for text in after.values() for block in _blocks(text)]
    for (url, quote), row in zip(quotes, project.json("check")["rows"], strict=True):
        yield (
            f"{url}: {quote}",
            not _has(blocks, quote),
            row["cells"]["p"]["state"] != "standing",
            before[url] != after.get(url),
        )


def run(folder: Path) -> Iterator[str]:
    tally: Counter[str] = Counter()
    for peer in PEERS:
        for old, new in pairwise(dates(peer)):
            for quote, changed, by_parity, by_hash in _trial(folder / peer / old, peer, old, new):
                tally.update(["quotes", "changed"] if changed else ["quotes"])
                for method, said in (("parity", by_parity), ("page hashes", by_hash)):
                    if said != changed:
                        tally[f"{method} {'false' if said else 'missed'}"] += 1
                if by_parity != changed:
                    yield f"disagreement (oracle says changed: {changed}): {quote}"
    yield f"{tally['quotes']} quotes, of which the oracle finds {tally['changed']} changed"
    for method in ("parity", "page hashes"):
        yield f"{method}: {tally[f'{method} false']} false alarms, {tally[f'{method} missed']} missed changes"
