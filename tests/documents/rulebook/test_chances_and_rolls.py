"""A rulebook's `odds()` and `odds_table()`, of chances and rolls."""

import pytest

from tests.support.rulebooks import book_text, save_game

GAME = """\
format: 1
title: Dice
decks:
  main: {cards: [{name: Land, type: land}, {name: Spell, type: spell, count: 3}]}
chances:
  land: {hand: 1, turns: 2, holds: {where: {type: land}, count: 1}}
rolls:
  chase: {roll: d4 + 1, against: 3}
"""


def test_figures_and_tables(run):
    rules = """
        # Odds

        {% set chase, land = odds("chase"), odds("land") %}
        A {{ chase.win }} {{ chase.mean }} {{ chase.result[5] }} {{ chase.at_least[3] }}
        B {{ odds("chase", bonus=2).win }} {{ odds("chase", bonus=0).win }}
        C {{ land.probability }} {{ land.by_turn[1] }} {{ odds("land", hand=2).probability }}

        {{ odds_table("land") }}

        {{ odds_table("chase", bonus=10) }}
    """
    text = book_text(run, rules, game=GAME)
    assert "A 0.5 3.5 0.25 0.75 B 0.75 0.25 C 0.75 0.5 1" in text
    assert "dealt 25.0% 1 50.0% 2 75.0%" in text and "11 25.0% 12 25.0%" in text


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('"land", bonus=1', "is not a roll"),
        ('"land", redraw=true', "has no redraw"),
        ('"land", hand=3', "can't take 5 cards"),
        ('"chase", hand=3', "has no hand"),
        ('"chase", bonus=0.5', "whole number"),
    ],
)
def test_faults(call, message, run):
    save_game(f"# Odds\n\n{{{{ odds({call}).exact }}}}\n", GAME)
    assert message in run("check", "river", status=1).output
