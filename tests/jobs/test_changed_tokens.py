"""`--changed-since` prints only cards, and so says which tokens an edit changed."""

import pytest

import cardgen

GAME = """
format: 1
title: Race
values: {goal: 5, worth: 1}
decks:
  main:
    cards: [{name: Runner}]
tokens:
  - {name: Bead, count: goal}
  - {name: Coin, text: "{{ worth }}"}
"""


@pytest.mark.parametrize(
    ("setting", "named"), [("goal=6", ["Bead"]), ("worth=2", ["Coin"]), ("goal=4", [])]
)
def test_a_token_that_must_be_printed_again_is_named(write, run, setting, named):
    write("race/game.yaml", GAME)
    said = run("build", "race", "--changed-since", "race", "--set", setting).stdout
    assert [name for name in ("Bead", "Coin") if f"not printed: 1 token ({name})" in said] == named
    assert ("--only tokens" in said) == bool(named)


def test_the_api_reads_the_earlier_list_as_it_read_the_new_one(write, here):
    old, new = (write(f"{n}/cards.csv", "Name,Qty 2p,Qty 4p\nOwl,2,3\n") for n in ("old", "new"))
    game = cardgen.load(new, columns={"count": "Qty 4p"})
    assert cardgen.build(game, here / "out", changed_since=old).files == ()
