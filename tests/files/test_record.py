"""The record of a game's files is complete."""

import builtins
import io
from pathlib import Path

from cardgen.files.shipped import FONTS
from cardgen.jobs.build import plan_jobs, write_jobs
from cardgen.jobs.build_options import BuildOptions
from cardgen.loader.load_game import read_game
from cardgen.model.game import ReadOptions
from tests.support.preview_client import png

GAME = """
format: 1
title: T
theme: {template: looks/mine.yaml, fonts: {title: mine.ttf}}
decks: {main: {cards: cards.csv}}
"""


def test_a_build_opens_just_the_files_on_record_and_each_has_its_role(write, here, monkeypatch):
    write("game/cards.csv", "name,art\nSalt,salt.png\n")
    write("game/looks/mine.yaml", "format: 1\nextends: base.yaml\n")
    write("game/looks/base.yaml", "format: 1\nextends: default\n")
    write("game/mine.ttf", (FONTS / "cinzel" / "regular.ttf").read_bytes())
    write("game/rules.md", "# Play\n\n![Salt](salt.png)\n\n![The table](table.png)\n")
    for name in ("salt", "table", "unused"):
        write(f"game/{name}.png", png("red"))
    path, opened, real_open = write("game/game.yaml", GAME), set(), io.open

    def spy(file, *arguments, **more):
        opened.add(Path(str(file)).resolve())
        return real_open(file, *arguments, **more)

    for module in (io, builtins):
        monkeypatch.setattr(module, "open", spy)
    loaded = read_game(path)
    [job], _ = plan_jobs([loaded], BuildOptions(), ReadOptions())
    write_jobs([job], here / "output", complete=True)
    assert {role: {file.name for file in files} for role, files in loaded.files.items()} == {
        "game": {"game.yaml"},
        "list": {"cards.csv"},
        "template": {"mine.yaml", "base.yaml"},
        "font": {"mine.ttf"},
        "picture": {"salt.png", "icons"},
        "rules": {"rules.md"},
        "playtest": {"playtest.json"},
        "rules-picture": {"salt.png", "table.png"},
    }
    recorded = {
        file.resolve() for files in loaded.files.values() for file in files if file.is_file()
    }
    assert {file for file in opened if file.is_relative_to(here.resolve() / "game")} == recorded


def test_a_missing_file_is_recorded_as_missing_and_one_outside_not_at_all(write):
    decks = "decks: {a: {cards: absent.csv}, b: {cards: ../private.csv}}"
    write("private.csv", "name\nAce\n")
    files = read_game(write("game/game.yaml", "format: 1\ntitle: T\n" + decks)).files
    found = {file.name: bool(stamp) for used in files.values() for file, stamp in used.items()}
    assert found == {"game.yaml": True, "absent.csv": False, "rules.md": False, "icons": False}
