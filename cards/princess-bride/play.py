"""Quest for the Princess Bride, for `cardgen playtest princess-bride`.

It has four parts: what is on the table, the rules (`Quest`, in the rulebook's order), the cards'
effects (a function each), and what bots like. It names no card, so a new card in game.yaml is
played at once. A new effect needs a function, marked with `@effect`.

A sensible bot always chases, plays each card that helps it now, and sends its Main Character to
fight only when it has nobody else. It has no memory, so learns nothing by looking at cards.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from cardgen import Card

SIDES = ("humperdinck", "westley")  # In the order of the seats.
FIGHTS = ("wits", "strength", "sword")

# The moments at which a card can be played.
OWN_TURN = "on your own turn"
RECRUITING = "in your Recruit Phase"
CHASE_STARTS = "as a Chase starts"
BEFORE_TYPE_DIE = "before the type die"
DEFENDING = "as your fighter"
BEFORE_DICE = "before the dice"
AFTER_DICE = "after a roll"


def play(table):
    quest = Quest(table)
    try:
        quest.deal()
        while True:
            for player in quest.players:
                quest.take_turn(player)
    except GameOver as over:
        return table.end(over.winner.seat, over.reason)


# ---- What is on the table ------------------------------------------------------------------------


@dataclass(eq=False)
class Character:
    """A Character in play, or an Obstacle while it fights."""

    card: Card
    attached: list[Card] = field(default_factory=list)

    @property
    def is_main(self):
        return "main-character" in self.card.types

    @property
    def nature(self):
        """One of human, animal and obstacle."""
        return "obstacle" if "obstacle" in self.card.types else self.card.fields["species"]


@dataclass
class Roll:
    """One player's part in a Chase or a fight."""

    kind: str  # chase, escape, or one of FIGHTS.
    fighter: Character | None = None
    dice: int = 0
    added: int = 0  # By the cards played on it.
    own_bonus_counts: bool = True
    may_play_fight_cards: bool = True

    def add(self, bonus):
        self.added += bonus

    def cancel_own_bonus(self):
        self.own_bonus_counts = False

    def bar_fight_cards(self):
        self.may_play_fight_cards = False


@dataclass(eq=False)
class Player:
    seat: int
    side: str
    characters: list[Character]  # The Main Character is first.
    hand: list[Card] = field(default_factory=list)
    face_up: list[tuple[Card, int]] = field(default_factory=list)  # Delayed wins, and their turns.
    counters: int = 0
    roll: Roll | None = None
    rival: "Player" = field(init=False, repr=False)

    def __str__(self):
        return self.side.capitalize()

    @property
    def fighter(self):
        return self.roll.fighter if self.roll else None

    def may_use(self, card):
        return card.fields["side"] in ("both", self.side)

    def humans(self):
        return [each for each in self.characters if each.nature == "human"]

    def others(self):
        """The Characters that a card can take away: not the Main Character, nor one fighting."""
        return [each for each in self.characters[1:] if each is not self.fighter]

    def in_play(self):
        return [card for each in self.characters for card in (each.card, *each.attached)]

    def counted(self):
        """The cards in play whose bonuses count: all in a Chase, and the fighter's in a fight."""
        if not self.fighter:
            return self.in_play()
        own = [self.fighter.card] if self.roll.own_bonus_counts else []
        return own + self.fighter.attached


class GameOver(Exception):
    """Raised from wherever the game ends, even in the middle of a card."""

    def __init__(self, winner, reason):
        self.winner, self.reason = winner, reason


# ---- The rules -----------------------------------------------------------------------------------


