"""What the shops and Tabletop Simulator are known to require of an export."""

import json

import pytest

from tests.support.export_games import card, write_game


def test_the_game_crafter_gets_at_most_99_copies_a_file(run, write, here):
    write_game(
        write,
        {"main": {"size": "mini", "cards": [card(1, count=200, back=card(9)), card(2, count=99)]}},
    )
    run("export", "g", "--to", "gamecrafter")
    folder = here / "output/g/gamecrafter"
    cards = json.loads((folder / "manifest.json").read_text())["cards"]
    assert [entry["count"] for entry in cards] == [99, 99, 2, 99]
    for entry in cards[:3]:
        assert entry["file"] == entry["back"].replace("[back]", f"[face,{entry['count']}]")
    assert len(list(folder.glob("main/cards/*"))) == 7


@pytest.mark.parametrize("count", [612, 613])
def test_makeplayingcards_takes_612_cards(run, write, count):
    write_game(write, {"main": {"size": "mini", "cards": [card(1, count=count)]}})
    assert ("shop-limit" in run("export", "g", "--to", "mpc").stderr) == (count > 612)


def test_a_cards_own_back_shows_in_tabletop_simulator(run, write, here):
    decks = {"own": [card(1), card(2, back=card(9))], "plain": [card(3), card(4)]}
    write_game(write, {id: {"size": "mini", "cards": cards} for id, cards in decks.items()})
    run("export", "g", "--to", "tts")
    saved = json.loads((here / "output/g/tts/g.json").read_text())["ObjectStates"]
    hidden = [[o["HideWhenFaceDown"] for o in (deck, *deck["ContainedObjects"])] for deck in saved]
    assert hidden == [[False] * 3, [True] * 3]
