"""A card list that can't be read gives one error, however much of the game refers to it."""

import json

import pytest

GAME = """
format: 1
title: Raid
decks:
  main: {cards: cards.csv}
melds:
  buy: {hand: 1, where: {type: action}, score: {sum: cost}}
chances:
  calm: {hand: 1, holds: [{where: {type: monster}, count: 0}]}
"""


def errors(run):
    found = json.loads(run("check", ".", "--json", status=1).stdout)["diagnostics"]
    return [problem["code"] for problem in found if problem["severity"] == "error"]


@pytest.mark.parametrize(
    ("types", "codes"),
    [("", ["missing-file"]), ("types: {action: {}}\n", ["missing-file", "unknown-type"])],
)
def test_what_the_list_may_have_defined_is_not_blamed(write, run, types, codes):
    write("game.yaml", GAME + types)
    assert errors(run) == codes


def test_a_list_that_is_read_still_shows_what_it_lacks(write, run):
    write("game.yaml", GAME)
    write("cards.csv", "Name,Type\nSpy,action\n")
    assert errors(run) == ["unknown-field", "unknown-type"]
