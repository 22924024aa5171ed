"""What the front page says about how the table was made. Each sentence appears only if some cell bears it out."""

from collections import Counter
from collections.abc import Iterator

from parity.model.base import counted
from parity.model.matrix import Cell, Matrix
from parity.site.pages import reasons
from parity.site.pages.blocks import FEED, Block, Bullets, Folded, Heading, Link, Paragraph, SiteFile, Styled


def _cells(matrix: Matrix) -> list[Cell]:
    return [cell for row in matrix.rows for cell in row.cells.values()]


def _grounds(matrix: Matrix) -> Counter[str]:
    """Counts the peers' cells by what they rest on, or by their state if they do not stand."""
    return Counter(map(_ground, _cells(matrix)))


def _ground(cell: Cell) -> str:
    if cell.state == "standing":
        return "trial" if cell.tried else "docs"
    return "undecided" if cell.verdict == "unread" and cell.reviewed else cell.state


def _model_labelled(matrix: Matrix) -> int:
    """Counts the answers that the table marks so."""
    return sum(cell.model_labelled and cell.state == "standing" for cell in _cells(matrix))


def has_evidence(matrix: Matrix) -> bool:
    """Whether any test has passed, or any answer about a peer has a source, even one that is out of date."""
    return bool(matrix.summary.witnessed) or any(cell.basis for cell in _cells(matrix))


def summary(matrix: Matrix) -> str:
    ours, tested, grounds = matrix.name, matrix.summary.witnessed, _grounds(matrix)
    start = f"{counted(len(matrix.rows), 'feature')}, as of {matrix.as_of}."
    if not matrix.rows:
        return start
    if not has_evidence(matrix):
        return f"Nothing here is verified yet. It is {ours}'s own word, with no passing test and no source."
    share = "all" if tested == len(matrix.rows) else f"{tested:,}" if tested else "none"
    words = {
        "docs": "checked against their documentation",
        "trial": "tried by a person",
        "stale": "out of date",
        "unsourced": "unverified",
        "undecided": "undecided",
        "unread": "not checked",
    }
    tally = reasons.join_names([f"{grounds[kind]:,} {word}" for kind, word in words.items() if grounds[kind]])
    others = f" Answers about the others: {tally}." if tally else ""
    if labelled := _model_labelled(matrix):
        others += f" An AI model judged {'all' if labelled == grounds['docs'] else f'{labelled:,}'} of those checked."
    return f"{start} {ours} has a passing test for {share}.{others} Open an answer for its evidence."


def blocks(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "What this does not prove")
    yield Bullets(list(_limits(matrix)))
    yield Heading(2, "How this was made")
    if rules := " ".join(_rules(matrix)):
        yield Paragraph(rules)
    data = [Link(name, SiteFile(name)) for name in ("matrix.json", "matrix.csv")]
    yield Paragraph(["The data is in ", data[0], " and ", data[1], ". A ", Link("feed", FEED), " follows the changes."])
    rebuild = Styled("code", f"parity build --as-of {matrix.as_of}")
    seal = Paragraph(["The hash of its inputs is ", Styled("code", matrix.seal)])
    yield Folded("To rebuild this page", [Paragraph(rebuild), seal])


def _limits(matrix: Matrix) -> Iterator[str]:
    ours, grounds = matrix.name, _grounds(matrix)
    if grounds["unsourced"]:
        yield f"An unverified answer is what {ours} lists. Nobody has backed it with a quote or a search."
    if grounds["docs"]:
        yield "A checked answer is what a product's documentation said on a date. The product may do more, or less."
    if any(cell.verdict_or_state == "no" for cell in _cells(matrix)):
        yield (
            "“Not found” means that a search turned up nothing that a reviewer took for the feature. "
            "The product may call it something else, or document it elsewhere."
        )
    if matrix.summary.witnessed:
        yield f"A passing test shows that {ours} has a feature, and not how well it works."
    chosen = ["the features", "the products"]
    if any(peer.exclusions for peer in matrix.peers):
        chosen.append("the pages that were left out")
    yield f"{ours} chose {reasons.join_names(chosen)}."


def _rules(matrix: Matrix) -> Iterator[str]:
    method, standing = matrix.method, [cell for cell in _cells(matrix) if cell.state == "standing"]
    if any(cell.read for cell in _cells(matrix)):
        yield f"Documentation counts for {method.snapshot_max_days} days after it is read."
    if any(cell.verdict == "no" for cell in standing):
        yield f"A “not found” counts for {method.review_max_days} days after its review."
    has_pytest = any(test.partition("::")[0].endswith(".py") for row in matrix.rows for test in row.tests)
    if method.repeat > 1 and (has_pytest or any(row.command for row in matrix.rows)):
        yield f"Each pytest test and command had to pass {method.repeat} repeated runs; another runner's counts once."
    if method.strawman and has_pytest:
        yield f"Each pytest test also had to fail against a strawman: {matrix.name} with every function emptied."
    if labelled := _model_labelled(matrix):
        yield f"{counted(labelled, 'answer is', 'answers are')} model-labelled: judged by an AI model, not a person."
    bases = Counter(cell.basis for cell in standing)
    if bases["cleared"]:
        yield f"For {counted(bases['cleared'], 'answer')}, only an AI model has read what is new since the review."
    if bases["trial"]:
        yield f"{counted(bases['trial'], 'answer is', 'answers are')} marked “tried”: a person's word, and not a quote."
    if method.require_person and labelled:
        yield "A model's “not found” counts toward a star only once a person has confirmed it."
