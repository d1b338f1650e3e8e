"""Find the best meld in hand after hand, without classifying the cards again each time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import MeldSpec, classify
from cardgen.rules.melds.evaluate import best_meld
from cardgen.rules.melds.search import find_best

_KEPT_HANDS = 100_000


class BestMeld(NamedTuple):
    cards: list[Card]
    score: int | float


class MeldFinder:
    """The best of one meld, among any of a game's cards."""

    def __init__(self, meld: Meld, cards: Sequence[Card]) -> None:
        self._meld = meld
        self._spec, classes = classify(meld, cards, sum(card.count for card in cards))
        self._classes = sorted(set(classes), reverse=True)
        places = {card_class: place for place, card_class in enumerate(self._classes)}
        self._places = {id(card): places[c] for card, c in zip(cards, classes, strict=True)}
        self._search = lru_cache(_KEPT_HANDS)(self._search_classes)

    def best(self, cards: Iterable[Card]) -> BestMeld | None:
        hand = list(cards)
        try:
            places = [self._places[id(card)] for card in hand]
        except KeyError:  # A card that the script made.
            verdict = best_meld(self._meld, hand)
            return verdict and BestMeld(list(verdict.cards), verdict.score)
        found = self._search(tuple(sorted(places)))
        if found is None:
            return None
        chosen = []
        for place in found[1]:
            index = places.index(place)
            places[index] = -1
            chosen.append(hand[index])
        return BestMeld(chosen, found[0])

    def _search_classes(self, places: tuple[int, ...]) -> tuple[int | float, list[int]] | None:
        spec: MeldSpec = self._spec
        pool = [self._classes[place] for place in places if self._classes[place].slots]
        found = find_best(spec, pool, Budget())
        return found and (spec.score(found[0]), [self._classes.index(c) for c in found[1]])
