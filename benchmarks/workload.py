"""The cards that every program draws, from a fixed seed. Usage: workload.py FOLDER COUNT"""

import csv
import json
import random
import re
import sys
from pathlib import Path

from cardgen.files.icons import icon_operators
from cardgen.model.color import BLACK
from cardgen.model.face import Face, Group, Icon
from cardgen.model.length import Size
from cardgen.render.raster import rasterize

ICONS = ("anchor", "castle", "crown", "dragon-head", "lantern", "owl", "oak", "wolf-head")
TYPES = ("Ally", "Event", "Item", "Place")
_NAMES = ("Amber", "Broken", "Hidden", "Iron", "Silent"), ("Gate", "Harbour", "Oath", "Tower")
_WORDS = re.findall(
    r"\w+",
    "draw two cards then discard one of them unless your opponent holds the tower at the end of "
    "this turn each player may move a token to any place and gain three coins for every ally there",
)


def write_workload(folder: Path, count: int) -> None:
    """Write cards.csv, and each icon as PDF operators, an SVG for Typst and a PNG for protograf."""
    folder.mkdir()
    chance = random.Random(count)
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(("name", "type", "icon", "text"))
        for number in range(count):
            name = " ".join([*map(chance.choice, _NAMES), str(number + 1)])
            text = " ".join(chance.choices(_WORDS, k=chance.randint(15, 25))).capitalize() + "."
            rows.writerow((name, chance.choice(TYPES), chance.choice(ICONS), text))
    for icon in ICONS:
        (folder / f"{icon}.path").write_text(icon_operators(icon), encoding="ascii")
        (folder / f"{icon}.svg").write_text(_icon_svg(icon), encoding="ascii")
        face = Face(Size(92, 92), (Group((Icon(icon, 0, 0, 92, BLACK),)),))
        rasterize(face, 300).convert("L").save(folder / f"{icon}.png")


def _icon_svg(icon: str) -> str:
    commands = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    steps = re.findall(r"([^mlch]*)([mlch])", icon_operators(icon))
    path = "".join(commands[operator] + numbers for numbers, operator in steps)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5120 5120"><path d="{path}"/></svg>'
    )


def write_balance_game(file: Path, count: int) -> None:
    """Write a game of 8 types, a third of it duals, with a scored meld: hand 10, and a redraw."""
    chance, types = random.Random(count), list("abcdefgh")
    cards = [
        {
            "name": f"Card {n}",
            "type": chance.sample(types, chance.choice((1, 1, 2))),
            "value": chance.randint(1, 9),
        }
        for n in range(count)
    ]
    meld = {
        "hand": 10,
        "slots": dict.fromkeys(types, 1),
        "size": {"min": 5},
        "score": {"sum": "value"},
        "redraw": 2,
    }
    game = {
        "format": 1,
        "title": "Large",
        "fields": {"value": {"kind": "integer"}},
        "decks": {"main": {"cards": cards}},
        "melds": {"set": meld},
    }
    file.write_text(json.dumps(game), encoding="utf-8")


if __name__ == "__main__":
    write_workload(Path(sys.argv[1]), int(sys.argv[2]))
    write_balance_game(Path(sys.argv[1], "balance.yaml"), 1_000)
