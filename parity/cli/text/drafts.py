"""The output of `parity draft` and `parity factcheck`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from parity.actions.review.draft import CellReport, DraftPlan, DraftResult
from parity.cli.output import Line, StyledText, clipped, limited
from parity.cli.text.tables import table_place
from parity.escaping import at_text, href, one_line
from parity.model.base import counted

if TYPE_CHECKING:
    from parity.factcheck import DoubtedCell, FactcheckResult, WrongCell

_MAX_CELLS, _MAX_NAMES = 10, 3
_DOCS_SAY = {"ships": "has it", "part": "has part of it", "no": "lacks it"}


def plan_lines(plan: DraftPlan) -> Iterator[Line]:
    if not plan.calls:
        yield f"would make no call to {plan.model}: no cell is waiting for an answer"
        return
    if plan.request:
        yield from (StyledText("The first request:", "bold"), plan.request)
    parts = f"{counted(plan.cells, 'cell')} and {counted(plan.controls, 'control')}"
    yield StyledText(f"would make {counted(plan.calls, 'call')} to {plan.model}, for {parts}", "bold")
    yield f"A cell takes a second call if the model asks for a search. The cap is {plan.max_calls} (--max-calls)."


def draft_lines(result: DraftResult, *, everything: bool) -> Iterator[Line]:
    def lines(cell: CellReport) -> Iterator[Line]:
        was = "no verdict" if cell.was == "unread" else f"`{cell.was}`"
        change = f"still {was}" if cell.verdict == cell.was else f"{was} → `{cell.verdict}`"
        yield [StyledText(f"draft: {cell.row} at {cell.peer}", "bold"), f": {change}"]
        yield from _evidence(cell.quote, cell.page, cell.note)

    def rank(cell: CellReport) -> tuple[bool, ...]:
        return cell.verdict in (cell.was, "unsure"), cell.was == "unread", not cell.quote

    changes_first = sorted(result.drafted, key=rank)
    yield from limited(changes_first, None if everything else _MAX_CELLS, lines, indent=0)
    yield from _by_reason("dropped", result.dropped, everything)
    yield from _by_reason("no answer", result.failed, everything)
    counts = [f"{len(getattr(result, kind))} {kind}" for kind in ("confirmed", "cleared", "drafted", "dropped")]
    counts += [f"{len(result.unchanged)} unchanged"] if result.unchanged else []
    yield f"{', '.join(counts)}; {_cost(result.calls, result.tokens, result.model)}"
    if result.waiting:
        yield f"The cap on calls left {counted(len(result.waiting), 'cell')}; next: run it again, or raise --max-calls"
    if result.drafted or result.awaits_person:
        yield "next: parity review --changed"
    elif result.confirmed or result.cleared:
        yield "next: parity build"


def _cost(calls: int, tokens: int, model: str) -> str:
    return f"{counted(calls, 'call')} to {model}" + (f", {counted(tokens, 'token')}" if tokens else "")


def _by_reason(label: str, cells: Sequence[CellReport], everything: bool) -> Iterator[Line]:
    groups = defaultdict(list)
    for cell in cells:
        groups[cell.reason].append(f"{cell.row} at {cell.peer}")

    def lines(reason: str) -> Iterator[Line]:
        yield [StyledText(f"{label}: ", "yellow"), f"{_names(groups[reason], everything)}: {one_line(reason)}"]

    return limited(list(groups), None if everything else _MAX_CELLS, lines, indent=0)


def _names(names: Sequence[str], everything: bool) -> str:
    shown = names if everything else names[:_MAX_NAMES]
    return ", ".join(shown) + (f" and {len(names) - len(shown)} more" if len(shown) < len(names) else "")


def _evidence(quote: str, page: str, note: str) -> Iterator[Line]:
    if quote:
        yield f"  “{clipped(one_line(quote))[0]}”"
        yield StyledText(f"  {href(at_text(page, quote)) or page}", "blue")
    if note:
        yield StyledText(f"  the model's note: {one_line(note)}", "dim")


def factcheck_lines(result: "FactcheckResult", *, everything: bool) -> Iterator[Line]:
    def opening(cell: "WrongCell | DoubtedCell", label: StyledText) -> list[str | StyledText]:
        listed = f"“{one_line(cell.text)}”" if cell.text.strip() else "an empty cell"
        name = StyledText(f"{one_line(cell.title)} at {cell.peer}", "bold")
        return [f"{result.file}:{cell.line}: ", label, name, f": the table has {listed}"]

    place = table_place(result.file, result.lines, result.products)
    yield from (StyledText(f"{place}: {result.ours} against {', '.join(result.peers)}", "dim"), "")
    for wrong in result.wrong:
        yield [*opening(wrong, StyledText("wrong: ", "red")), f", but the docs say that it {_DOCS_SAY[wrong.verdict]}"]
        yield from (*_evidence(wrong.quote, wrong.page, wrong.note), "")
    for doubt in result.doubts:
        docs = "the docs may settle it" if doubt.listed == "unread" else "the docs may say otherwise"
        yield [*opening(doubt, StyledText("doubt: ", "yellow")), f", and {docs}"]
        yield from (*_evidence(doubt.quote, doubt.page, doubt.note), "")
    yield from _unchecked_lines(result, everything)
    if result.model:
        counts = f"{len(result.wrong)} contradicted, {len(result.doubts)} in doubt, {result.agreed} supported"
        yield f"Cells: {counts}, {len(result.unchecked)} not checked. These are a model's readings: check the quotes."
        yield StyledText(_cost(result.calls, result.tokens, result.model), "dim")
    elif not result.stopped:
        yield f"{counted(len(result.doubts), 'cell')} in doubt. Similar words prove nothing: read the passages."
        yield "To have a model read every cell, add --model NAME or --model-command COMMAND."
    if result.project:
        yield f"The project is in {result.project}; next: parity review"


def _unchecked_lines(result: "FactcheckResult", everything: bool) -> Iterator[Line]:
    groups, totals = defaultdict(list), Counter(cell.peer for cell in result.unchecked)
    for cell in result.unchecked:
        groups[cell.peer, cell.reason].append(one_line(cell.title))
    for (peer, reason), titles in sorted(groups.items()):
        is_every_row = len(titles) == totals[peer] > _MAX_NAMES and not everything
        cells = counted(len(titles), "cell") if is_every_row else _names(titles, everything)
        yield [StyledText("not checked: ", "dim"), f"{peer} ({cells}): {one_line(reason)}"]
