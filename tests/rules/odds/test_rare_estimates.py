"""How an estimate reads when the hand is too rare for its sample."""

import re

import pytest

from cardgen.loader.load_game import read_game
from cardgen.model.meld import Range
from cardgen.rules.budget import Effort
from cardgen.rules.charts import meld_chart
from cardgen.rules.guard_bounds import guard_status
from cardgen.rules.odds.game_odds import meld_odds

GAME = """
format: 1
title: Rare
decks:
  main:
    cards: [{name: Gem, type: gem, count: 10}, {name: Rock, type: rock, count: 90}]
melds:
  gems: {hand: SIZE, size: SIZE, where: {type: gem}}
"""


def sampled(write, size):
    game = read_game(write("game.yaml", GAME.replace("SIZE", str(size)))).game
    odds = meld_odds(game, game.melds["gems"], effort=Effort(count_steps=0, sampled_hands=2000))
    assert not odds.exact
    return meld_chart(game, odds).series[0].statistics[0]


def test_a_hand_that_was_never_dealt_gets_an_upper_bound(write):
    # Wilson's interval for none in 2,000 ends at 2.576² / (2,000 + 2.576²), which is 0.3307%.
    assert sampled(write, 6).text == "<0.34% (estimated)"


@pytest.mark.parametrize(("size", "truth", "widest"), [(2, 100 * 10 * 9 / 9900, 0.9), (1, 10, 2.9)])
def test_a_hand_that_was_dealt_often_enough_keeps_a_margin(write, size, truth, widest):
    chance, margin = map(float, re.fullmatch(r"(.*)% ± (.*)%", sampled(write, size).text).groups())
    assert abs(chance - truth) <= margin <= widest


def test_a_chart_judges_a_guard_by_that_bound(write):
    row = sampled(write, 6)
    states = [
        guard_status(row.value, row.margin, Range(None, most), True) for most in (0.003, 0.004)
    ]
    assert states == ["unsure", "holds"]
