"""Prince Valiant's script keeps each rule of its book, tried with a stacked deck."""

import runpy
from collections import Counter
from dataclasses import replace

import pytest

import cardgen
from cardgen.files.shipped import GAMES

SCRIPT = runpy.run_path(str(GAMES / "prince-valiant" / "play.py"))
Player, play = SCRIPT["Player"], SCRIPT["play"]
PLAIN = ["Valorous", "Quest", "Thule", "Merlin", "Mordred", "Saxons", "Princess"]
SPECIALS = ["Chivalry", "Tournament", "Camelot", "King Aguar", "Angor Wrack", "Huns", "Queen Aleta"]
PLOTS = ["Exile", "Ransom", "Rescue", "Treasure", "Invasion", "Conquest", "Prophecy", "Enslaved"]


@pytest.fixture(scope="module")
def game():
    return cardgen.load("prince-valiant")


def table_for(game, top, players=2, **values):
    game = replace(game, values={**game.values, **values})
    return cardgen.Table(game, players, stacked={"main": top})


def seated(game, *hands, then=(), **values):
    """A player for each hand, with the cards `then` on top of the deck."""
    top = [*(name for hand in hands for name in hand), *then]
    table = table_for(game, top, max(len(hands), 2), **values)
    players = [Player(table, seat) for seat in range(len(hands))]
    for player, hand in zip(players, hands, strict=True):
        player.draw(len(hand))
    return players


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize(
    ("hand", "tokens", "melded"),
    [
        (PLAIN[:4] + PLOTS[:3], 0, 0),
        (PLAIN[:5] + PLOTS[:2], 3, 5),
        (PLAIN[:6], 4, 6),
        (PLAIN, 5, 7),
        (SPECIALS, 12, 7),
        ([*PLAIN[:5], "Camelot"], 4, 5),
        ([*PLAIN[:4], "Camelot"], 0, 0),  # A Special is not wild.
        ([*PLAIN[:3], "Morgan Le Fay"], 0, 0),  # A dual fills one place,
        ([*PLAIN[:5], "Morgan Le Fay"], 4, 6),  # as either type.
    ],
)
def test_a_meld_is_scored_and_discarded(game, hand, tokens, melded):
    [player] = seated(game, hand)
    player.meld_phase()
    assert (player.tokens, len(player.deck.discards)) == (tokens, melded)
    assert len(player.hand) == len(hand) - melded


def test_duals_and_specials_have_no_action(game):
    player, other = seated(game, ["King Aguar", "Champion", "Tournament"], PLAIN)
    player.action_phase([other])
    assert (len(player.hand), player.deck.discards) == (3, [])


def test_one_ally_is_spent_to_draw_two(game):
    player, other = seated(game, ["Merlin", "King Arthur"], [], then=PLOTS)
    player.action_phase([other])
    assert (names(player.hand[1:]), len(player.deck.discards)) == (PLOTS[:2], 1)


@pytest.mark.parametrize("hand", [["Quest"], ["Quest", "Camelot", "Love"]])
def test_a_plot_trades_the_hand_for_five_even_as_the_last_card(game, hand):
    player, other = seated(game, hand, [], then=PLOTS)
    player.action_phase([other])
    assert (names(player.hand), names(player.deck.discards)) == (PLOTS[:5], hand)


def test_a_trait_discards_only_from_the_four_drawn(game):
    [player] = seated(game, PLOTS, then=SPECIALS)
    player.take_action("trait", [])
    assert (names(player.hand[:-1]), len(player.deck.discards)) == (PLOTS, 3)
    assert set(names(player.hand[-1:] + player.deck.discards)) == set(SPECIALS[:4])


@pytest.mark.parametrize("left", [20, 3])
def test_a_location_shows_seven_in_order_and_never_reshuffles(game, left):
    [player] = seated(game, [], then=PLOTS)
    player.deck.discard(player.deck.cards[left:])
    del player.deck.cards[left:]
    before = player.deck.cards.copy()
    player.take_action("location", [])
    assert player.table.transcript[-1] == f"Sees [{', '.join(PLOTS[: min(left, 7)])}]"
    assert player.deck.cards == before


