"""Matrices of any size, and their sites."""

from msgspec.structs import replace

from parity.judge.log import Recorder
from parity.judge.rows import head_to_head
from parity.judge.timeline import Timeline
from parity.model.settings import Settings
from parity.site.render.files import site_files
from tests.support.workspace import Workspace


def first_log(matrix):
    recorder = Recorder(Timeline(), matrix.as_of, "test")
    recorder.catch_up(matrix, {row.id: () for row in matrix.rows}, {peer.id: () for peer in matrix.peers})
    return recorder.timeline.events


def published(matrix, folder, **settings):
    site = Workspace(folder)
    for name, text in site_files(matrix, Settings(**settings), first_log(matrix)).items():
        site.write(name, text)
    return site.root


def tiled(matrix, rows, peers):
    """A larger matrix, with the cells, evidence and history of this one over and over."""
    old_rows = {f"r{at}": matrix.rows[at % len(matrix.rows)] for at in range(rows)}
    old_peers = {f"p{at}": matrix.peers[at % len(matrix.peers)] for at in range(peers)}
    new_rows = tuple(
        replace(row, id=name, title=f"Row {name[1:]}", cells={key: row.cells[old.id] for key, old in old_peers.items()})
        for name, row in old_rows.items()
    )
    new_peers = tuple(
        replace(
            peer,
            id=key,
            head_to_head=head_to_head(new_rows, key),
            history=tuple(
                replace(event, row=name)
                for name, row in old_rows.items()
                for event in peer.history
                if event.row == row.id
            ),
        )
        for key, peer in old_peers.items()
    )
    uncovered = {key: matrix.coverage.uncovered[peer.id] for key, peer in old_peers.items()}
    return replace(matrix, rows=new_rows, peers=new_peers, coverage=replace(matrix.coverage, uncovered=uncovered))
