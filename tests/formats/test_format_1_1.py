"""The frozen game with the keys that are newer than cardgen 1.0 stays readable, and builds."""

import json
import re

from tests.support.frozen_games import FROZEN_1_1
from tests.support.pdfs import page_texts


def test_its_cards(run):
    cards = json.loads(run("list", FROZEN_1_1, "--json").stdout)
    market = [c for c in cards if c["deck"] == "market"]
    assert [(c["name"], c["types"], c["count"], c["price"]) for c in market] == [
        ("Apple", ["fruit"], 5, 1),
        ("Pear", ["fruit"], 4, 2),
        ("Ladder", ["tool"], 3, 3),
    ]
    orders = [(c["name"], c["text"]) for c in cards if c["deck"] == "orders"]
    names = ["Fruit for 1", "Fruit for 2", "Tool for 1", "Tool for 2"]
    assert orders == [(name, "Due in autumn.") for name in names]


def test_it_builds_with_only_the_note_on_its_list(run, tmp_path):
    said = run("build", FROZEN_1_1).stderr
    assert re.findall(r"^\w+\[.*?\]", said, re.MULTILINE) == ["note[list-read]"]
    [folder] = (tmp_path / "output").iterdir()
    cards, book = (" ".join(page_texts(folder / f"{name}.pdf")) for name in ("cards", "rulebook"))
    assert cards.count("Ladder") == cards.count("Draw 1 card.") == 3
    assert "Draw 1 card. Orchard Market, Tool of 12" in cards  # The imprint that look.yaml adds.
    assert "12 cards, 10 of them fruit" in book  # One is a tile of another deck.
    assert "3 cards let you draw, and there are 6 coins" in book