class Quest:
    def __init__(self, table):
        self.table, self.values, self.deck = table, table.values, table.deck("main")
        check_cards(table.game.decks["main"].cards)
        self.players = [self.sit_down(seat, side) for seat, side in enumerate(SIDES)]
        first, second = self.players
        first.rival, second.rival = second, first
        self.active = self.keeper = first  # The keeper controls Buttercup.
        self.chasing = False
        self.fight_type = None
        self.named = None  # Whom the card being played has named as "a player of your choice".

    def sit_down(self, seat, side):
        mains = (card for card in self.deck.cards if "main-character" in card.types)
        [main] = (card for card in mains if card.fields["side"] == side)
        self.deck.cards.remove(main)
        self.table.use(seat, main)
        return Player(seat, side, [Character(main)])

    def deal(self):
        for player in self.players:
            self.draw(player, self.values["keep"])

    def take_turn(self, player):
        self.table.turn(player.seat)
        self.active = player
        self.draw(player, self.values["draw"])
        while player is not self.keeper and self.offer(player, RECRUITING, OWN_TURN):
            pass
        if player is not self.keeper and self.chase(player):
            self.contest(player)
        while self.offer(player, OWN_TURN):
            pass
        self.end_phase(player)

    def chase(self, player):
        """The Chase Phase. True if the player catches up."""
        self.chasing = self.choose(player, [True, False], prefer=bool)
        if self.chasing:
            self.table.log(f"{player} gives chase")
            self.offer_both(CHASE_STARTS)
        if not self.chasing:
            return False
        player.roll, player.rival.roll = Roll("chase"), Roll("escape")
        lead = self.roll_off()
        player.roll = player.rival.roll = None
        return lead > 0

    def stop_chase(self):
        self.chasing = False
        self.table.log("The Chase is stopped")

    def contest(self, player):
        self.fight_type = None
        self.offer_both(BEFORE_TYPE_DIE)
        if not self.fight_type:
            self.roll_type_die()
            self.offer_both(AFTER_DICE)

        self.send_fighter(player, player.humans())
        defender = player.rival
        obstacles = [] if self.fight_type == "sword" else self.in_hand(defender, DEFENDING)
        self.send_fighter(defender, defender.characters + [Character(card) for card in obstacles])

        lead = self.roll_off()
        if lead == 0:
            self.table.log("The coin settles the tie")
            lead = 1 if self.table.roll(sides=2) == 1 else -1
        winner = player if lead > 0 else defender
        beaten = winner.rival.fighter
        player.roll = defender.roll = None
        self.give_buttercup(winner)
        if beaten.is_main:
            raise GameOver(winner, "a Main Character fell")
        if beaten.nature != "obstacle":
            self.remove(winner.rival, beaten, to=self.deck.discards)

    def roll_type_die(self):
        die, values = self.table.roll(), self.values
        self.settle_type(FIGHTS[(die > values["wits_to"]) + (die > values["strength_to"])])

    def settle_type(self, kind):
        self.fight_type = kind
        self.table.log(f"It is a {kind.capitalize()} fight")

    def send_fighter(self, player, fighters):
        fighter = self.choose(player, fighters, lambda f: worth_as_fighter(f, self.fight_type))
        player.roll = Roll(self.fight_type, fighter)
        self.table.log(f"{player} sends {fighter.card}")
        if fighter.nature == "obstacle":
            self.play_card(player, fighter.card)  # Which discards it, since it goes win or lose.

    def roll_off(self):
        """Play cards, and roll. Gives the active player's total less the other's."""
        self.offer_both(BEFORE_DICE)
        first, second = self.active, self.active.rival
        self.roll_dice(first)
        self.roll_dice(second)
        self.offer_both(AFTER_DICE)
        ours, theirs = self.total(first), self.total(second)
        self.table.log(f"{first} totals {ours}, and {second} {theirs}")
        return ours - theirs

    def roll_dice(self, player):
        player.roll.dice = self.table.roll(self.values["dice"])

    def total(self, player):
        total = player.roll.dice + player.roll.added
        for owner in self.players:
            for each in (params for card in owner.counted() for params in having(card, "bonus")):
                if player in self.changed_by(owner, each["to"], each["whose"], each.get("against")):
                    total += each["add"]
        return total

    def changed_by(self, owner, to, whose, against):
        """The players whose present roll is changed by a bonus on the owner's card."""
        meant = {
            "yours": [owner],
            "opponent": [owner.rival],
            "active": [self.active],
            "non-active": [self.active.rival],
            "animal": [p for p in self.players if fights_with(p, "animal")],
            "obstacle": [p for p in self.players if fights_with(p, "obstacle")],
        }[whose]
        suited = [player for player in meant if suits(to, player.roll.kind)]
        return [player for player in suited if not against or fights_with(player.rival, against)]

    def end_phase(self, player):
        for card in player.in_play():
            if having(card, "cure-each-turn"):
                self.pick(player, [NOTHING, *cure(self, player)])
        extra = sum(p["add"] for card in player.in_play() for p in having(card, "hand-limit"))
        self.discard_by_choice(player, len(player.hand) - self.values["keep"] - extra)

        if player is self.keeper:
            player.counters += 1
            self.table.log(f"{player} takes Turn Counter {player.counters}")
            if player.counters >= self.values["turns"]:
                raise GameOver(player, "Buttercup was kept long enough")
        for card, turn in list(player.face_up):
            if turn < self.table.turns:
                if player is self.keeper:
                    raise GameOver(player, "a face-up card won it")
                player.face_up.remove((card, turn))
                self.deck.discard(card)

    # Playing a card

    def offer_both(self, moment):
        """The players take turns to play a card, active player first, until both pass in a row."""
        player, passes = self.active, 0
        while passes < len(self.players):
            passes = 0 if self.offer(player, moment) else passes + 1
            player = player.rival

    def offer(self, player, *moments):
        """Let a player play one card, or pass. True if they played."""
        cards = [card for card in self.in_hand(player, *moments) if self.can_play(player, card)]
        if not cards:
            return False
        card = self.choose(player, [None, *cards], lambda card: worth_playing(self, player, card))
        if card:
            self.play_card(player, card)
        return card is not None

    def in_hand(self, player, *moments):
        return [card for card in player.hand if moment_of(card) in moments and player.may_use(card)]

    def can_play(self, player, card):
        """Whether a card whose moment has come is allowed, and has something to do."""
        if moment_of(card) == RECRUITING:
            return True
        if player.roll and ("travel" if player.fighter else "fight") in card.types:
            return False
        if player.fighter:
            if "fight" in card.types and not player.roll.may_play_fight_cards:
                return False
            meant_for = [params["whose"] for params in having(card, "bonus")]
            if player.fighter.nature not in ("human", *meant_for):
                return False
        # A card that adds a bonus and draws can't be played for the draw alone.
        needed = [each for each in card.effects if EFFECTS[each.id].moment] or card.effects
        return any(self.ways(player, each) for each in needed)

    def play_card(self, player, card):
        self.table.use(player.seat, card)
        player.hand.remove(card)
        if "character" in card.types:
            player.characters.append(Character(card))
        elif "modifier" in card.types:
            self.attach(player, card, player)
        elif "ailment" in card.types:
            self.attach(player, card, player.rival)
        elif having(card, "delayed-win"):
            player.face_up.append((card, self.table.turns))
        else:
            self.deck.discard(card)
        for each in effects_when_played(card):
            self.pick(player, self.ways(player, each) or [NOTHING])
        self.named = None

    def ways(self, player, effect):
        return list(EFFECTS[effect.id].ways(self, player, **effect.params))

    def pick(self, player, ways):
        way = self.choose(player, ways, prefer=lambda way: way.worth)
        way.action(*way.arguments)

    def choose(self, player, options, prefer):
        return self.table.choose(player.seat, options, prefer)

    # Moving cards, and Buttercup

    def draw(self, player, count):
        self.take_from_deck(player, self.deck.cards[:count])

    def take_from_deck(self, player, cards):
        move(cards, self.deck.cards, player.hand)
        self.table.log(f"{player} draws {cards}")
        if not self.deck.cards:
            raise GameOver(self.keeper, "the deck ran out")

    def discard(self, player, cards):
        if cards:
            self.table.log(f"{player} discards {cards}")
            move(cards, player.hand, self.deck.discards)

    def discard_by_choice(self, player, count):
        for _ in range(min(count, len(player.hand))):
            card = self.choose(player, player.hand, lambda card: -worth_holding(player, card))
            self.discard(player, [card])

    def at_random(self, player, count):
        return self.table.random.sample(player.hand, min(count, len(player.hand)))

    def attach(self, player, card, owner):
        humans = owner.characters[:1] if having(card, "main-only") else owner.humans()
        human = self.choose(player, humans, lambda human: worth_attaching(card, human))
        human.attached.append(card)
        self.table.log(f"{card} is attached to {human.card}")

    def detach(self, character, card):
        move([card], character.attached, self.deck.discards)
        self.table.log(f"{character.card} loses {card}")

    def remove(self, owner, character, to):
        """Take a Character out of play, to a hand or the discards."""
        owner.characters.remove(character)
        to.append(character.card)
        self.deck.discard(character.attached)
        self.table.log(f"{character.card} leaves play")

    def give_buttercup(self, player):
        self.table.log(f"{player} {'keeps' if player is self.keeper else 'takes'} Buttercup")
        self.keeper, player.rival.counters = player, 0


