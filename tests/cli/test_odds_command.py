"""`cardgen odds` in a terminal, and what it refuses."""

import json

GAME = """
format: 1
title: Coins
fields: {value: {kind: number}}
decks:
  main:
    cards:
      - {name: Debt, value: -1.5}
      - {name: Penny, value: 0.1, count: 2}
      - {name: Florin, value: 0.2}
melds:
  purse: {hand: 2, size: 2, score: {sum: value}}
  hoard: {size: 3}
contests:
  count-up: {between: [purse, hoard]}
"""


def test_fractional_and_negative_scores_are_keys_as_typed(run, write):
    write("game.yaml", GAME)
    (purse,) = json.loads(run("odds", "game.yaml", "--json").stdout)["melds"]
    assert purse["score"] == {"-1.4": 2 / 6, "-1.3": 1 / 6, "0.2": 1 / 6, "0.3": 2 / 6}


def test_a_meld_with_no_hand_is_left_out_until_one_is_given(run, write):
    write("game.yaml", GAME)
    result = run("odds", "game.yaml")
    assert "note[no-hand]" in result.stderr
    assert "Hoard" not in result.stdout
    assert "Count Up: Purse against Hoard" in run("odds", "game.yaml", "--hand", 3).stdout


def test_a_hand_larger_than_the_deck(run, write):
    write("game.yaml", GAME)
    result = run("odds", "game.yaml", "--hand", 5, status=1)
    assert result.stderr.count('a hand of 5: the deck "main" has 4 cards') == 2
    assert "game.yaml:11:" in result.stderr
    run("odds", "game.yaml", "--hand", 0, status=2)


def test_bars_are_as_long_as_their_chances(run):
    lines = run("odds", "prince-valiant").stdout.splitlines()
    chart = lines[lines.index("  largest meld") + 1 :][:4]
    assert [(*line.split()[:2], line.count("█")) for line in chart] == [
        ("none", "11.7%", 5),
        ("5", "36.6%", 18),
        ("6", "40.3%", 20),
        ("7", "11.3%", 5),
    ]


def test_only_estimates_have_margins(run):
    assert "±" not in run("odds", "prince-valiant").stdout
    text = run("odds", "labyrinth-quest").stdout
    (line,) = (line for line in text.splitlines() if "Sarah scores higher" in line)
    assert line.split()[3:] == ["36.8%", line.split()[4], "±", "1.3%"]
    assert "Redraw: Keep the best meld" in text


def test_a_game_with_no_melds(run, write):
    write("game.yaml", "format: 1\ntitle: Plain\ndecks: {main: {cards: [{name: Ace}]}}\n")
    assert "no odds" in run("odds", "game.yaml").stdout
    assert json.loads(run("odds", "game.yaml", "--json").stdout) == {
        "melds": [],
        "contests": [],
        "rankings": [],
        "chances": [],
        "rolls": [],
    }
