"""Which files are watched, and how much of a folder is looked through."""

import os
from threading import Event

import pytest

from cardgen.loader.load_game import read_game
from cardgen.preview import file_watcher
from tests.support.preview_client import GAME


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setattr(file_watcher, "SWEEP", 0)
    monkeypatch.setattr(file_watcher, "_REST", 0)

    def watch(path):
        watcher = file_watcher.FileWatcher(path, (), Event())
        watcher.follow(read_game(path), ())
        watcher.wait(0)
        return watcher

    return watch


def test_output_and_hidden_files_are_no_part_of_a_game(watch, write):
    watcher = watch(write("game.yaml", GAME))
    for name in ("output/a/1.png", ".venv/a.json", "~$cards.xlsx", "game.yaml.swp", "notes.docx"):
        write(name, "x")
    assert not watcher.wait(0)
    write("art/deep/new.PNG", "x")
    assert watcher.wait(0)


def test_the_folder_of_a_bare_list_is_never_listed(watch, write, monkeypatch):
    watcher = watch(write("cards.csv", "name\nSalt\n"))
    write("other.csv", "x")
    with monkeypatch.context() as patch:
        patch.delattr(os, "scandir")
        assert not watcher.wait(0)


def test_in_a_crowded_folder_few_files_are_looked_at_but_all_that_are_named(
    watch, write, monkeypatch
):
    monkeypatch.setattr(file_watcher, "MOST_ENTRIES", 5)
    for number in range(40):
        write(f"photo-{number}.jpg", "x")
    watcher = watch(write("game.yaml", GAME.replace("value: 5", "art: art/silk.png")))
    looked, stamp = [], file_watcher._stamp
    monkeypatch.setattr(file_watcher, "_stamp", lambda path: looked.append(path) or stamp(path))
    assert not watcher.wait(0)
    assert len(looked) <= 2 + 5
    write("art/silk.png", "x")
    assert watcher.wait(0)


def test_a_list_saved_while_it_was_first_being_read_is_not_missed(write):
    path = write("game.yaml", "format: 1\ntitle: T\ndecks: {main: {cards: cards.csv}}\n")
    write("cards.csv", "name\nSalt\n")
    watcher = file_watcher.FileWatcher(path, (), Event())
    reading = read_game(path)
    write("cards.csv", "name\nSilk\n")
    watcher.follow(reading, ())
    assert watcher.wait(0)
