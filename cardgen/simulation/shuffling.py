"""Shuffles that stay paired: an edit to one card leaves the order of all the others as it was.

A shuffle sorts the cards by random keys. A copy's key depends on the seed, the game's number, the
pile, how often that pile was shuffled before, and which card it is; and on no other card. One hash
gives a copy its keys for a whole block of games, which makes this quicker than `random.shuffle`.
"""

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from hashlib import shake_128

from cardgen.model.card import Card
from cardgen.model.game import Deck

BLOCK = 125  # Games whose keys are made together. Changing it changes every seed's games.
_KEY_BYTES = 4
_KEPT_KEYS = 2_000_000  # For one deck, however often a script shuffles it.


class Shuffler:
    """Shuffles one deck's pile, in any game of one seed."""

    def __init__(self, deck: Deck, seed: int) -> None:
        self.copies = [card for card in deck.cards for _ in range(card.count)]
        self._stream = f"{seed}\0{deck.id}"
        self._labels: list[bytes] = []
        self._places: dict[int, list[int]] = {}  # In `copies`, by the id of their card.
        names = Counter(card.name for card in deck.cards)
        seen: Counter[str] = Counter()
        for place, card in enumerate(self.copies):
            identity = card.name if names[card.name] == 1 else _description(card)
            seen[identity] += 1
            self._labels.append(f"\0{identity}\0{seen[identity]}".encode(errors="replace"))
            self._places.setdefault(id(card), []).append(place)
        self._block = -1
        self._keys: dict[int, array[int]] = {}  # The block's, for each count of earlier shuffles.

    def whole_deck(self, game: int) -> list[Card]:
        """Every copy, in the order that this game starts with."""
        keys, copies = self._keys_of(game, 0), self.copies
        return [copies[place] for place in sorted(range(len(copies)), key=keys.__getitem__)]

    def shuffled(self, cards: Sequence[Card], game: int, earlier: int) -> list[Card]:
        """These cards in a new order, which owes nothing to the order that they come in."""
        of_deck = self._keys_of(game, earlier)
        known, copies = self._places, self.copies
        own: list[int] = []
        for key, count in Counter(map(id, cards)).items():
            own += known.get(key, ())[:count]
        if len(own) == len(cards):  # As usual, all are this deck's copies.
            own.sort(key=of_deck.__getitem__)
            return [copies[place] for place in own]
        seen: dict[int, int] = {}
        strangers: Counter[str] = Counter()
        keys = []
        for card in cards:
            copy = seen[id(card)] = seen.get(id(card), -1) + 1
            places = self._places.get(id(card), ())
            if copy < len(places):
                keys.append(of_deck[places[copy]])
            else:  # From another deck, or made by the script.
                name = f"{card.deck}\0{card.name}" if isinstance(card, Card) else repr(card)
                strangers[name] += 1
                label = f"{self._stream}\0{game}\0{earlier}\1{name}\0{strangers[name]}"
                keys.append(int.from_bytes(shake_128(label.encode()).digest(_KEY_BYTES)))
        return [cards[place] for place in sorted(range(len(keys)), key=keys.__getitem__)]

    def _keys_of(self, game: int, earlier: int) -> list[int]:
        block, offset = divmod(game - 1, BLOCK)
        if block != self._block:
            self._block, self._keys = block, {}
        keys = self._keys.get(earlier)
        if keys is None:
            start, size = f"{self._stream}\0{block}\0{earlier}".encode(), BLOCK * _KEY_BYTES
            keys = array("I", b"".join([shake_128(start + c).digest(size) for c in self._labels]))
            if sys.byteorder == "big":
                keys.byteswap()
            if len(self._keys) * len(keys) < _KEPT_KEYS:
                self._keys[earlier] = keys
        return keys[offset::BLOCK].tolist()


def _description(card: Card) -> str:
    """What tells a card from others of its name, and doesn't change when one of those goes."""
    return repr((card.name, card.types, sorted(card.fields.items())))
