"""Count exactly, by dynamic programming, the hands that give each best score.

Classes of alike cards are dealt one after another. All that matters of the cards dealt so far is
their *table*: each half-built meld that they allow, with its best worth. Hands with equal tables
are counted together, as are those whose tables differ by a constant.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, reduce
from itertools import product
from operator import or_

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import USELESS, CardClass, ClassCounts, MeldSpec
from cardgen.rules.odds.exact_state import Lookahead, in_order, lookahead, trackers_of

PartialMelds = dict[int, int]  # By the number of a half-built meld, its best worth.
_DONE = -1  # A table's entry for the best score of a finished meld.


class _MeldStates:
    """Half-built melds, each a number that stands for its size and its trackers' states."""

    def __init__(self, spec: MeldSpec, hand: int, wild: bool, budget: Budget) -> None:
        self.spec, self.budget = spec, budget
        self.trackers = trackers_of(spec, hand)
        self.by_size = dict(spec.by_size)
        # Where size neither scores nor limits, a meld that is large enough stops counting cards.
        bound = hand if wild or len(spec.caps) == 1 else min(hand, sum(spec.caps))
        self.enough = None if spec.by_size or spec.most < bound else spec.least
        self.numbers: dict[tuple[int, tuple[Hashable, ...]], int] = {}
        self.states: list[tuple[int, tuple[Hashable, ...]]] = []
        self.bonuses: list[int | None] = []  # For its size; None where it is not yet legal.
        self.grown: dict[int, int] = {}  # The same meld with a card more, which does all it can.
        self.empty = self.number(0, tuple(tracker.start for tracker in self.trackers))

    def number(self, size: int, states: tuple[Hashable, ...]) -> int:
        self.budget.spend(10 + len(self.spec.caps))
        if self.enough is not None:
            size = min(size, self.enough)
        if (size, states) not in self.numbers:
            pairs = zip(self.trackers, states, strict=True)
            legal = size >= self.spec.least and all(t.complete(state) for t, state in pairs)
            self.numbers[size, states] = len(self.states)
            self.bonuses.append(self.by_size.get(size, 0) if legal else None)
            self.states.append((size, states))
        return self.numbers[size, states]

    def joiner(self, card_class: CardClass) -> Callable[[PartialMelds], PartialMelds]:
        """What one more card of a class makes of a table."""

        @cache
        def joined(meld: int) -> list[tuple[int, int | None]]:
            if meld == _DONE or self.states[meld][0] >= self.spec.most:
                return []
            size, states = self.states[meld]
            pairs = zip(self.trackers, states, strict=True)
            ways = (tracker.join(state, card_class) for tracker, state in pairs)
            numbers = {self.number(size + 1, after) for after in product(*ways)}
            return [(number, self.bonuses[number]) for number in numbers]

        def join(table: PartialMelds) -> PartialMelds:
            after = table.copy()
            for meld, worth in table.items():
                worth += card_class.worth
                for number, bonus in joined(meld):
                    if number not in after or after[number] < worth:
                        after[number] = worth
                    if bonus is not None and (_DONE not in after or after[_DONE] < worth + bonus):
                        after[_DONE] = worth + bonus
            return after

        return join

    def carrier(self, ahead: Lookahead | None) -> Callable[[PartialMelds], PartialMelds]:
        """What is worth keeping of a table, with these classes still to come."""

        @cache
        def carried(meld: int) -> tuple[int, int] | None:
            """The meld's plainest form, and the most that it could yet gain."""
            if meld == _DONE or ahead is None or self.states[meld][0] >= self.spec.most:
                return None
            size, states = self.states[meld]
            pairs = zip(self.trackers, states, strict=True)
            after = tuple(t.carry(state, ahead, self.spec.least - size) for t, state in pairs)
            if None in after:
                return None
            bonus = max([0, *(points for n, points in self.spec.by_size if n > size)])
            number = self.number(size, after)
            if self.enough and size < self.enough:
                self.grown[number] = self.number(size + 1, after)
            return number, (self.spec.most - size) * ahead.worth + bonus

        def carry(table: PartialMelds) -> PartialMelds:
            done = table.get(_DONE)
            after: PartialMelds = {}
            for meld, worth in table.items():
                kept = carried(meld)
                if kept and (done is None or worth + kept[1] > done):
                    number = kept[0]
                    if number not in after or after[number] < worth:
                        after[number] = worth
            if self.grown:
                grown = self.grown
                after = {
                    meld: worth
                    for meld, worth in after.items()
                    if meld not in grown or after.get(grown[meld], worth - 1) < worth
                }
            if done is not None:
                after[_DONE] = done
            return after

        return carry


def count_hands(
    spec: MeldSpec, class_counts: ClassCounts, hand: int, budget: Budget
) -> dict[int | None, int]:
    """Count the hands by scaled best score, or None for no meld. Raises OverBudget."""
    counts = dict(class_counts)
    deck = sum(counts.values())
    # The ways to deal 0, 1, 2 … cards lie side by side in one integer, each `width` bits wide,
    # so that one multiplication deals a class to hands of every size.
    budget.spend(hand * hand // 10)
    width = math.comb(deck, min(hand, deck // 2)).bit_length()
    mask = (1 << width * (hand + 1)) - 1
    multiply_cost = 1 + (width * hand // 1000) ** 2 // 4

    @cache
    def deals(copies: int, least: int, most: int) -> int:
        budget.spend(multiply_cost * (most - least + 1))
        return sum(math.comb(copies, n) << width * n for n in range(least, most + 1))

    useless = counts.pop(USELESS, 0)
    classes = in_order(list(counts))
    budget.spend(len(classes) * len({card_class.groups for card_class in classes}) // 10)
    melds = _MeldStates(spec, hand, any(card_class.wild for card_class in classes), budget)
    hands = {frozenset({(melds.empty, 0)}): {0: deals(useless, 0, min(useless, hand))}}
    for place, (card_class, ahead) in enumerate(zip(classes, lookahead(classes), strict=False), 1):
        spent = budget.spent
        join, carry = melds.joiner(card_class), melds.carrier(ahead)
        copies = counts[card_class]
        most = min(copies, hand)
        after: dict[frozenset[tuple[int, int]], dict[int, int]] = defaultdict(dict)
        for entries, by_offset in hands.items():
            table = dict(entries)
            sizes = reduce(or_, by_offset.values())
            fewest = ((sizes & -sizes).bit_length() - 1) // width
            room = min(most, hand - fewest)
            for dealt in range(room + 1):
                budget.spend(10 + len(table) + multiply_cost * len(by_offset))
                fuller = join(table) if dealt < room else table
                settled = fuller == table  # More copies change nothing, so all are dealt at once.
                factor = deals(copies, dealt, most if settled else dealt)
                kept = carry(table)
                if shift := max(kept.values()) if kept else 0:
                    for meld in kept:
                        kept[meld] -= shift
                target = after[frozenset(kept.items())]
                for offset, ways in by_offset.items():
                    if ways := ways * factor & mask:
                        target[offset + shift] = target.get(offset + shift, 0) + ways
                if settled:
                    break
                table = fuller
        hands = after
        # Tables merge as slots are finished, so later classes are reckoned at a third of this one.
        budget.foresee((budget.spent - spent) * (len(classes) - place) // 3)
    scores: dict[int | None, int] = defaultdict(int)
    for entries, by_offset in hands.items():
        for offset, ways in by_offset.items():
            if ways := ways >> width * hand:
                scores[offset if (_DONE, 0) in entries else None] += ways
    return dict(scores)
