"""What all the games of a run share, made once: the cards, the shufflers and the meld finders."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from types import MappingProxyType
from typing import NoReturn

from cardgen.model.card import Card, Value
from cardgen.model.diagnostic import choose_from
from cardgen.model.english import quoted
from cardgen.model.game import Game
from cardgen.model.playtest import BOTS
from cardgen.simulation.meld_finder import MeldFinder
from cardgen.simulation.shuffling import Shuffler


class UnknownName(KeyError):
    """A script asked for a deck, meld or value that the game lacks."""

    def __init__(self, noun: str, name: object, known: Mapping[str, object]) -> None:
        super().__init__(name)
        self.message = f"the game has no {noun} {quoted(str(name))}"
        self.hint = choose_from(str(name), known) if known else f"add the {noun} to the game file"

    def __str__(self) -> str:
        return f"{self.message}: {self.hint}"


class _Values(dict[str, Value]):
    def __missing__(self, name: str) -> NoReturn:
        raise UnknownName("value", name, self)


class _PlayedCard(Card):
    """A card in play, whose copies are all one object.

    It equals only itself, so that `hand.remove(card)` needn't compare every key. Its hash owes
    nothing to its address, so that a set of cards has the same order in every process.
    """

    __slots__ = ()
    __eq__ = object.__eq__

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__

    def __deepcopy__(self, memo: object) -> Card:
        return self


def _played(card: Card) -> Card:
    """The card with nothing that a script could change, and so carry into the next game."""
    keys = {key.name: getattr(card, key.name) for key in fields(card)}
    keys["fields"] = MappingProxyType(dict(card.fields))
    keys["effects"] = tuple(replace(e, params=MappingProxyType(e.params)) for e in card.effects)
    return _PlayedCard(**keys)


def card_names(game: Game) -> list[tuple[str, str]]:
    """The deck and name of each card that has figures. Cards that share both count as one."""
    return list(dict.fromkeys((card.deck, card.name) for card in game.cards()))


def seat_bots(bots: Sequence[str], players: int) -> tuple[str, ...]:
    """A bot for each seat: the last one named fills the rest."""
    for bot in bots or ("",):
        if bot not in BOTS:
            raise ValueError(f"there is no bot {quoted(bot)}: {choose_from(bot, BOTS)}")
    return (*bots, *[bots[-1]] * players)[:players]


class Setup:
    """A game, made ready to be played many times."""

    def __init__(self, game: Game, players: int, seed: int, bots: Sequence[str]) -> None:
        decks = {id: replace(d, cards=tuple(map(_played, d.cards))) for id, d in game.decks.items()}
        self.game = replace(game, decks=decks, values=MappingProxyType(_Values(game.values)))
        self.players, self.seed = players, seed
        self.seats = game.playtest.seat_names(players)
        self.is_sensible = {s: bot == "sensible" for s, bot in enumerate(seat_bots(bots, players))}
        self.seat_bits = {seat: 1 << seat for seat in range(players)}
        self.numbers_by_name = {name: number for number, name in enumerate(card_names(game))}
        self.numbers = {id(c): self.numbers_by_name[c.deck, c.name] for c in self.game.cards()}
        self.shufflers = {id: Shuffler(deck, seed) for id, deck in decks.items()}
        self.finders: dict[str, MeldFinder] = {}

    def add_finder(self, meld: str) -> MeldFinder:
        if meld not in self.game.melds:
            raise UnknownName("meld", meld, self.game.melds)
        finder = self.finders[meld] = MeldFinder(self.game.melds[meld], list(self.game.cards()))
        return finder
