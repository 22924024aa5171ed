import keeper
import pytest


def test_restore_refuses_a_damaged_file():
    vault = keeper.Vault()
    vault.back_up({"a.txt": b"hello"})
    assert vault.restore("a.txt") == b"hello"
    vault.blobs[vault.names["a.txt"]] = b"jello"
    with pytest.raises(ValueError, match="damaged"):
        vault.restore("a.txt")


def test_equal_files_are_stored_once():
    vault = keeper.Vault()
    vault.back_up({"a.txt": b"same", "b.txt": b"same"})
    assert (len(vault.names), len(vault.blobs)) == (2, 1)


def test_excluded_files_are_left_out():
    vault = keeper.Vault(exclude=("*.tmp",))
    vault.back_up({"a.txt": b"keep", "b.tmp": b"drop"})
    assert list(vault.names) == ["a.txt"]


def test_backups_fall_due_on_the_hour():
    assert keeper.due_hours(every=8) == [0, 8, 16]
