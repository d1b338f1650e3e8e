"""Melds of several groups, and rankings, through the command line."""

import json

import pytest

import cardgen
from cardgen.rules.budget import Effort
from cardgen.rules.odds.ranking_odds import ranking_odds
from tests.support.rulebooks import book_text

GAME = """format: 1
title: Feast
fields:
  value: {kind: integer, min: 1, max: 3}
decks:
  main:
    expect: [{each: value, count: 4}]
    cards:
      - {name: Bread, value: 1, count: 4}
      - {name: Soup, value: 2, count: 4}
      - {name: Roast, value: 3, count: 4}
rankings:
  table: {hand: 5, melds: [feast, three, sampler]}
melds:
  pair: {size: 2, same: name}
  three: {size: 3, same: name}
  sampler: {size: 3, different: name, total: {sum: value, min: 6, max: 6}}
  feast: {hand: 5, groups: [three, pair]}
"""


def test_a_ranking_counts_each_hand_once(run, write):
    write("game.yaml", GAME)
    result = run("odds", "game.yaml", "--json", "--report", "report.pdf")
    (table,) = json.loads(result.stdout)["rankings"]
    hands = {"feast": 6 * 4 * 6, "three": 3 * 8 + 3 * 4 * 16, "sampler": 3 * 36 * 4, "none": 0}
    assert table["best"] == pytest.approx({meld: n / 792 for meld, n in hands.items()})
    assert "no-hand" not in result.stderr


def test_past_its_budget_a_ranking_is_sampled(write):
    game = cardgen.load(write("game.yaml", GAME))
    exact = ranking_odds(game, game.rankings["table"])
    effort = Effort(count_steps=10, sampled_hands=2_000)
    sampled = ranking_odds(game, game.rankings["table"], effort=effort)
    assert not sampled.exact and 0 < sampled.margin < 0.03
    assert sampled.best == pytest.approx(exact.best, abs=sampled.margin)


def test_a_redraw_goes_towards_the_groups(write):
    """Of 792 hands, 144 hold a feast. Two pairs, 432 of them, draw one in 4 cases of 7."""
    game = write("game.yaml", GAME.replace("hand: 5, groups", "hand: 5, redraw: 1, groups"))
    odds = cardgen.odds(game).melds[0].after_redraw
    # Three and two odd cards (192) draw one in 3 cases of 7, as do four alike (24).
    chance = (144 + 432 * 4 / 7 + (192 + 24) * 3 / 7) / 792
    assert odds.probability == pytest.approx(chance, abs=odds.margin)


def test_a_rulebook_explains_groups_and_rankings(run):
    rules = """# Melds

{{ meld_rules("feast") }}

{{ meld_rules("sampler") }}

{{ meld_rules("both") }}

{{ example("feast", ["Soup", "Bread", "Soup", "Bread", "Soup"]) }}

{{ odds_table("table") }}

There are {{ (odds("table").best.three * 792) | round | int }} threes.
"""
    game = GAME.replace("Bread,", "Bread, type: dry,").replace("Soup,", "Soup, type: wet,")
    game += "  both: {size: 2, slots: {dry: 1, wet: 1}}\n"
    text = " ".join(book_text(run, rules, game=game).split())
    for words in (
        "must make 1 “Three” and 1 “Pair”",
        "No two cards may have the same name",
        "total Value must be 6",
        "exactly 1 Dry and exactly 1 Wet",
        "3 for Three + 2 for Pair = 5",
        "Sampler 54.5%",
        "There are 216 threes",
    ):
        assert words in text


def test_diff_tells_of_groups_and_rankings(run, write):
    write("old.yaml", GAME)
    write("new.yaml", GAME.replace("[three, pair]", "[pair, pair]"))
    diff = json.loads(run("diff", "old.yaml", "new.yaml", "--json").stdout)
    assert ("meld feast", "groups") in [(s["part"], s["key"]) for s in diff["settings"]]
    assert ("table", "best.feast") in [(o["id"], o["key"]) for o in diff["odds"]]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("[three, pair]", "[three, pear]", "unknown-meld", "pear"),
        ("[three, pair]", "[three, feast]", "bad-value", "is a group of itself"),
        ("[three, pair]", "[three, three]", "impossible-meld", "needs 6 cards for its groups"),
        ("3, different", "4, different", "impossible-meld", "name, the deck has at most 3"),
        ("6, max: 6", "10", "impossible-meld", "a total value of at least 10"),
        ("value: 3, count", "value: 2, count", "composition", "0 cards with value 3"),
        ("min: 1, max: 3", "min: 1", "bad-value", "lacks a min or a max"),
        ("pair]}", "pair], expect: {chance: {min: 50%}}}", "balance", "is 18.2%"),
    ],
)
def test_faults(write, old, new, code, words):
    found = cardgen.check(write("game.yaml", GAME.replace(old, new))).diagnostics
    assert any(d.code == code and words in d.message and d.span.line for d in found), found