def move(cards, source, destination):
    for card in list(cards):
        source.remove(card)
        destination.append(card)


def having(card, id):
    """The parameters of each of a card's effects with that id."""
    return [each.params for each in card.effects if each.id == id]


def suits(to, kind):
    """Whether a bonus `to` these rolls counts in a roll of that kind."""
    return kind in to or "all" in to or ("fight" in to and kind in FIGHTS)


def fights_with(player, nature):
    return player.fighter is not None and player.fighter.nature == nature


# ---- The effects ---------------------------------------------------------------------------------
#
# Each function takes its effect's parameters from game.yaml, and yields the ways in which the
# player could carry it out now. It changes nothing until a way is picked.


class Way:
    """One way to carry out an effect: its worth to a sensible bot, and the call that does it."""

    def __init__(self, worth, action, *arguments):
        self.worth, self.action, self.arguments = worth, action, arguments


class Rule(NamedTuple):
    ways: Callable
    moment: str | None  # When its card must be played, if it decides that.


NOTHING = Way(0, lambda: None)
EFFECTS = {}
# These work for as long as their card is in play. `Quest` looks for them where they apply.
LASTING = {"bonus", "cure-each-turn", "hand-limit", "main-only"}


def effect(id, moment=None):
    def register(ways):
        EFFECTS[id] = Rule(ways, moment)
        return ways

    return register


