"""Which files are watched."""

from threading import Event

import pytest

from cardgen.jobs.check import check_game
from cardgen.loader.load_game import read_game
from cardgen.preview.file_watcher import FileWatcher, Timing
from tests.support.preview_client import GAME, png

EAGER = Timing(poll=0, asset_poll=0, backoff=0)


def watch(path):
    watcher, loaded = FileWatcher(path, Event(), EAGER), read_game(path)
    watcher.follow(loaded.files)
    check_game(loaded)
    assert not watcher.wait(0)
    return watcher


def test_files_that_the_game_does_not_use_are_not_watched(write):
    watcher = watch(write("game.yaml", GAME))
    for name in ("output/a/1.png", "art/new.png", "other.yaml", "notes.md"):
        write(name, "x")
    assert not watcher.wait(0)


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("output/.base.look", "template"),
        ("output/.frame.img", "picture"),
        ("output/.table.img", "rules-picture"),
    ],
)
def test_a_missing_file_is_noticed_whatever_its_name_and_whichever_file_names_it(write, name, role):
    write("mine.yaml", "format: 1\nextends: output/.base.look\n")
    if role != "template":
        write("output/.base.look", "format: 1\nfront: {frame: {image: output/.frame.img}}\n")
    write("rules.md", "# Play\n\n![The table](output/.table.img)\n")
    watcher = watch(write("game.yaml", GAME + "theme: {template: mine.yaml}\n"))
    write(name, png("red"))
    assert watcher.wait(0)
    assert watcher.changed == {role}
    assert not watcher.wait(0)


def test_a_list_saved_while_it_was_first_being_read_is_not_missed(write):
    path = write("game.yaml", "format: 1\ntitle: T\ndecks: {main: {cards: cards.csv}}\n")
    write("cards.csv", "name\nSalt\n")
    watcher = FileWatcher(path, Event(), EAGER)
    loaded = read_game(path)
    write("cards.csv", "name\nPepper\n")
    watcher.follow(loaded.files)
    assert watcher.wait(0)
