"""Princess Bride's script, held against its rulebook with stacked decks and fixed dice."""

import json
import runpy
import shutil
from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

import cardgen
from cardgen.files.shipped import GAMES
from tests.support.pdfs import page_texts

FOLDER = GAMES / "princess-bride"
script = SimpleNamespace(**runpy.run_path(str(FOLDER / "play.py")))
HIGH, LOW, SEVEN = [6, 6], [1, 1], [3, 4]
CAUGHT = HIGH + LOW
WITS, STRENGTH, SWORD = [1], [3], [5]
IDLE = ["Fog", "Storm", "Night"]  # Westley draws these, and can't use them while he chases.


@cache
def game():
    return cardgen.load(FOLDER)


class Scene:
    """A game with chosen hands and Characters. "Guards + Drunk" is one with an attachment."""

    def __init__(self, w=(), h=(), w_has=(), h_has=(), dice=(), top=IDLE, gone=(), of=None):
        self.table = cardgen.Table(of or game(), stacked={"main": top}, dice=dice)
        self.quest = script.Quest(self.table)
        self.h, self.w = self.quest.players
        self.quest.active = self.w
        self.quest.deck.discard([*map(self.take, gone)])
        for player, hand, characters in (self.w, w, w_has), (self.h, h, h_has):
            player.hand += map(self.take, hand)
            for name, *attached in (each.split(" + ") for each in characters):
                if name != player.characters[0].card.name:
                    player.characters.append(script.Character(self.take(name)))
                self.character(name).attached += map(self.take, attached)

    def take(self, name):
        cards = self.quest.deck.cards
        return cards.pop(names(cards).index(name))

    def character(self, name):
        return next(c for c in self.h.characters + self.w.characters if c.card.name == name)

    def turn(self, player):
        """Play a turn. Gives None, or who won and how."""
        try:
            self.quest.take_turn(player)
        except script.GameOver as over:
            return str(over.winner), over.reason
        return None

    def play(self, player, name):
        self.quest.active = player
        card = player.hand[names(player.hand).index(name)]
        assert self.quest.can_play(player, card)
        self.quest.play_card(player, card)
        return self

    def playable(self, player, moment):
        held = self.quest.in_hand(player, moment)
        return names(card for card in held if self.quest.can_play(player, card))

    def fight(self, kind, attacker="Westley", defender="Prince Humperdinck"):
        """Stop at the moment when the fighters are chosen."""
        is_obstacle = defender in names(self.quest.deck.cards)
        fighter = script.Character(self.take(defender)) if is_obstacle else self.character(defender)
        self.w.roll = script.Roll(kind, self.character(attacker))
        self.h.roll = script.Roll(kind, fighter)
        return self

    def lines(self, word):
        return [line.strip() for line in self.table.transcript if word in line]

    def used(self):
        return [line.split(" uses ")[1] for line in self.lines(" uses ")[2:]]

    def totals(self):
        words = (line.replace(",", "").split() for line in self.lines(" totals "))
        return [(int(each[2]), int(each[-1])) for each in words]

    @property
    def discards(self):
        return names(self.quest.deck.discards)


def names(cards):
    return [card.name for card in cards]


def westleys_turn(**given):
    scene = Scene(**given)
    scene.result = scene.turn(scene.w)
    return scene


def test_set_up():
    scene = Scene()
    scene.quest.deal()
    assert names(scene.h.in_play() + scene.w.in_play()) == ["Prince Humperdinck", "Westley"]
    assert [len(scene.h.hand), len(scene.w.hand), len(scene.quest.deck.cards)] == [7, 7, 129]
    assert scene.quest.keeper is scene.h is scene.quest.players[0]


def test_the_books_example_turn():
    scene = westleys_turn(
        w=["Inigo the Spaniard", "Six Fingered Blade", "4 White Horses", "Prepare to Die"],
        h=["Fog"],
        h_has=["Count Rugen"],
        top=["Jump", "Storm", "Night", "Florinese Dagger"],  # He draws the Dagger, and plays it.
        dice=[4, 4, 3, 3, 5, 2, 3, 3, 4],
    )
    assert scene.totals() == [(12, 10), (12, 11)]
    assert (scene.quest.keeper, scene.w.counters) == (scene.w, 1)
    assert "Count Rugen" in scene.discards


