"""Dealing a hand for a ranking, whose melds have groups."""

GAME = """\
format: 1
title: Feast
decks:
  main:
    cards: [{name: Bread, count: 2}, {name: Soup, count: 3}]
melds:
  pair: {size: 2, same: name}
  three: {size: 3, same: name}
  feast: {groups: [three, pair]}
rankings:
  table: {hand: 5, melds: [feast, three]}
"""


def test_a_hand_is_named_by_its_best_meld_and_laid_out_in_groups(preview):
    page = preview(GAME)
    query = {"snapshot": page.settled()["snapshot"], "from": "ranking table", "hand": 5}
    dealt = page.json("/deal", seed=1, **query)
    assert dealt["meld"] == "Feast"
    assert [card["fills"] for card in dealt["cards"]] == ["Pair"] * 2 + ["Three"] * 3


def test_groups_of_one_kind_are_told_apart(preview):
    page = preview(GAME.replace("[three, pair]", "[pair, pair]"))
    query = {"snapshot": page.settled()["snapshot"], "from": "meld feast", "hand": 5}
    fills = [card["fills"] for card in page.json("/deal", seed=1, **query)["cards"]]
    assert fills == ["Pair 1", "Pair 1", "Pair 2", "Pair 2", None]
