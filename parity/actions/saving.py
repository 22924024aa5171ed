from collections.abc import Mapping
from pathlib import Path

from parity.actions.dossier import Dossier
from parity.model.peers import Reading, peer_file
from parity.project.edit import Editor, as_saved
from parity.project.load import Project, parse_peer


def edited_peer(project: Project, peer: str, editor: Editor) -> dict[Path, str]:
    """The files to write for an edit of a peer: its own, checked by reading it back, and its results."""
    file = editor.result()
    return {project.root / file.name: as_saved(file)} | Dossier(project, peer, peer=parse_peer(file)).records()


def with_readings(project: Project, peer: str, readings: Mapping[str, Reading]) -> dict[Path, str]:
    editor = Editor(project.file(peer_file(peer)))
    for row, reading in readings.items():
        editor.put("readings", row, reading)
    return edited_peer(project, peer, editor)
