"""Games whose every face is one known colour, so that an image shows which card it is."""

import json
import os
import time

from PIL import Image

TEMPLATE = """
format: 1
front:
  ground: {fill: "{{ card.flavor or 'white' }}"}
  mark: {left: 0mm, top: 0mm, width: 4mm, height: 4mm, fill: black}
  words: {text: "{{ card.text }}", left: 6mm, right: 6mm, top: 8mm, height: 12mm, size: 7pt}
  unseen: {if: card.count < 0, text: "{{ card.name }} {{ card.flavor }}"}
back:
  ground: {fill: "#102030"}
"""
BACK = (16, 32, 48)


def shade(number):
    return 40 + number % 200, 250 - number // 200 * 20, 100 + number % 7 * 20


def card(number, name=None, **keys):
    return {"name": name or f"Card {number}", "flavor": "#" + bytes(shade(number)).hex(), **keys}


def write_game(write, decks, template=TEMPLATE, **keys):
    """`decks` has, by id, a list of cards or a whole deck."""
    decks = {id: {"cards": d} if isinstance(d, list) else d for id, d in decks.items()}
    game = {"format": 1, "title": "Test", "decks": decks, **keys}
    if template:
        write("g/look.yaml", template)
        game["theme"] = {"template": "look.yaml"}
    write("g/game.yaml", json.dumps(game, ensure_ascii=False, indent=1))


def decoded(path):
    with Image.open(path) as image:
        image.verify()  # Its checksums.
    with Image.open(path) as image:
        return image.copy()


def centre(image):
    return image.getpixel((image.width // 2, image.height // 2))


def read_json(path):
    return json.loads(path.read_bytes())


def files(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def in_a_worker(parent, action):
    """A task that only takes a moment in the process `parent`."""
    if os.getpid() == parent:
        time.sleep(0.01)
    else:
        action()