@effect("bonus", BEFORE_DICE)
def bonus(quest, player, add, to, whose, against=None):
    for roller in quest.changed_by(player, to, whose, against):
        yield Way(add * favour(player, roller), roller.roll.add, add)


@effect("cancel-bonus", BEFORE_DICE)
def cancel_bonus(quest, player):
    for owner in quest.players:
        if owner.fighter and owner.fighter.nature != "obstacle":
            lost = printed_bonus([owner.fighter.card], owner.roll.kind)
            yield Way(-lost * favour(player, owner), owner.roll.cancel_own_bonus)


@effect("no-fight-cards", BEFORE_DICE)
def no_fight_cards(quest, player):
    if player.fighter:
        worth = 5 if fights_with(player.rival, "human") else 0  # Best played before any bonus.
        yield Way(worth, player.rival.roll.bar_fight_cards)


@effect("no-chase", CHASE_STARTS)
def no_chase(quest, player, who):
    if quest.chasing and player is not quest.active and who in ("opponent", quest.active.side):
        yield Way(1, quest.stop_chase)


@effect("set-fight", BEFORE_TYPE_DIE)
def set_fight(quest, player, to):
    if not quest.fight_type:
        cards = player.in_play() + quest.in_hand(player, BEFORE_DICE)
        usual = sum(printed_bonus(cards, kind) for kind in FIGHTS) / len(FIGHTS)
        yield Way(printed_bonus(cards, to) - usual, quest.settle_type, to)


