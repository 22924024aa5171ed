"""Works every result out again from the text, trusting neither results.json nor the caches."""

from dataclasses import dataclass

from parity import progress
from parity.evidence.corpus import Archive
from parity.model.base import TEXT_RULES
from parity.model.findings import Finding, finding
from parity.model.peers import peer_file
from parity.model.results import Result
from parity.state.peer import PeerState
from parity.store.snapshots import RESULTS


@dataclass(frozen=True)
class Audit:
    results: dict[str, Result]
    findings: list[Finding]


def audit(state: PeerState) -> Audit:
    corpus = Archive(state.store, state.peer, cache_root=None).newest
    results, findings = {}, []
    for name in progress.track(state.log.verifiable if corpus else [], f"{state.id}: auditing"):
        assert corpus is not None
        recorded, fresh = state.log.recorded(name, corpus), state.log.work_out(name, corpus)
        if recorded and fresh and _differs(recorded, fresh):
            results[name] = fresh
            # What only newer rules can see is no fault of the record.
            if not fresh.missed:
                findings.append(_wrong_result(state, name))
        elif result := recorded or fresh:
            results[name] = result
    return Audit(results, findings)


def _differs(recorded: Result, fresh: Result) -> bool:
    """Older text rules gave other details. All that must agree is that the evidence holds, where they said so."""
    if recorded.rules == TEXT_RULES:
        return recorded != fresh
    return recorded.status == "holds" and fresh.status not in ("holds", "reorganised")


def _wrong_result(state: PeerState, name: str) -> Finding:
    message = f"{name}: the recorded result is not what the text gives"
    fix = f"delete {state.store.relative(RESULTS)}, then parity build"
    return finding("wrong-result", peer_file(state.id), message, fix, key=("readings", name))