def test_the_keeper_draws_and_plays_events_but_neither_recruits_nor_chases():
    scene = Scene(h=["Guards", "Cunning", "Drunk", "Taunting"], w=["Jump"])
    scene.turn(scene.h)
    assert names(scene.h.hand) == ["Guards", "Cunning", "Drunk", *IDLE]
    assert (scene.used(), scene.lines("rolls")) == (["Taunting"], [])


def test_the_fourth_own_turn_with_buttercup_wins():
    scene = Scene(top=[*IDLE, "Climb", "Armada", "Cut Rope", "Jump", "Siege", "Pirates"])
    assert [scene.turn(scene.h) for _ in range(3)] == [None] * 3
    assert scene.turn(scene.h) == ("Humperdinck", "Buttercup was kept long enough")


@pytest.mark.parametrize(("dice", "counters"), [(HIGH + LOW, (1, 0)), (LOW + HIGH, (0, 3))])
def test_only_losing_buttercup_costs_the_counters(dice, counters):
    scene = Scene(w_has=["Miracle Max"], h_has=["Guards"], dice=CAUGHT + WITS + dice)
    scene.h.counters = 3
    assert scene.turn(scene.w) is None
    assert (scene.w.counters, scene.h.counters) == counters


@pytest.mark.parametrize(("dice", "winner"), [(HIGH + LOW, "Westley"), (LOW + HIGH, "Humperdinck")])
def test_a_main_characters_fall_ends_the_game(dice, winner):
    assert westleys_turn(dice=CAUGHT + WITS + dice).result == (winner, "a Main Character fell")


def test_the_last_card_ends_the_game_even_in_a_chase():
    scene = Scene(w=["Long Journey"])
    del scene.quest.deck.cards[4:]
    assert scene.turn(scene.w) == ("Humperdinck", "the deck ran out")
    assert (scene.used(), scene.lines("rolls")) == (["Long Journey"], [])


@pytest.mark.parametrize(("has", "limit"), [([], 7), (["Prince Humperdinck + Revenge"], 8)])
def test_the_hand_limit_and_a_card_that_raises_it(has, limit):
    hand = ["Jump", "Siege", "Climb", "Armada", "Cut Rope", "Threats"]
    scene = Scene(h=hand, h_has=has)
    scene.turn(scene.h)
    assert len(scene.h.hand) == limit
    assert set(scene.discards) <= {"Jump", "Siege"}  # Westley's cards go first.


def test_recruiting_attaches_to_the_right_humans_and_leaves_the_rivals_cards():
    hand = ["ROUS", "Miracle Max", "Guards", "Tireless", "Dread Pirate Roberts", "Revenge", "Drunk"]
    scene = westleys_turn(w=hand, h_has=["King Bats"], dice=LOW + HIGH)
    assert sorted(names(scene.character("Westley").attached)) == ["Dread Pirate Roberts", "Revenge"]
    assert names(scene.character("Miracle Max").attached) == ["Tireless"]
    assert scene.lines("Drunk is") == ["Drunk is attached to Prince Humperdinck"]
    assert names(scene.w.hand) == ["Guards", *IDLE]


def test_a_chase_counts_everyone_and_a_tie_fails():
    scene = westleys_turn(
        w=["Well Known", "Quick Wit"],
        h=["Cut Rope", "Armada"],
        w_has=["Westley + Dread Pirate Roberts"],
        h_has=["Count Rugen + Equestrian Skill + Drunk + Humiliation", "King Lotharon"],
        dice=SEVEN + SEVEN,
    )
    assert scene.used() == ["Well Known", "Cut Rope"]
    assert scene.totals() == [(7 + 1 + 2, 7 + 1 + 1 - 1 - 1 + 1 + 2)]
    assert scene.lines("fight") == []


