"""Labyrinth Quest's script keeps each rule of its book, tried with stacked decks."""

import runpy
from collections import Counter
from dataclasses import replace

import pytest

import cardgen
from cardgen.files.shipped import GAMES

SCRIPT = runpy.run_path(str(GAMES / "labyrinth-quest" / "play.py"))
Side, play = SCRIPT["Side"], SCRIPT["play"]
# The hands of the book's example, which both meld 34.
HERS = ["Hoggle", "Ludo", "Cleverness", "Friendship", "Run", "Hide", "Worm"]
HIS = ["Great Maze", "Jareth", "Goblin Guards", "Bridge Guardian", "Treachery", "Forget", "Tunnels"]


@pytest.fixture(scope="module")
def game():
    return cardgen.load("labyrinth-quest")


def table_for(game, hers=(), his=(), **values):
    game = replace(game, values={**game.values, **values})
    return cardgen.Table(game, stacked={"sarah": hers, "goblin-king": his})


def dealt(table, id="sarah", swaps=4):
    side = Side(table, 0, id, swaps)
    side.magic_phase()
    return side


def names(cards):
    return sorted(card.name for card in cards)


@pytest.mark.parametrize(("id", "kept"), [("sarah", "Worm"), ("goblin-king", "Tunnels")])
def test_only_the_meld_is_discarded_and_the_hand_is_filled_again(game, id, kept):
    side = dealt(table_for(game, HERS, HIS), id)
    side.meld_phase()
    side.mettle_phase()
    assert (side.total, names(side.hand), len(side.deck.discards)) == (34, [kept], 6)
    following = side.deck.cards[:6]
    side.magic_phase()
    assert names(side.hand) == sorted([kept, *names(following)])


def test_a_dual_fills_one_place(game):
    side = dealt(table_for(game, ["Friendship", "Run", "Fight", "Flee"], hand=4))
    side.meld_phase()
    assert side.total == 3 + 6 + 6


@pytest.mark.parametrize("swaps", range(6))
def test_memory_swaps_unmelded_cards_then_weak_ones_up_to_the_limit(game, swaps):
    hand = ["Sarah", "Hoggle", "Ludo", "Ambrosius", "Climb", "Rope", "Hide"]
    side = dealt(table_for(game, hand), swaps=swaps)
    side.memory_phase()
    swapped = [card.name for card in side.deck.discards]
    assert swapped == ["Ambrosius", "Ludo", "Rope", "Climb"][:swaps]
    assert len(side.hand) == 7


def test_a_deck_is_drawn_to_its_end_before_the_discards(game):
    side = Side(table_for(game), 0, "sarah", 4)
    side.deck.discard(side.deck.draw(42))
    last = side.deck.cards.copy()
    side.magic_phase()
    assert (side.hand[:3], len(side.hand), side.deck.discards) == (last, 7, [])


def test_a_reshuffle_in_memory_takes_in_the_cards_just_swapped(game):
    side = dealt(table_for(game, HERS))
    side.deck.cards.clear()
    side.memory_phase()
    assert names(side.hand) == sorted(HERS)


@pytest.mark.parametrize(
    ("hers", "ties", "winner"),
    [(HERS, "goblin-king", 1), (HERS, "sarah", 0), (["Sarah", *HERS], "goblin-king", 0)],
)
def test_the_higher_total_takes_the_bead_and_the_game_file_settles_a_tie(game, hers, ties, winner):
    game = replace(game, contests={"hand": replace(game.contests["hand"], ties=ties)})
    table = table_for(game, hers, HIS, goal=1, sarah_swaps=0, king_swaps=0)
    assert (play(table).winners, table.turns) == ((winner,), 1)


def test_each_side_has_its_own_number_of_swaps(game):
    table = table_for(game, HERS, HIS, goal=1, sarah_swaps=2, king_swaps=1)
    play(table)
    assert len(table.deck("sarah").cards) == 45 - 7 - 2
    assert len(table.deck("goblin-king").cards) == 49 - 7 - 1


@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_no_card_is_lost_or_doubled_and_the_seventh_bead_ends_the_game(game, monkeypatch, bot):
    sides, begin, end_turn = [], Side.__init__, Side.mettle_phase

    def recorded(side, *arguments):
        begin(side, *arguments)
        sides.append(side)

    def counted(side):
        end_turn(side)
        found = Counter(names(side.hand + side.deck.cards + side.deck.discards))
        assert found == Counter(names(game.decks[side.id].cards))

    monkeypatch.setattr(Side, "__init__", recorded)
    monkeypatch.setattr(Side, "mettle_phase", counted)
    for seed in range(10):
        sides.clear()
        table = cardgen.Table(game, seed=seed, bots=bot)
        [winner] = play(table).winners
        assert sides[winner].beads == 7 > sides[1 - winner].beads == table.turns - 7
