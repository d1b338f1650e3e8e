"""Find the best compound meld among some cards, by dynamic programming over half-built ones."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.rules.budget import Budget
from cardgen.rules.melds.compound_spec import CompoundClass, CompoundSpec
from cardgen.rules.melds.compound_state import EMPTY, GroupStep, PartStates


class Trail(NamedTuple):
    """The cards of a meld, as a linked list from the last one back."""

    card: int  # Its index among the cards searched.
    step: GroupStep | None
    earlier: "Trail | None"


ScoredTrail = tuple[int, Trail | None]


class CompoundSearch:
    """Searches cards of these classes. A card is given as its class's position among them."""

    def __init__(
        self, spec: CompoundSpec, classes: Sequence[CompoundClass], budget: Budget, *, dealt: bool
    ) -> None:
        """`dealt` says that no search will be of more cards than a hand holds."""
        self.budget = budget
        self.parts: list[PartStates] = []
        for index, part in enumerate(spec.parts):
            hand = spec.hand if dealt or index not in spec.roots else None
            views = [card_class[index] for card_class in classes]
            self.parts.append(PartStates(part, views, self.parts, hand, budget))
        self.roots = [self.parts[root] for root in spec.roots]
        # For each root and position, the most that one card from there on can add.
        self.top_gains = [
            [*accumulate(reversed(root.gains), max, initial=0)][::-1] for root in self.roots
        ]

    def best(self, cards: Sequence[int], root: int = 0) -> ScoredTrail | None:
        """The best scaled score and its cards, from cards in the order of their classes."""
        states, top_gains = self.roots[root], self.top_gains[root]
        join, carry, kinds = states.join, states.carry, states.kinds
        usable = [(index, at) for index, at in enumerate(cards) if kinds[at] is not None]
        table: dict[int, ScoredTrail] = {EMPTY: (0, None)}
        best: ScoredTrail | None = None
        for done, (index, at) in enumerate(usable):
            self.budget.spend(1 + len(table))
            left = len(usable) - done
            kept: dict[int, ScoredTrail] = {}
            for state, entry in table.items():
                carried = carry(state, at)
                if carried is None or carried[1] > left:
                    continue
                state, _, takes = carried
                if (
                    best
                    and entry[0] + min(takes, left) * top_gains[at] + states.top_bonus <= best[0]
                ):
                    continue
                if state not in kept or kept[state][0] < entry[0]:
                    kept[state] = entry
            if not kept:
                break
            table = kept.copy()
            for state, (worth, trail) in kept.items():
                for after, gain, bonus, step in join(state, at):
                    gain += worth
                    if after not in table or table[after][0] < gain:
                        table[after] = gain, Trail(index, step, trail)
                    if bonus is not None and (best is None or best[0] < gain + bonus):
                        best = gain + bonus, Trail(index, step, trail)
        return best

    def nearest(self, cards: Sequence[int], draws: int) -> Trail | None:
        """The half-built meld that lacks the fewest cards, if `draws` more might finish it."""
        states = self.roots[0]
        table: dict[int, tuple[int, Trail | None]] = {EMPTY: (states.part.least, None)}
        for index, at in enumerate(cards):
            self.budget.spend(1 + 2 * len(table))
            for state, (_, trail) in [*table.items()]:
                for move in states.join(state, at):
                    # The cards to be drawn may be of any class, so all count as ahead.
                    if move.state not in table and (carried := states.carry(move.state, 0)):
                        table[move.state] = carried.needs, Trail(index, move.step, trail)
            reach = len(cards) - index - 1 + draws
            table = {state: entry for state, entry in table.items() if entry[0] <= reach}
        return min(table.values(), key=lambda entry: entry[0], default=(0, None))[1]

    def groups(self, cards: Sequence[int], trail: Trail | None) -> list[tuple[int, list[int]]]:
        """A meld's groups, each as its part and the indexes of its cards. Empty if it has none."""
        groups: list[tuple[int, list[int]]] = []
        unfinished: dict[int, int] = {}  # The state of each, by its place in `groups`.
        for index, step, _ in steps_of(trail):
            if step is None:
                continue
            place = len(groups)
            for other, state in unfinished.items():
                if groups[other][0] == step.part:
                    carried = self.parts[step.part].carry(state, cards[index])
                    place = other if carried and carried.state == step.before else place
            if place == len(groups):
                groups.append((step.part, []))
            groups[place][1].append(index)
            unfinished.pop(place, None)
            if step.after is not None:
                unfinished[place] = step.after
        return groups


def steps_of(trail: Trail | None) -> list[Trail]:
    """Each link of a trail, from its first card on."""
    links = []
    while trail:
        links.append(trail)
        trail = trail.earlier
    return links[::-1]