def test_players_take_turns_and_a_pass_is_not_final():
    scene = westleys_turn(w=["Climb", "Break Down Door"], h=["Cut Rope"], dice=LOW + HIGH)
    assert scene.used() == ["Break Down Door", "Cut Rope", "Climb"]
    scene = westleys_turn(h=["Cut Rope", "Climb", "Full Sail"], dice=LOW + HIGH)
    assert scene.totals() == [(2, 12 + 3 * 2)]
    scene = westleys_turn(
        h=["Prepare to Die"], top=[*IDLE, "Capo Ferro"], dice=CAUGHT + SWORD + SEVEN + SEVEN
    )
    assert scene.totals()[1] == (7 + 1 + 2, 7 + 4)  # Westley passed, then drew a card to play.


@pytest.mark.parametrize("card", ["Imprisoned", "Great Absence"])
def test_a_chase_is_stopped_before_any_card_is_spent(card):
    scene = westleys_turn(w=["Climb", "Festivals"], h=[card])
    assert (scene.used(), scene.lines("rolls")) == ([card], [])


def test_one_card_is_enough_to_stop_humperdinck():
    scene = Scene(w=["Festivals", "Zoo of Death"])
    scene.quest.keeper = scene.w
    scene.turn(scene.h)
    assert (len(scene.used()), scene.lines("rolls")) == (1, [])


@pytest.mark.parametrize(
    ("die", "kind"), list(enumerate(["wits"] * 2 + ["strength"] * 2 + ["sword"] * 2, 1))
)
def test_the_type_die(die, kind):
    assert westleys_turn(dice=[*CAUGHT, die]).quest.fight_type == kind


def test_the_first_card_to_set_the_type_stands_and_no_die_is_rolled():
    scene = westleys_turn(w=["Duel"], h=["Strength Contest"], dice=CAUGHT)
    assert (scene.quest.fight_type, scene.used(), scene.lines("1d6")) == ("sword", ["Duel"], [])


def test_a_fight_counts_the_fighter_alone_and_the_loser_goes_with_its_attachments():
    scene = westleys_turn(
        w=["Capo Ferro", "Big Rock", "Find Weakness"],
        w_has=["Westley + Dread Pirate Roberts", "Inigo the Spaniard + Man of Action"],
        h_has=["Prince Humperdinck + Humiliation", "Guards + Master Swordsman + Drunk"],
        dice=CAUGHT + SWORD + SEVEN + SEVEN,
    )
    assert scene.totals()[1] == (7 + 2 + 1 + 2 + 1, 7 + 1 + 1 - 1)
    assert scene.discards[-3:] == ["Guards", "Master Swordsman", "Drunk"]


@pytest.mark.parametrize(("coin", "winner"), [(1, "Westley"), (2, "Humperdinck")])
def test_a_coin_settles_a_tied_fight(coin, winner):
    assert westleys_turn(dice=[*CAUGHT, *WITS, 3, 3, *SEVEN, coin]).result[0] == winner


def test_an_animal_defends_but_never_attacks():
    scene = westleys_turn(w_has=["ROUS"], h_has=["King Bats"], dice=CAUGHT + STRENGTH)
    assert scene.lines("sends") == ["Westley sends Westley", "Humperdinck sends King Bats"]


@pytest.mark.parametrize(
    ("die", "fighter", "total"),
    [(WITS, "Fire Swamp", 12), (STRENGTH, "Fire Swamp", 13), (SWORD, "Prince Humperdinck", 12)],
)
def test_an_obstacle_defends_except_against_a_sword_and_goes_though_it_wins(die, fighter, total):
    scene = westleys_turn(
        w=["Snow Sand"], h=["Fire Swamp"], w_has=["Miracle Max"], dice=CAUGHT + die + LOW + HIGH
    )
    assert scene.lines("sends") == ["Westley sends Miracle Max", f"Humperdinck sends {fighter}"]
    assert scene.totals()[1] == (2, total)
    assert scene.discards == ["Fire Swamp"] * (die != SWORD) + ["Miracle Max"]


