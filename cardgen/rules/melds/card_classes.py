"""Reduce a meld and its cards to the whole numbers that decide what is legal and best."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import EACH_CARD, Meld, Range, Score
from cardgen.rules.card_filter import amount, as_fraction, as_number, matches, value_text, values_of


class CardClass(NamedTuple):
    """All that a meld sees of a card. Cards of the same class are interchangeable."""

    worth: int  # What it adds to the score, times the spec's scale.
    slots: tuple[int, ...]  # Those it may fill. Empty for a card that the meld can't use.
    groups: tuple[str, ...] = ()  # Its values of `same`.
    rank: int = 0  # Its value of `run`.
    wild: bool = False


USELESS = CardClass(0, ())

Pool = list[CardClass]  # Cards as their classes, one for each copy.
# Each class with its number of copies, the most worth first.
ClassCounts = tuple[tuple[CardClass, int], ...]


class MeldSpec(NamedTuple):
    """A meld's keys as whole numbers. One without `slots` has a single slot that takes any card."""

    least: int
    most: int
    demands: tuple[int, ...]
    caps: tuple[int, ...]
    same: bool
    run: bool
    by_size: tuple[tuple[int, int], ...]
    scale: int  # Scores are multiplied by this, to keep them whole.

    def score(self, scaled: int) -> int | float:
        return as_number(Fraction(scaled, self.scale))


def slot_ids(meld: Meld) -> list[str]:
    """A meld's slots in a fixed order, so that rearranging a file changes no result."""
    return sorted(meld.slots)


def count_bounds(bounds: Range, ceiling: int) -> tuple[int, int]:
    """The ends of a range of card counts, the upper no more than `ceiling`."""
    most = ceiling if bounds.max is None else min(math.floor(bounds.max), ceiling)
    return max(math.ceil(bounds.min or 0), 0), most


def classify(meld: Meld, cards: Sequence[Card], hand: int) -> tuple[MeldSpec, list[CardClass]]:
    """The spec of a meld from a hand of this size, and each card's class."""
    score = meld.score or Score(EACH_CARD)
    flat = score.sum == EACH_CARD
    worths = [amount(card, score.sum) if score.sum and not flat else int(flat) for card in cards]
    by_size = {n: as_fraction(points) for n, points in score.by_size.items()}
    scale = math.lcm(*{number.denominator for number in (*worths, *by_size.values())})
    ids = slot_ids(meld)
    least, most = count_bounds(meld.size, hand)
    bounds = [count_bounds(meld.slots[slot], hand) for slot in ids] or [(0, hand)]
    demands, caps = zip(*bounds, strict=True)
    spec = MeldSpec(
        least=max(least, sum(demands), 1),
        most=min(most, sum(caps)),
        demands=demands,
        caps=caps,
        same=meld.same is not None,
        run=meld.run is not None,
        by_size=tuple(sorted((n, int(points * scale)) for n, points in by_size.items() if points)),
        scale=scale,
    )
    places = {slot: index for index, slot in enumerate(ids) if caps[index]}
    pairs = zip(cards, worths, strict=True)
    return spec, [_class_of(meld, card, int(worth * scale), places) for card, worth in pairs]


def _class_of(meld: Meld, card: Card, worth: int, places: dict[str, int]) -> CardClass:
    wild = meld.wild is not None and matches(card, meld.wild)
    types = places if wild else card.types
    slots = tuple(sorted({places[t] for t in types if t in places})) if meld.slots else (0,)
    if not slots or not matches(card, meld.where):
        return USELESS
    if wild:
        return CardClass(worth, slots, wild=True)
    agreed = product(*(key_values(meld, card, key) for key in meld.same_keys))
    groups = ["\0".join(values) for values in agreed] if meld.same else []
    ranks = values_of(card, meld.run) if meld.run else (0,)
    if not ranks or (meld.same and not groups):
        return USELESS
    return CardClass(worth, slots, tuple(groups), int(ranks[0]))


def key_values(meld: Meld, card: Card, key: str) -> tuple[str, ...]:
    """A card's values under a key of `same` or `different`. A boolean left out is false."""
    values = values_of(card, key) or ((False,) if key in meld.boolean_keys else ())
    return tuple(sorted(set(map(value_text, values))))


def count_classes(meld: Meld, cards: Sequence[Card], hand: int) -> tuple[MeldSpec, ClassCounts]:
    """As `classify`, with every copy of the cards counted into its class."""
    spec, classes = classify(meld, cards, hand)
    counts: Counter[CardClass] = Counter()
    for card, card_class in zip(cards, classes, strict=True):
        counts[card_class] += card.count
    return spec, tuple(sorted(counts.items(), reverse=True))
