"""Merges the two sides of a conflicted TOML file, entry by entry."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from parity.errors import ParityError
from parity.project.toml.edit import PLACEHOLDER_LINE, TomlEditor
from parity.project.toml.file import TomlFile, entries, parsed
from parity.storage.git import conflict_line, git, sides

_Key = tuple[str, ...]
_Entries = dict[_Key, Any]
_BY_ROW = ("rows", "readings")
# What a reviewer decided. Migrating a reading to newer text rules changes only its other fields.
_REVIEW = ("verdict", "note", "qualifier", "value", "snapshot", "reviewed", "by", "terms", "question")


def renamed_rows(*files: TomlFile) -> dict[str, str]:
    """Maps former ids to present ones, for these versions of the rows file. An id that two rows had is left out."""
    pairs = set()
    for file in files:
        rows = {key[1]: row for key, row in entries(file.data()).items() if key[0] == "rows" and key[1:]}
        pairs |= {(old, name) for name, row in rows.items() for old in _formerly(row) if old not in rows}
    # One side may have renamed a row further than the other, or back.
    pairs = {(old, new) for old, new in pairs if not any(new == other for other, _ in pairs)}
    heirs = Counter(old for old, _ in pairs)
    return {old: new for old, new in pairs if heirs[old] == 1}


def _formerly(row: dict[str, Any]) -> list[str]:
    """Loading the rows reports a value of the wrong type."""
    return list(map(str, row["formerly"])) if isinstance(row.get("formerly"), list) else []


def both_sides(file: TomlFile) -> list[TomlFile]:
    return [replace(file, text=text) for text in sides(file.text)]


def with_present_ids(file: TomlFile, renamed: Mapping[str, str]) -> TomlFile:
    """Gives each entry that has a row's former id the present one, if that is free."""
    moves = _moves(entries(file.data()), renamed) if renamed else {}
    if not moves:
        return file
    editor = TomlEditor(file)
    for (table, old), (_, new) in moves.items():
        editor.rename(table, old, new)
    return editor.result()


def _moves(found: _Entries, renamed: Mapping[str, str]) -> dict[_Key, _Key]:
    sources = {(key[0], renamed[key[-1]]): key for key in found if key[0] in _BY_ROW and key[-1] in renamed}
    return {old: new for new, old in sources.items() if new not in found}


def _entries(data: dict[str, Any], renamed: Mapping[str, str]) -> _Entries:
    found = entries(data)
    moves = _moves(found, renamed)
    return {moves.get(key, key): value for key, value in found.items()}


def merged(root: Path, file: TomlFile, renamed: Mapping[str, str]) -> TomlFile:
    """Raises if both sides changed the same entry. An entry stays the same one when its row is renamed."""
    our_file, their_file = both_sides(file)
    ours, theirs = _entries(our_file.data(), renamed), _entries(their_file.data(), renamed)
    stages = [_entries(stage, renamed) for stage in _index_stages(root, file)]
    editor, clashes = TomlEditor(with_present_ids(our_file, renamed)), []
    marked = [key for key in ours | theirs if ours.get(key) != theirs.get(key)]
    # Git matches lines, so it can take one reading for another, and mark no conflict in the one that it dropped.
    unedited = stages and git(root, "diff", "--quiet", "AUTO_MERGE", "--", file.name) is not None
    unmarked = [key for key in stages[1] | stages[2] if key[0] == "readings" and key not in marked] if unedited else []
    for key in (*marked, *unmarked):
        # The text between the markers does not say who changed what, but git's index does.
        base, mine, other = (stage.get(key) for stage in stages or ({}, ours, theirs))
        is_list = key in (("exclusions",), ("accepted",))
        if is_list and all(item in (mine or ()) and item in (other or ()) for item in base or ()):
            for item in (item for item in theirs.get(key, ()) if item not in ours.get(key, ())):
                editor.append(key[0], item)
            continue
        try:
            _set(editor, key, _merged_value(key, base, mine, other))
        except _Clash:
            clashes.append((key, mine, other))
    if clashes:
        by_hand = f"resolve this file by hand; git show :2:./{file.name} shows our side, and :3: theirs"
        by_marker = "in that entry, keep the same side of every conflict marker"
        raise ParityError(
            "both sides of the merge changed " + "; ".join(_describe_clash(file, *clash) for clash in clashes),
            file=file.name,
            line=conflict_line(file.text, clashes[0][0][-1]),
            hint=f"{by_marker if clashes[0][0] in marked else by_hand}; then parity build",
        )
    result = editor.result()
    their_lines = their_file.text.splitlines(keepends=True)
    comments = [line for line in their_lines if line.startswith("#") and not PLACEHOLDER_LINE.fullmatch(line)]
    return replace(result, text=result.text + "".join(line for line in comments if line not in result.text))


class _Clash(Exception):
    """Both sides changed a value, each in its own way."""


def _merged_value(key: _Key, base: Any, mine: Any, other: Any) -> Any:
    if base in (mine, other) or mine == other:
        return other if mine == base else mine
    if key == ("format",):
        return max(mine or 1, other or 1)
    if key[0] == "readings" and (_is_migration(base, mine) or _is_migration(base, other)):
        return other if _is_migration(base, mine) else mine
    if key[0] == "rows" and key[1:] and base and mine and other:
        # A reading is signed as a whole, but the fields of a row are independent.
        fields = {name: _merged_value(("",), *(row.get(name) for row in (base, mine, other))) for name in mine | other}
        return {name: value for name, value in fields.items() if value is not None}
    raise _Clash


def _is_migration(before: Any, after: Any) -> bool:
    if not (isinstance(before, dict) and isinstance(after, dict)) or before.get("rules") == after.get("rules"):
        return False
    return all(before.get(name) == after.get(name) for name in _REVIEW)


def _index_stages(root: Path, file: TomlFile) -> list[dict[str, Any]]:
    """Returns the common ancestor, ours and theirs from git's index, or nothing if the file is not unmerged."""
    texts = [git(root, "show", f":{stage}:./{file.name}") for stage in (1, 2, 3)]
    stages = [parsed((text or "").lstrip("\ufeff")) for text in texts]
    return [stage or {} for stage in stages] if any(texts) and None not in stages else []


def _set(editor: TomlEditor, key: _Key, value: Any) -> None:
    if len(key) == 1:
        editor.set(key[0], value)
    elif value is None:
        editor.remove(*key)
    else:
        editor.put(key[0], key[1], value)


def _describe_clash(file: TomlFile, key: _Key, *values: Any) -> str:
    if key[0] != "readings":
        return ".".join(key)
    ours, theirs = (f"`{value.get('verdict')}`" if value else "removed" for value in values)
    return f"the cell {key[-1]} at {Path(file.name).stem}: {ours} here, {theirs} there"