@pytest.mark.parametrize(
    ("defender", "westley", "humperdinck"),
    [
        ("Guards", [], ["Trap", "Big Rock", "Surprise", "Fear", "Disaster", "Fate"]),
        ("ROUS", ["Know Beasts"], ["Blood Frenzy"]),
        ("Snow Sand", ["Rope or Vines"], ["Perilous"]),
    ],
)
def test_what_each_kind_of_defender_allows(defender, westley, humperdinck):
    h = ["Trap", "Big Rock", "Surprise", "Fear", "Disaster", "Blood Frenzy", "Perilous", "Fate"]
    w = ["Know Beasts", "Rope or Vines", "Prepare to Die", "Long Journey", "Assassin"]
    scene = Scene(w=w, h=h, h_has=["Guards", "ROUS"]).fight("strength", defender=defender)
    assert scene.playable(scene.w, script.BEFORE_DICE) == westley
    moments = script.BEFORE_DICE, script.AFTER_DICE
    assert [name for moment in moments for name in scene.playable(scene.h, moment)] == humperdinck


@pytest.mark.parametrize(
    ("card", "defender", "totals"),
    [
        ("Trap", "Guards", (0, 2)),
        ("Brilliant Plan", "Guards", (2, 0)),
        ("Disaster", "Guards", (0, -3)),
        ("Courage", "Guards", (1, 0)),
        ("Know Beasts", "ROUS", (3, 1)),
        ("Blood Frenzy", "ROUS", (0, 3)),
        ("Rope or Vines", "Snow Sand", (3, 1)),
        ("Perilous", "Snow Sand", (0, 3)),
        ("Fear", "Fezzik the Giant", (0, 1)),  # He keeps his Modifier's bonus.
    ],
)
def test_whose_roll_a_card_changes(card, defender, totals):
    scene = Scene(w=[card], h_has=["Guards", "ROUS", "Fezzik the Giant + Tireless"])
    scene.fight("strength", defender=defender).play(scene.w, card)
    assert (scene.quest.total(scene.w), scene.quest.total(scene.h)) == totals


def test_panic_bars_fight_cards_but_no_event_and_only_for_the_opponent():
    h = ["Big Rock", "Fear", "Surprise", "Holocaust Cloak", "Disaster"]
    scene = Scene(w=["Panic", "Squeeze"], h=h).fight("strength")
    scene.play(scene.w, "Panic")
    assert scene.playable(scene.h, script.BEFORE_DICE) == h[2:]
    assert scene.playable(scene.w, script.BEFORE_DICE) == ["Squeeze"]


@pytest.mark.parametrize(
    ("dice", "totals"), [([*LOW, 3, 3, 2, 2], (4 + 2, 6)), ([*SEVEN, *HIGH, 5, 5], (7 + 2, 10))]
)
def test_fate_rerolls_either_players_dice_and_bonuses_stay(dice, totals):
    assert westleys_turn(w=["Fate", "Climb"], dice=dice).totals() == [totals]


def test_fate_rerolls_the_type_die():
    scene = Scene(w=["Fate"], dice=WITS + SWORD)
    scene.quest.roll_type_die()
    assert scene.play(scene.w, "Fate").quest.fight_type == "sword"


@pytest.mark.parametrize(
    ("card", "hands", "discarded"),
    [
        ("Coincidence", (4, 2), 0),
        ("True Love", (5, 2), 0),
        ("Good Sportsmanship", (5, 5), 0),
        ("Fork in the Road", (1, 2), 3),
        ("Desperation", (3, 2), 2),
        ("Impasse", (0, 0), 4),
        ("Taunting", (2, 0), 2),
        ("Spoil his Plans", (2, 0), 2),  # As many as there are.
        ("Life isn’t Fair", (4, 0), 0),
        ("Tragic Flaw", (3, 1), 0),
        ("Destiny", (3, 2), 0),
        ("Mind Reading", (2, 2), 0),
    ],
)
def test_events_that_change_hands(card, hands, discarded):
    scene = Scene(w=[card, "Jump", "Siege"], h=["Armada", "Choke Hold"])
    scene.play(scene.w, card)
    assert (len(scene.w.hand), len(scene.h.hand)) == hands
    assert (scene.discards[0], len(scene.discards[1:])) == (card, discarded)
    if card == "Tragic Flaw":
        assert names(scene.h.hand) == ["Armada"]
    if card == "Good Sportsmanship":
        assert names(scene.w.hand)[2:] == IDLE


