"""Settles a TOML file that holds conflict markers, entry by entry, where the two sides changed different entries."""

from typing import Any

import rtoml
from msgspec.structs import replace

from parity.errors import ParityError
from parity.git import conflict_line, git, sides
from parity.project.edit import Editor, is_place
from parity.project.load import Project
from parity.project.toml_file import TomlFile, entries

_Entries = dict[tuple[str, ...], Any]


def settled(project: Project, file: TomlFile) -> TomlFile:
    """Raises, naming them, if both sides changed the same entries."""
    texts = sides(file.text)
    ours, theirs = (entries(replace(file, text=text).data()) for text in texts)
    stages = _stages(project, file)
    editor, clashes = Editor(replace(file, text=texts[0])), []
    for key in (key for key in ours | theirs if ours.get(key) != theirs.get(key)):
        # The text between the markers does not say who changed what, but git's index does.
        base, mine, other = (stage.get(key) for stage in stages or ({}, ours, theirs))
        if key in (("exclusions",), ("accepted",)) and _are_additions(base or [], mine or [], other or []):
            for item in (item for item in theirs.get(key, ()) if item not in ours.get(key, ())):
                editor.append(key[0], item)
        elif base in (mine, other) or mine == other:
            _set(editor, key, other if mine == base else mine)
        else:
            clashes.append((key, mine, other))
    if clashes:
        raise ParityError(
            "both sides of the merge changed " + "; ".join(_clash(file, *clash) for clash in clashes),
            file=file.name,
            line=conflict_line(file.text, clashes[0][0][-1]),
            hint="in that entry, keep the same side of every conflict marker; then parity build",
        )
    merged = editor.result()
    comments = [line for line in texts[1].splitlines(keepends=True) if line.startswith("#") and not is_place(line)]
    return replace(merged, text=merged.text + "".join(line for line in comments if line not in merged.text))


def _stages(project: Project, file: TomlFile) -> list[_Entries]:
    """The common ancestor, ours and theirs, while the file is unmerged."""
    texts = [git(project.root, "show", f":{stage}:./{file.name}") for stage in (1, 2, 3)]
    try:
        return [entries(rtoml.loads((text or "").lstrip("\ufeff"))) for text in texts] if any(texts) else []
    except rtoml.TomlParsingError:
        return []


def _are_additions(base: list[Any], ours: list[Any], theirs: list[Any]) -> bool:
    return all(item in ours and item in theirs for item in base)


def _set(editor: Editor, key: tuple[str, ...], value: Any) -> None:
    if len(key) == 1:
        editor.set(key[0], value)
    elif value is None:
        editor.remove(*key)
    else:
        editor.put(key[0], key[1], value)


def _clash(file: TomlFile, key: tuple[str, ...], *values: Any) -> str:
    if key[0] != "readings":
        return ".".join(key)
    ours, theirs = (f"`{value.get('verdict')}`" if value else "removed" for value in values)
    return (
        f"the cell {key[-1]} at {file.name.removeprefix('peers/').removesuffix('.toml')}: {ours} here, {theirs} there"
    )
