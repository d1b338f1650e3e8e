import os

import pytest

from cardgen.files.cache import cache_key, cached, read_cached, write_cached
from cardgen.model import limits


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_made_once_for_each_key(folder):
    assert cached(cache_key("a", b"xy", b"z"), lambda: b"first") == b"first"
    assert cached(cache_key("a", b"xy", b"z"), lambda: b"second") == b"first"
    assert cached(cache_key("a", b"x", b"yz"), lambda: b"third") == b"third"
    assert cached(cache_key("b", b"xy", b"z"), lambda: b"fourth") == b"fourth"


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?"])
def test_a_damaged_entry_is_made_again(folder, damage):
    write_cached(cache_key("a"), b"first")
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached(cache_key("a"), lambda: b"second") == b"second"
    assert read_cached(cache_key("a")) == b"second"


def test_a_folder_that_cannot_be_written_is_harmless(folder):
    folder.write_text("a file is in the way")
    assert cached(cache_key("a"), lambda: b"made") == b"made"
    assert folder.read_text() == "a file is in the way"


def test_only_the_entries_used_longest_ago_are_deleted(folder, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", 1000)
    folder.mkdir()
    (folder / "notes.txt").write_text("mine" * 1000)
    for number in range(20):
        for entry in folder.iterdir():
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        read_cached(cache_key("a", 0))
        write_cached(cache_key("a", number), bytes(196))
        assert sum(entry.stat().st_size for entry in folder.glob("*-cache")) <= 1000
    assert [n for n in range(20) if read_cached(cache_key("a", n))] == [0, 17, 18, 19]
    assert (folder / "notes.txt").exists()