def test_looking_keeps_the_decks_order_and_searching_shuffles():
    scene = Scene(w=["Oracle", "Destiny"])
    before = list(scene.quest.deck.cards)
    assert scene.play(scene.w, "Oracle").quest.deck.cards == before
    assert scene.lines("sees") == [f"Westley sees {before[:10]}"]
    scene.play(scene.w, "Destiny")
    before.remove(*scene.w.hand)
    assert scene.quest.deck.cards != before and set(scene.quest.deck.cards) == set(before)


def test_a_card_needs_its_condition_and_something_to_pick():
    picks = ["Friendship", "Wounded", "Thieves Quarter", "Theatrics", "Fatigue"]
    scene = Scene(w=[*picks, "Nursed Back to Health", "True Love", "As You Wish"], gone=["Guards"])
    assert scene.playable(scene.w, script.OWN_TURN) == ["True Love"]
    scene.quest.keeper = scene.w
    scene.h.characters.append(script.Character(scene.take("Count Rugen"), [scene.take("Cunning")]))
    assert scene.playable(scene.w, script.OWN_TURN) == [*picks[2:], "As You Wish"]


@pytest.mark.parametrize(
    ("card", "joins", "leaves", "discarded"),
    [
        ("Friendship", ["Fezzik the Giant", "Tireless"], ["Fezzik the Giant", "Tireless"], []),
        ("Wounded", ["ROUS"], [], []),
        ("Thieves Quarter", [], ["Fezzik the Giant", "Tireless"], ["Tireless"]),
        ("Theatrics", [], ["Guards"], ["Guards"]),  # Humperdinck gives up his weakest.
        ("Fatigue", [], ["Tireless"], ["Tireless"]),
    ],
)
def test_events_that_move_characters(card, joins, leaves, discarded):
    scene = Scene(w=[card], h_has=["Fezzik the Giant + Tireless", "Guards"], gone=["ROUS"])
    before = names(scene.h.in_play())
    scene.play(scene.w, card)
    assert names(scene.w.in_play())[1:] == joins
    assert names(scene.h.in_play()) == [name for name in before if name not in leaves]
    assert scene.discards[scene.discards.index(card) + 1 :] == discarded
    assert names(scene.h.hand) == ["Fezzik the Giant"] * (card == "Thieves Quarter")


@pytest.mark.parametrize("card", ["Fatigue", "Long Painful Recovery"])
def test_an_event_cures_an_ailment(card):
    scene = Scene(w=[card], w_has=["Westley + Drunk + Cunning"])
    assert scene.play(scene.w, card).discards == [card, "Drunk"]


def test_miracle_max_cures_one_ailment_in_each_of_his_sides_end_phases():
    scene = Scene(w_has=["Westley + Drunk + Tortured", "Miracle Max"])
    for player, cured in (scene.h, 0), (scene.w, 1), (scene.w, 2):
        scene.quest.end_phase(player)
        assert len(scene.discards) == cured


def test_kidnapping_follows_recruiting_and_needs_no_chase():
    scene = Scene(h=["Kidnapping", "Guards"])
    scene.quest.keeper, scene.w.counters = scene.w, 3
    scene.turn(scene.h)
    assert (scene.used(), scene.lines("rolls")) == (["Guards", "Kidnapping"], [])
    assert (scene.h.counters, scene.w.counters) == (1, 0)


@pytest.mark.parametrize("kept", [True, False])
def test_a_delayed_win_is_checked_once_as_the_next_turn_ends(kept):
    top = [*IDLE, "Jump", "Siege", "Pirates"]
    scene = Scene(h=["Wedding Date"], top=top, dice=LOW + HIGH)
    assert scene.turn(scene.h) is None and scene.discards == []
    scene.quest.keeper = scene.h if kept else scene.w
    assert scene.turn(scene.h) == (("Humperdinck", "a face-up card won it") if kept else None)
    assert scene.discards == ([] if kept else ["Wedding Date"])


@pytest.fixture
def edited(here):
    """The game with more cards, one more effect, and any other text replaced."""

    def edited(cards, *changes):
        path = shutil.copytree(FOLDER, here / "edited") / "game.yaml"
        text = path.read_text("utf-8").replace("\neffects:\n", "\neffects:\n  fly: {text: Fly.}\n")
        lines = "".join(f"      - {{side: both, {card}}}\n" for card in cards)
        for old, new in ("      # Ailments\n", lines), *changes:
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return cardgen.load(path)

    return edited


