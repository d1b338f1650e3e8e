"""Reduce compound melds and their cards to whole numbers, as `card_classes` does a simple meld.

A compound meld has `groups`, `different`, `total`, or a run with `also` or `wrap`. It becomes a
list of parts: one for itself, and one for each meld that may be a group within it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld, Score
from cardgen.rules.budget import CARD_STEPS, Budget
from cardgen.rules.card_filter import amount, as_fraction, as_number
from cardgen.rules.melds.card_classes import CardClass, classify, count_bounds, key_values

Number = int | Fraction


class CardView(NamedTuple):
    """All that one part sees of a card that it can use."""

    worth: int  # What it adds to the score, times the spec's scale.
    wild: bool
    slots: tuple[int, ...]
    same: tuple[str, ...]
    different: tuple[tuple[str, ...], ...]  # Its values, for each key.
    places: tuple[int, ...]  # Where in a run it may stand.
    amount: Number  # What it adds to `total`.


class GroupSpec(NamedTuple):
    parts: tuple[int, ...]  # Each group is any one of these.
    least: int
    most: int


class MeldPart(NamedTuple):
    """One meld's keys. Its groups are earlier parts of the same spec."""

    least: int
    most: int
    demands: tuple[int, ...]
    caps: tuple[int, ...]
    different: int  # How many keys.
    total: tuple[Number | None, Number | None]
    groups: tuple[GroupSpec, ...]
    by_size: tuple[tuple[int, int], ...]


class CompoundSpec(NamedTuple):
    parts: tuple[MeldPart, ...]
    roots: tuple[int, ...]  # The parts that were asked about: one meld, or those of a ranking.
    hand: int
    scale: int  # Scores are multiplied by this, to keep them whole.

    def score(self, scaled: int) -> int | float:
        return as_number(Fraction(scaled, self.scale))


CompoundClass = tuple[CardView | None, ...]  # A card, as each part sees it.
CompoundCounts = tuple[tuple[CompoundClass, int], ...]


class Compiled(NamedTuple):
    spec: CompoundSpec
    classes: list[CompoundClass]  # One for each card.
    melds: list[Meld]  # One for each part.


def compile_melds(
    roots: Sequence[Meld], cards: Sequence[Card], hand: int, budget: Budget
) -> Compiled:
    """The spec of these melds from a hand of this size, and each card's class."""
    melds: list[Meld] = []
    groups: list[tuple[GroupSpec, ...]] = []
    numbers: dict[tuple[str, bool], int] = {}

    def add(meld: Meld, scored: bool) -> int:
        """A group's score counts only if no meld around it has a score of its own."""
        if (meld.id, scored) not in numbers:
            budget.spend(CARD_STEPS * (len(cards) + 1))
            inner = scored and meld.score is None
            counts: dict[tuple[int, ...], tuple[int, int]] = {}
            for group in meld.groups:
                parts = tuple(sorted({add(option, inner) for option in group.melds}))
                least, most = count_bounds(group.count, hand)
                before = counts.get(parts, (0, 0))
                counts[parts] = before[0] + least, before[1] + most
            groups.append(tuple(GroupSpec(parts, *ends) for parts, ends in sorted(counts.items())))
            own = scored and not (meld.groups and inner)
            numbers[meld.id, scored] = len(melds)
            melds.append(meld if own else replace(meld, score=Score()))
        return numbers[meld.id, scored]

    asked = tuple(add(meld, meld.score != Score()) for meld in roots)
    classified = [classify(meld, cards, hand) for meld in melds]
    scale = math.lcm(*(simple.scale for simple, _ in classified))
    parts: list[MeldPart] = []
    views: list[list[CardView | None]] = []
    for meld, own, (simple, classes) in zip(melds, groups, classified, strict=True):
        factor = scale // simple.scale
        least, most = simple.least, simple.most
        if own:
            least = max(least, sum(g.least * min(parts[p].least for p in g.parts) for g in own))
            most = min(most, sum(g.most * max(parts[p].most for p in g.parts) for g in own))
        if meld.wrap:  # A run goes round no more than once.
            most = min(most, meld.wrap)
        ends = (meld.total.bounds.min, meld.total.bounds.max) if meld.total else (None, None)
        low, high = (None if end is None else as_fraction(end) for end in ends)
        by_size = tuple((size, points * factor) for size, points in simple.by_size)
        slots = (simple.demands, simple.caps) if meld.slots else ((), ())
        parts.append(MeldPart(least, most, *slots, len(meld.different), (low, high), own, by_size))
        views.append([_view(meld, *pair, factor) for pair in zip(cards, classes, strict=True)])
    spec = CompoundSpec(tuple(parts), asked, hand, scale)
    return Compiled(spec, list(zip(*views, strict=True)), melds)


def _view(meld: Meld, card: Card, simple: CardClass, factor: int) -> CardView | None:
    tame = not simple.wild
    different = tuple(key_values(meld, card, key) for key in meld.different if tame)
    if not simple.slots or not all(different):
        return None
    places = {simple.rank, meld.also.get(simple.rank, simple.rank)} if meld.run and tame else set()
    if meld.wrap:
        places |= {place + meld.wrap for place in places}
    return CardView(
        simple.worth * factor,
        simple.wild,
        simple.slots if meld.slots else (),
        simple.groups,
        different,
        tuple(sorted(places)),
        amount(card, meld.total.sum) if meld.total else 0,
    )


def least_cards(meld: Meld, hand: int) -> int:
    """The fewest cards that the meld's size, slots and groups call for."""
    return compile_melds([meld], (), hand, Budget()).spec.parts[-1].least


def count_in_order(classes: Sequence[CompoundClass], cards: Sequence[Card]) -> CompoundCounts:
    """Each class with its copies, in an order that lets half-built melds forget values early.

    Wild cards come first. The rest go along any run, then by the key that has the most values.
    """
    counts: Counter[CompoundClass] = Counter()
    for card, card_class in zip(cards, classes, strict=True):
        counts[card_class] += card.count
    runs: list[list[tuple[object, ...]]] = []
    keys: list[list[tuple[object, ...]]] = []
    for views in zip(*counts, strict=True):
        runs.append([view.places[::-1] if view else () for view in views])
        keys.append([view.same if view else () for view in views])
        for key in range(max(len(view.different) if view else 0 for view in views)):
            keys.append([view.different[key] if view and not view.wild else () for view in views])
    columns = [c for each in (runs, keys) for c in sorted(each, key=lambda c: -len(set(c)))]
    order = {
        card_class: (not any(v and v.wild for v in card_class), row, [v or () for v in card_class])
        for card_class, row in zip(counts, zip(*columns, strict=True), strict=True)
    }
    return tuple(sorted(counts.items(), key=lambda entry: order[entry[0]]))