@effect("reroll", AFTER_DICE)
def reroll(quest, player):
    if not player.roll:
        yield Way(0, quest.roll_type_die)
        return
    is_behind = quest.total(player) < quest.total(player.rival)
    usual = 3.5 * quest.values["dice"]
    for roller in quest.players:
        gain = (usual - roller.roll.dice) * favour(player, roller)
        yield Way(gain if is_behind else 0, quest.roll_dice, roller)


@effect("draw")
def draw(quest, player, cards, who, buttercup=None):
    def draw_for(*drawers):
        for drawer in drawers:
            quest.draw(drawer, cards)

    def name(drawer):
        quest.named = drawer
        quest.draw(drawer, cards)

    def let_rival():
        quest.pick(player.rival, [NOTHING, Way(cards, draw_for, player.rival)])

    if buttercup in (None, "held" if player is quest.keeper else "not-held"):
        yield from {
            "you": [Way(cards, draw_for, player)],
            "both": [Way(cards_behind(player), draw_for, quest.active, quest.active.rival)],
            "opponent-may": [Way(-cards, let_rival)],
            "chosen": [Way(cards * favour(player, each), name, each) for each in quest.players],
        }[who]


@effect("discard")
def discard(quest, player, cards, who):
    def at_random():
        quest.discard(player.rival, quest.at_random(player.rival, cards))

    yield {
        "opponent": Way(min(cards, len(player.rival.hand)), at_random),
        "chosen": Way(0, quest.discard_by_choice, quest.named or player.rival, cards),
    }[who]


@effect("discard-hand")
def discard_hand(quest, player, who):
    def discard_all(*losers):
        for loser in losers:
            quest.discard(loser, loser.hand)

    yield {
        "you": Way(1 - sum(map(player.may_use, player.hand)), discard_all, player),
        "both": Way(cards_behind(player), discard_all, *quest.players),
    }[who]


@effect("steal")
def steal(quest, player, cards, pick):
    hand = player.rival.hand

    def take():
        for _ in range(min(cards, len(hand))):
            if pick == "chosen":
                card = quest.choose(player, hand, lambda card: worth_holding(player, card))
            else:
                card = quest.table.random.choice(hand)
            move([card], hand, player.hand)
            quest.table.log(f"{player} steals {card}")

    yield Way(min(cards, len(hand)), take)


@effect("look-at-hand")
def look_at_hand(quest, player):
    yield Way(0.1, quest.table.log, f"{player} sees {player.rival.hand}")


@effect("look-at-deck")
def look_at_deck(quest, player, cards):
    yield Way(0.1, quest.table.log, f"{player} sees {quest.deck.cards[:cards]}")


@effect("search")
def search(quest, player):
    def take():
        card = quest.choose(player, quest.deck.cards, lambda card: worth_holding(player, card))
        quest.take_from_deck(player, [card])
        quest.deck.shuffle()

    yield Way(1, take)


@effect("take-control")
def take_control(quest, player):
    def take(character):
        move([character], player.rival.characters, player.characters)
        quest.table.log(f"{character.card} joins {player}")

    for character in player.rival.others():
        if player.may_use(character.card):
            yield Way(worth_in_play(character), take, character)


@effect("revive")
def revive(quest, player):
    def bring_back(card):
        quest.deck.discards.remove(card)
        player.characters.append(Character(card))
        quest.table.log(f"{card} joins {player}")

    for card in quest.deck.discards:
        if "character" in card.types and player.may_use(card):
            yield Way(worth_in_play(Character(card)), bring_back, card)


@effect("send-back")
def send_back(quest, player):
    for owner in quest.players:
        for character in owner.others():
            worth = -worth_in_play(character) * favour(player, owner)
            yield Way(worth, quest.remove, owner, character, owner.hand)


@effect("dismiss")
def dismiss(quest, player):
    rival, discards = player.rival, quest.deck.discards
    if ways := [Way(-worth_in_play(c), quest.remove, rival, c, discards) for c in rival.others()]:
        yield Way(1, quest.pick, rival, ways)