def test_new_cards_of_known_effects_and_new_values_need_no_code(edited):
    albino = "[draw: {cards: 1}, bonus: {add: -2, to: escape, whose: opponent}]"
    ambush = "[bonus: {add: 1, to: chase}, bonus: {add: 4, to: wits}, discard: {cards: 1}]"
    of = edited(
        [
            f"name: Albino, type: character, species: human, effects: {albino}",
            f"name: Ambush, type: event, effects: {ambush}",
            "name: Toll, type: event, effects: {no-chase: {who: humperdinck}}",
        ],
        *[("dice: 2", "dice: 1"), ("draw: 3", "draw: 2"), ("wits_to: 2", "wits_to: 3")],
        *[("turns: 4", "turns: 1"), ("keep: 7", "keep: 1")],
    )
    scene = westleys_turn(
        w=["Albino", "Ambush"], h=["Jump"], h_has=["Guards"], dice=[3, 4, 3, 6, 1], of=of
    )
    assert scene.lines("draws") == ["Westley draws [Fog, Storm]", "Westley draws [Night]"]
    assert (scene.totals(), scene.quest.fight_type) == ([(3 + 1, 4 - 2), (6, 1)], "wits")
    assert (scene.h.hand, len(scene.w.hand)) == ([], 1)
    assert scene.result == ("Westley", "Buttercup was kept long enough")
    assert westleys_turn(h=["Toll"], dice=[1, 6], of=of).totals() == [(1, 6)]  # Westley is free.


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("type: event, effects: fly", 'Odd has the unknown effect "fly"'),
        ("type: modifier, effects: reroll", 'Recruit Phase, when "reroll" has no meaning'),
        ("type: event, effects: {hand-limit: {add: 1}}", '"hand-limit" has no meaning'),
        ("type: event, text: Win.", "Odd has no effects"),
    ],
)
def test_a_card_that_cant_be_played_is_an_error_before_it_is_drawn(edited, card, words):
    with pytest.raises(ValueError, match=words):
        script.Quest(cardgen.Table(edited([f"name: Odd, {card}"])))


@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_no_card_is_ever_lost_or_doubled_or_played_by_the_wrong_side(bot):
    whole = Counter(names(game().decks["main"].cards))

    class Counted(script.Quest):
        def count(self):
            cards = self.deck.cards + self.deck.discards
            for player in self.players:
                cards += player.hand + player.in_play() + [card for card, _ in player.face_up]
                assert all(player.may_use(each.card) for each in player.characters)
            assert Counter(names(cards)) == whole

        def play_card(self, player, card):
            assert card.fields["side"] in ("both", player.side)
            super().play_card(player, card)
            self.count()

    for seed in range(30):
        quest = Counted(cardgen.Table(game(), seed=seed, bots=bot))
        quest.deal()
        with pytest.raises(script.GameOver):
            for player in quest.players * 50:
                quest.take_turn(player)
                quest.count()
        quest.count()


def saved():
    [written] = json.loads((FOLDER / "playtest.json").read_text("utf-8"))["runs"]
    return written


def test_the_saved_figures_come_again_in_other_games():
    [again], before = cardgen.playtest(FOLDER, games=500, seed=2).runs, saved()
    assert again.unfinished == before["unfinished"] == 0
    assert before["wins"][0]["share"] == pytest.approx(
        again.wins[0].share, abs=again.wins[0].margin
    )
    assert before["turns"]["mean"] == pytest.approx(again.turns.mean, abs=again.turns.margin)
    for reason, share in again.endings.items():
        assert before["endings"][reason] == pytest.approx(share, abs=again.margin_of(share))
    assert [c["name"] for c in before["cards"] if c["deck"] == "main" and not c["used"]] == []


def test_the_book_quotes_the_saved_figures_and_names_the_cards_that_escape_panic(run):
    run("build", FOLDER, "--only", "rulebook")
    text = " ".join(" ".join(page_texts("output/princess-bride/rulebook.pdf")).split())
    assert f"Humperdinck won {saved()['wins'][0]['share']:.0%}" in text
    assert "escape it: Courage, Disaster, Fate, Holocaust Cloak, Know Beasts, Rope or" in text
