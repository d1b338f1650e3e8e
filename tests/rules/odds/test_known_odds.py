"""Odds that are known from elsewhere: the shipped games' reference figures, and poker's table."""

import json
from dataclasses import replace
from math import comb

import pytest

import cardgen
from cardgen.rules.odds.game_odds import contest_odds
from tests.conftest import ROOT

POKER_HANDS = 2_598_960


def odds_of(run, *arguments):
    document = json.loads(run("odds", *arguments, "--json").stdout)
    return {
        odds["id"]: odds for odds in document["melds"] + document["contests"] + document["rankings"]
    }


def six_places(*figures):
    return pytest.approx(figures, abs=5e-7)


@pytest.mark.parametrize(
    ("hand", "figures"),
    [
        (7, (0.691439, 0.241605, 0.019552, 2.626217)),
        (9, (0.882764, 0.516867, 0.113462, 3.753828)),
    ],
)
def test_prince_valiant(run, hand, figures):
    odds = odds_of(run, "prince-valiant", "--hand", hand)["chronicle"]
    size = odds["size"]
    found = odds["probability"], size["6"] + size["7"], size["7"], odds["mean_score"]
    assert found == six_places(*figures)
    assert (odds["exact"], odds["hand"], odds["margin"]) == (True, hand, 0)
    assert max(map(int, odds["score"])) == 12
    assert "after_redraw" not in odds


def test_labyrinth_quest_as_dealt(run):
    odds = odds_of(run, "labyrinth-quest")
    sarah, king, hand = odds["sarah"], odds["goblin-king"], odds["hand"]
    assert (sarah["mean_score"], king["mean_score"]) == six_places(26.465178, 27.954829)
    assert (hand["win"], hand["tie"], hand["match"]) == six_places(0.368258, 0.064110, 0.162064)
    for side, ends in (sarah, (9, 42)), (king, (5, 49)):
        assert (min(map(int, side["score"])), max(map(int, side["score"]))) == ends


def test_labyrinth_quest_after_the_redraw(run):
    odds = {id: o["after_redraw"] for id, o in odds_of(run, "labyrinth-quest").items()}
    assert 0.30 <= odds["hand"]["win"] <= 0.34
    for side, mean in ("sarah", 29.93), ("goblin-king", 32.00):
        assert odds[side]["mean_score"] == pytest.approx(mean, abs=odds[side]["mean_score_margin"])
    assert all(not o["exact"] and o["margin"] > 0 and "swap" in o["policy"] for o in odds.values())


def test_the_goblin_king_with_one_swap():
    """A separate simulation of the same policy, on 30,000 hands a side, gave 44.7%."""
    game = cardgen.load("labyrinth-quest")
    melds = {**game.melds, "goblin-king": replace(game.melds["goblin-king"], redraw=1)}
    odds = contest_odds(replace(game, melds=melds), game.contests["hand"], redraw=True).after_redraw
    assert odds.win == pytest.approx(0.447, abs=odds.margin)


def test_the_five_card_poker_table(run):
    odds = odds_of(run, ROOT / "examples" / "standard-deck", "--hand", 5)
    pair, two_pair, three, full_house, four = 1_098_240, 123_552, 54_912, 3_744, 624
    expected = {
        "pair": pair + two_pair + three + full_house + four,
        "three-of-a-kind": three + full_house + four,
        "four-of-a-kind": four,
        "flush": 5_148,
        "full-house": full_house,
        "straight": 10 * 4**5,
    }
    assert {id: round(odds[id]["probability"] * POKER_HANDS) for id in expected} == expected
    assert round(odds["rummy-run"]["size"]["5"] * POKER_HANDS) == 9 * 4
    table = [40, four, full_house, 5_108, 10_200, three, two_pair, pair, 1_302_540]
    assert [round(share * POKER_HANDS) for share in odds["poker"]["best"].values()] == table
    assert (odds["poker"]["exact"], odds["poker"]["margin"]) == (True, 0)


def test_the_seven_card_poker_table(run):
    odds = odds_of(run, ROOT / "examples" / "standard-deck", "--hand", 7)
    assert round(odds["flush"]["probability"] * comb(52, 7)) == 4_047_644 + 41_584
    table = [41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800]
    shares = [hands / comb(52, 7) for hands in (*table, 23_294_460)]
    poker = odds["poker"]
    assert [*poker["best"].values()] == pytest.approx(shares, abs=poker["margin"] + 1e-12)


@pytest.mark.parametrize(
    ("ties", "first_to", "match"),
    # "high" shows 1 or 2 and "low" 0 or 1, so it wins 3 hands in 4 and ties the other.
    [("none", 2, 1), ("high", 2, 1), ("low", 1, 3 / 4), ("low", 2, 9 / 16 + 2 * 9 / 64)],
)
def test_ties_and_matches(run, write, ties, first_to, match):
    write(
        "game.yaml",
        f"""
        format: 1
        title: Duel
        fields: {{value: {{kind: integer}}}}
        decks:
          high: {{cards: [{{name: One, value: 1}}, {{name: Two, value: 2}}]}}
          low: {{cards: [{{name: Nil, value: 0}}, {{name: One, value: 1}}]}}
        melds:
          high: {{deck: high, hand: 1, score: {{sum: value}}}}
          low: {{deck: low, hand: 1, score: {{sum: value}}}}
        contests:
          duel: {{between: [high, low], ties: {ties}, first_to: {first_to}}}
        """,
    )
    duel = odds_of(run, "game.yaml")["duel"]
    assert (duel["win"], duel["tie"], duel["loss"]) == (0.75, 0.25, 0)
    assert duel["match"] == pytest.approx(match)