@effect("strip")
def strip(quest, player, types=("modifier", "ailment")):
    for owner in quest.players:
        for character in owner.characters:
            for card in character.attached:
                if card.types[0] in types:
                    relief = 1 if "ailment" in card.types else -1
                    yield Way(relief * favour(player, owner), quest.detach, character, card)


@effect("cure")
def cure(quest, player):
    yield from strip(quest, player, types=["ailment"])


@effect("take-buttercup")
def take_buttercup(quest, player):
    if player is not quest.keeper:
        yield Way(0.01, quest.give_buttercup, player)  # Played last, since it ends recruiting.


@effect("delayed-win")
def delayed_win(quest, player):
    """`play_card` lays the card face up, and `end_phase` looks at it."""
    yield Way(1 if player is quest.keeper else 0, NOTHING.action)


@cache
def effects_when_played(card):
    is_once = moment_of(card) not in (RECRUITING, DEFENDING)
    return [each for each in card.effects if is_once or each.id not in LASTING]


@cache
def moment_of(card):
    """When a card is played: its type says, or else its effects."""
    if card.types[0] in ("main-character", "character", "modifier", "ailment"):
        return RECRUITING
    if "obstacle" in card.types:
        return DEFENDING
    moments = (EFFECTS[each.id].moment for each in card.effects if each.id in EFFECTS)
    return next(filter(None, moments), OWN_TURN if "event" in card.types else BEFORE_DICE)


@cache
def check_cards(cards):
    """Refuse a card that would be played wrongly, even if it is never drawn."""
    for card in cards:
        moment = moment_of(card)
        stays = moment in (RECRUITING, DEFENDING)
        if not card.effects and not stays:
            raise ValueError(f"{card} has no effects, so it can't be played: give it one")
        for id in (each.id for each in card.effects):
            if id not in EFFECTS and id not in LASTING:
                raise ValueError(f'{card} has the unknown effect "{id}": write its @effect')
            if stays and id in LASTING:
                continue
            is_in_time = id in EFFECTS and EFFECTS[id].moment in (None, moment)
            if not is_in_time or (stays and id == "delayed-win"):
                raise ValueError(f'{card} is played {moment}, when "{id}" has no meaning')


# ---- What a sensible bot likes -------------------------------------------------------------------
#
# The numbers here, and the worth of each Way, are tactics and not rules. Change them freely.

PRIZED = {"take-buttercup": 6, "delayed-win": 6, "no-chase": 4, "revive": 3, "take-control": 3}


def favour(player, other):
    return 1 if other is player else -1


def cards_behind(player):
    """How many more cards the rival holds, once the player has played one."""
    return len(player.rival.hand) - len(player.hand) + 1


def printed_bonus(cards, kind):
    return sum(p["add"] for card in cards for p in having(card, "bonus") if suits(p["to"], kind))


def worth_playing(quest, player, card):
    """Passing is None, and beats a card that gains nothing."""
    if card is None:
        return 0.001
    if moment_of(card) == RECRUITING:
        return 20 if "character" in card.types else 10  # Characters first, to carry the rest.
    each_effect = (quest.ways(player, each) for each in card.effects)
    return sum(max((way.worth for way in ways), default=0) for ways in each_effect)


def worth_holding(player, card):
    if not player.may_use(card):
        return 0
    worth = sum(abs(each.params.get("add", PRIZED.get(each.id, 1))) for each in card.effects)
    return worth + (3 if card.types[0] in ("character", "obstacle") else 0)


def worth_in_play(character):
    cards = [character.card, *character.attached]
    return 3 + (character.nature == "human") + sum(printed_bonus(cards, kind) for kind in FIGHTS)


def worth_as_fighter(character, kind):
    return not character.is_main, printed_bonus([character.card, *character.attached], kind)


def worth_attaching(card, human):
    """Whoever will do the fighting, except that a bonus to other rolls is safest on the hero."""
    helps_fights = any(printed_bonus([card], kind) for kind in FIGHTS)
    return human.is_main != helps_fights, worth_in_play(human)
