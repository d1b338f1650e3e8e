"""Find the best meld in hand after hand, remembering the answer for each pattern of cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import CardClass, MeldSpec, classify
from cardgen.rules.melds.evaluate import best_meld
from cardgen.rules.melds.search import find_best
from cardgen.simulation.filled_slots import FilledSlots, has_few_states

_KEPT_PATTERNS = 100_000


class BestMeld(NamedTuple):
    cards: list[Card]
    score: int | float


class MeldFinder:
    """The best of one meld, among any of a game's cards.

    A hand's pattern is its cards' classes, the most worth first. Where a meld only fills slots and
    adds up, that order alone decides which cards it takes. Their worths are then left out of the
    pattern, so that far fewer hands need a search. If it demands no slot either, `FilledSlots`
    may spare them all.
    """

    def __init__(self, meld: Meld, cards: Sequence[Card]) -> None:
        self._meld = meld
        self._spec, classes = classify(meld.simplified(), cards, sum(card.count for card in cards))
        ranked = sorted(zip(classes, cards, strict=True), key=lambda pair: pair[0], reverse=True)
        self._ranks = {id(card): rank for rank, (_, card) in enumerate(ranked)}
        self._cards = [card for _, card in ranked]
        self._worths = [card_class.worth for card_class, _ in ranked]
        self._only_adds = _only_adds(self._spec, classes)
        seen = [c._replace(worth=1) if self._only_adds else c for c, _ in ranked]
        self._classes = list(dict.fromkeys(seen))
        numbers = {card_class: number for number, card_class in enumerate(self._classes)}
        self._class_numbers = [numbers[card_class] for card_class in seen]  # By rank.
        self._search = lru_cache(_KEPT_PATTERNS)(self._search_pattern)
        self._is_compound = meld.is_compound  # Then classes don't tell all that it sees of a card.
        self._search_compound = lru_cache(_KEPT_PATTERNS)(self._search_ranks)
        self._empty_slots: FilledSlots | None = None
        is_greedy = self._only_adds and not (any(self._spec.demands) or self._is_compound)
        if is_greedy and has_few_states(self._spec, self._classes):
            self._empty_slots = FilledSlots(self._spec, self._classes)

    def best(self, cards: Iterable[Card]) -> BestMeld | None:
        hand = list(cards)
        try:
            ranks = sorted(map(self._ranks.__getitem__, map(id, hand)))
        except KeyError:  # A card that the script made.
            return self._by_rules(hand)
        if self._empty_slots is not None:
            return self._each_that_fits(ranks, self._empty_slots)
        if self._is_compound:
            best = self._search_compound(*ranks)
            return best and BestMeld(list(best.cards), best.score)
        numbers = self._class_numbers
        found = self._search(*[numbers[rank] for rank in ranks])
        if found is None:
            return None
        scaled, places = found
        chosen, total, by_rank, worths = [], 0, self._cards, self._worths
        for place in places:
            rank = ranks[place]
            chosen.append(by_rank[rank])
            total += worths[rank]
        if self._only_adds:
            scaled = total
        return BestMeld(chosen, scaled if self._spec.scale == 1 else self._spec.score(scaled))

    def _each_that_fits(self, ranks: list[int], slots: FilledSlots) -> BestMeld | None:
        numbers, by_rank, worths, spec = self._class_numbers, self._cards, self._worths, self._spec
        chosen, total = [], 0
        for rank in ranks:
            if (after := slots[numbers[rank]]) is not None:
                slots = after
                chosen.append(by_rank[rank])
                total += worths[rank]
        if not chosen or len(chosen) < spec.least:
            return None
        return BestMeld(chosen, total if spec.scale == 1 else spec.score(total))

    def _search_ranks(self, *ranks: int) -> BestMeld | None:
        return self._by_rules([self._cards[rank] for rank in ranks])

    def _by_rules(self, hand: Sequence[Card]) -> BestMeld | None:
        verdict = best_meld(self._meld, hand)
        return verdict and BestMeld(list(verdict.cards), verdict.score)

    def _search_pattern(self, *pattern: int) -> tuple[int, list[int]] | None:
        """The best meld's scaled score, and the places of its cards in the pattern."""
        held: list[CardClass | None] = [self._classes[number] for number in pattern]
        found = find_best(self._spec, [c for c in held if c and c.slots], Budget())
        if found is None:
            return None
        places = []
        for card_class in found[1]:
            places.append(held.index(card_class))
            held[places[-1]] = None
        return found[0], places


def _only_adds(spec: MeldSpec, classes: Iterable[CardClass]) -> bool:
    """Whether a meld has no rule but its size and slots, and no card lowers its score."""
    plain = MeldSpec(spec.least, spec.most, spec.demands, spec.caps, False, False, (), spec.scale)
    return spec == plain and all(card_class.worth >= 0 for card_class in classes)
