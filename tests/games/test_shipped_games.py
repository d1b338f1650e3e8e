"""The shipped games pass their own check, and have all their parts."""

import json
from collections import Counter

import pytest

PLAYERS = {"princess-bride": 2, "prince-valiant": 6, "labyrinth-quest": 2}


@pytest.mark.parametrize("game", PLAYERS)
def test_a_strict_check_has_nothing_to_say(run, game):
    assert json.loads(run("check", game, "--strict", "--json").stdout)["diagnostics"] == []


@pytest.mark.parametrize("game", PLAYERS)
def test_each_card_has_an_icon_of_its_own(run, game):
    icons = Counter(card["icon"] for card in json.loads(run("list", game, "--json").stdout))
    assert [icon for icon, cards in icons.items() if not icon or cards > 1] == []


@pytest.mark.parametrize(("game", "players"), PLAYERS.items())
def test_each_player_has_a_turn_summary(run, game, players):
    cards = json.loads(run("list", game, "--json").stdout)
    assert sum(card["count"] for card in cards if card["deck"] == "reference") == players