def test_a_foe_shows_a_hand_and_moves_nothing(game):
    player, other = seated(game, [], ["Quest", "Huns"])
    player.take_action("foe", [other])
    assert player.table.transcript[-1] == "Sees [Quest, Huns]"
    assert (player.hand, len(other.hand)) == ([], 2)


@pytest.mark.parametrize("hand", [PLAIN, []])
@pytest.mark.parametrize("action", ["villain", "woman"])
def test_a_villain_discards_and_a_woman_steals_one_of_the_leaders_cards(game, action, hand):
    player, second, leader = seated(game, [], PLOTS, hand)
    leader.tokens = 3
    player.take_action(action, [second, leader])
    lost = [name for name in hand if name not in names(leader.hand)]
    assert (len(lost), names(second.hand)) == (min(len(hand), 1), PLOTS)
    wanted = (lost, []) if action == "woman" else ([], lost)
    assert (names(player.hand), names(player.deck.discards)) == wanted


@pytest.mark.parametrize(
    ("action", "value", "held", "others"),
    [
        ("trait", {"trait_draws": 6, "trait_discards": 1}, 5, 7),
        ("plot", {"plot_draws": 3}, 3, 7),
        ("ally", {"ally_draws": 4}, 4, 7),
        ("villain", {"villain_discards": 2}, 0, 5),
        ("woman", {"woman_steals": 3}, 3, 4),
    ],
)
def test_an_actions_numbers_are_the_game_files(game, action, value, held, others):
    player, other = seated(game, [], PLAIN, **value)
    player.take_action(action, [other])
    assert (len(player.hand), len(other.hand)) == (held, others)


@pytest.mark.parametrize(("hand", "kept"), [(PLAIN + PLOTS[:2], 7), (PLOTS[:6], 6)])
def test_only_cards_past_seven_are_discarded(game, hand, kept):
    [player] = seated(game, hand)
    player.discard_phase()
    assert (len(player.hand), len(player.deck.discards)) == (kept, len(hand) - kept)


def test_a_draw_takes_the_last_card_and_then_reshuffles(game):
    [player] = seated(game, [])
    player.deck.discard(player.deck.draw(117))
    [last] = player.deck.cards
    player.draw(2)
    assert (player.hand[0], len(player.hand), len(player.deck.cards)) == (last, 2, 116)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_goal_wins_at_once(game, players):
    table = table_for(game, SPECIALS, players)
    assert (play(table).winners, table.turns) == ((0,), 1)
    assert len(table.deck("main").cards) == 118 - 7 * players - 2


@pytest.mark.parametrize(
    ("second", "winners"),
    [(SPECIALS[:5], (1,)), (["Love", "Voyage", "Army", "Rival", "Hag Horrit"], (0, 1))],
)
def test_the_variant_finishes_the_round_and_a_tie_is_shared(game, second, winners):
    top = PLAIN[:5] + second
    table = table_for(game, top, keep=5, draw=0, goal=3, finish_round=True)
    assert (play(table).winners, table.turns) == (winners, 2)


@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize("players", range(2, 7))
def test_no_card_is_lost_or_doubled(game, monkeypatch, players, bot):
    seats, begin, end_turn = [], Player.__init__, Player.discard_phase
    whole = Counter(names(game.decks["main"].cards))

    def recorded(player, *arguments):
        begin(player, *arguments)
        seats.append(player)

    def counted(player):
        end_turn(player)
        held = [card for seat in seats for card in seat.hand]
        assert Counter(names(held + player.deck.cards + player.deck.discards)) == whole

    monkeypatch.setattr(Player, "__init__", recorded)
    monkeypatch.setattr(Player, "discard_phase", counted)
    long_game = replace(game, values={**game.values, "goal": 30})  # So that the deck runs out.
    for seed in range(3):
        seats.clear()
        [winner] = play(cardgen.Table(long_game, players, seed=seed, bots=bot)).winners
        assert [seat.seat for seat in seats if seat.tokens >= 30] == [winner]
