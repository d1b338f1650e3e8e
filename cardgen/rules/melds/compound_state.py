"""The half-built forms of one part of a compound meld, and how each grows by a card.

Classes of cards go by in a fixed order, and are known by their position in it. `join` says what a
card makes of a half-built meld, and `carry` how little of one still matters to the classes ahead.
Each state is known by a number, so that both answers are worked out only once.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from cardgen.rules.budget import Budget
from cardgen.rules.melds.compound_spec import CardView, MeldPart, Number

EMPTY = 0  # The state of a meld with no cards yet.
_STEPS = 10  # For working out one answer about a state.

OpenGroup = tuple[int, int]  # A part, and its state.
Run = tuple[int, int, frozenset[int]]  # Its lowest and highest place, and those taken.


class MeldState(NamedTuple):
    size: int
    same: str | None
    different: tuple[frozenset[str], ...]  # The values taken, for each key.
    run: Run | None
    total: Number
    loads: tuple[int, ...]  # The cards in each slot.
    begun: tuple[int, ...]  # How many of each kind of group.
    open: tuple[OpenGroup, ...]  # The groups that are to get more cards.


class GroupStep(NamedTuple):
    """Which group a card went to. `after` is None where the card finished it."""

    part: int
    before: int
    after: int | None


class Move(NamedTuple):
    state: int
    gain: int
    bonus: int | None  # For its size, if the meld ends here. None where it is not yet legal.
    step: GroupStep | None


class Carried(NamedTuple):
    state: int
    needs: int  # At least this many more cards,
    takes: int  # and at most this many.


class PartStates:
    def __init__(
        self,
        part: MeldPart,
        views: Sequence[CardView | None],
        earlier: Sequence["PartStates"],
        hand: int | None,
        budget: Budget,
    ) -> None:
        """`hand` is the most cards that it will be offered, or None if it must keep count."""
        self.part, self._parts, self._budget = part, earlier, budget
        inner = [earlier[p] for p in sorted({p for group in part.groups for p in group.parts})]
        budget.spend(len(views) * (3 + len(inner)))
        self._views = [
            view if not inner or any(each.kinds[at] is not None for each in inner) else None
            for at, view in enumerate(views)
        ]
        # For each class, the first that this part can't tell from it; None if it has no use for it.
        firsts: dict[object, int] = {}
        self.kinds: list[int | None] = [
            firsts.setdefault((view, *(each.kinds[at] for each in inner)), at) if view else None
            for at, view in enumerate(self._views)
        ]
        self._by_size = dict(part.by_size)
        self.top_bonus = max([0, *self._by_size.values()])
        # For each class, the most that one card of it can add.
        self.gains: list[int] = [
            view.worth + max((each.gains[at] + each.top_bonus for each in inner), default=0)
            if view
            else 0
            for at, view in enumerate(self._views)
        ]
        self._look_ahead(inner)
        # Where size neither scores nor limits, a meld that is large enough stops counting cards.
        counts = part.by_size or self._places or hand is None or part.most < hand
        self._enough = part.most if counts else part.least
        unused: frozenset[str] = frozenset()
        loads, begun = (0,) * len(part.caps), (0,) * len(part.groups)
        self._states = [MeldState(0, None, (unused,) * part.different, None, 0, loads, begun, ())]
        self._numbers = {self._states[EMPTY]: EMPTY}
        self._joins: dict[tuple[int, int | None], list[Move]] = {}
        self._carries: dict[tuple[int, int], Carried | None] = {}

    def _look_ahead(self, inner: Sequence["PartStates"]) -> None:
        """Note the last class that has each value, beyond which no state need remember it."""
        self._last = self._last_wild = -1
        self._last_same: dict[str, int] = {}
        self._last_different: list[dict[str, int]] = [{} for _ in range(self.part.different)]
        self._last_place: dict[int, int] = {}
        last_amount: dict[Number, int] = {}
        for at, view in enumerate(self._views):
            if view:
                self._last = last_amount[view.amount] = at
                self._last_wild = at if view.wild else self._last_wild
                self._last_same.update(dict.fromkeys(view.same, at))
                self._last_place.update(dict.fromkeys(view.places, at))
                for lasts, values in zip(self._last_different, view.different, strict=False):
                    lasts.update(dict.fromkeys(values, at))
        self._places = sorted(self._last_place)
        amounts: list[Number] = [0, *(view.amount if view else 0 for view in self._views[::-1])]
        self._most_lost = [*accumulate(amounts, min)][::-1]
        self._most_added = [*accumulate(amounts, max)][::-1]
        lasts_of: list[Iterable[int]] = [
            self._last_same.values(),
            self._last_place.values(),
            last_amount.values(),
        ]
        lasts_of += [lasts.values() for lasts in self._last_different]
        turns = {self._last_wild, len(self._views)}.union(*lasts_of)
        ordered = sorted(turns.union(*(each.outlooks for each in inner)))
        # For each position, the last one that has all the same values still ahead.
        self.outlooks: list[int] = [
            ordered[bisect_left(ordered, at)] for at in range(len(self._views) + 1)
        ]

    def _number(self, state: MeldState) -> int:
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number

    def join(self, number: int, at: int) -> list[Move]:
        """Each way for a card of the class `at` to join a half-built meld."""
        key = number, self.kinds[at]
        moves = self._joins.get(key)
        if moves is None:
            self._budget.spend(_STEPS // 2)
            view = self._views[at]
            moves = self._joins[key] = [*self._join(self._states[number], view, at)] if view else []
        return moves

    def _join(self, state: MeldState, view: CardView, at: int) -> Iterator[Move]:
        part = self.part
        if view.wild or not view.same:
            sames: Sequence[str | None] = (state.same,)
        elif not (sames := [value for value in view.same if state.same in (None, value)]):
            return
        if state.size >= part.most:
            return
        size, total = min(state.size + 1, self._enough), state.total + view.amount
        if part.total[1] is None and part.total[0] is not None and not self._most_lost[0]:
            total = min(total, part.total[0])
        different = [
            [taken] if view.wild else [taken | {v} for v in view.different[key] if v not in taken]
            for key, taken in enumerate(state.different)
        ]
        runs = [*self._join_run(state.run, view.places)] if view.places else [state.run]
        loads = [*self._join_slots(state.loads, view.slots)] if view.slots else [state.loads]
        if not (runs and loads and all(different)):
            return
        groups = self._join_groups(state, at) if part.groups else [((), (), 0, None)]
        for begun, still_open, gain, step in groups:
            for taken in product(*different):
                for same, run, load in product(sames, runs, loads):
                    self._budget.spend(_STEPS + len(still_open) + len(load) + len(begun))
                    after = MeldState(size, same, taken, run, total, load, begun, still_open)
                    bonus = self._by_size.get(size, 0) if self._is_legal(after) else None
                    yield Move(self._number(after), view.worth + gain, bonus, step)

    def _join_run(self, run: Run | None, places: Sequence[int]) -> Iterator[Run]:
        for place in places:
            low, high, taken = run or (place, place, frozenset())
            low, high = min(low, place), max(high, place)
            if place not in taken and high - low < self.part.most:
                yield low, high, taken | {place}

    def _join_slots(
        self, loads: tuple[int, ...], slots: Sequence[int]
    ) -> Iterator[tuple[int, ...]]:
        for slot in slots:
            if loads[slot] < self.part.caps[slot]:
                yield self._one_more(loads, slot, self.part.demands[slot], self.part.caps[slot])

    def _one_more(self, counts: tuple[int, ...], at: int, least: int, most: int) -> tuple[int, ...]:
        """Add to one count. A limit that the meld can't pass needs no counting beyond `least`."""
        count = counts[at] + 1 if most < self.part.most else min(counts[at] + 1, least)
        return (*counts[:at], count, *counts[at + 1 :])

    def _join_groups(
        self, state: MeldState, at: int
    ) -> Iterator[tuple[tuple[int, ...], tuple[OpenGroup, ...], int, GroupStep]]:
        """The card goes to an open group or begins one, which then stays open or is finished."""
        choices = [
            (state.begun, state.open[:index] + state.open[index + 1 :], group)
            for index, group in enumerate(state.open)
            if group not in state.open[:index]
        ]
        for index, kind in enumerate(self.part.groups):
            if state.begun[index] < kind.most:
                begun = self._one_more(state.begun, index, kind.least, kind.most)
                choices += [(begun, state.open, (part, EMPTY)) for part in kind.parts]
        self._budget.spend(len(choices))
        for begun, others, (part, before) in choices:
            states = self._parts[part]
            for after, gain, bonus, _ in states.join(before, at):
                if states.carry(after, at):
                    still_open = tuple(sorted((*others, (part, after))))
                    yield begun, still_open, gain, GroupStep(part, before, after)
                if bonus is not None:
                    yield begun, others, gain + bonus, GroupStep(part, before, None)

    def _is_legal(self, state: MeldState) -> bool:
        low, high = self.part.total
        return (
            not state.open
            and (low is None or state.total >= low)
            and (high is None or state.total <= high)
            and not self._lacking(state, 0)
        )

    def _lacking(self, state: MeldState, for_open_groups: int) -> int:
        """The fewest more cards that its size, run, slots and groups call for."""
        part = self.part
        span = state.run[1] - state.run[0] + 1 if state.run else 0
        for_slots = for_groups = 0
        for demand, load in zip(part.demands, state.loads, strict=True):
            for_slots += max(demand - load, 0)
        for kind, begun in zip(part.groups, state.begun, strict=True):
            if begun < kind.least:
                smallest = min(self._parts[p].part.least for p in kind.parts)
                for_groups += (kind.least - begun) * smallest
        return max(max(part.least, span) - state.size, for_slots, for_groups + for_open_groups)

    def carry(self, number: int, at: int) -> Carried | None:
        """A state's plainest form with the classes from `at` on ahead, or None if it can't grow."""
        key = number, self.outlooks[at]
        try:
            return self._carries[key]
        except KeyError:
            carried = self._carries[key] = self._carry(self._states[number], key[1])
            return carried

    def _carry(self, state: MeldState, at: int) -> Carried | None:
        self._budget.spend(_STEPS + len(state.open) + len(state.loads) + len(state.begun))
        tame = self._last_wild < at  # No wild card is ahead.
        if self._last < at or (tame and state.same and self._last_same[state.same] < at):
            return None
        still_open, for_open_groups = [], 0
        for part, number in state.open:
            if not (inner := self._parts[part].carry(number, at)):
                return None
            still_open.append((part, inner.state))
            for_open_groups += inner.needs
        needs = max(self._lacking(state, for_open_groups), 1)
        takes = self.part.most - state.size
        low, high = self.part.total
        if (
            needs > takes
            or (low is not None and state.total + takes * self._most_added[at] < low)
            or (high is not None and state.total + takes * self._most_lost[at] > high)
        ):
            return None
        if run := state.run:
            run = run[0], run[1], frozenset(p for p in run[2] if self._last_place[p] >= at)
            if tame and not self._can_extend(run, state.size, needs, at):
                return None
        different = tuple(
            frozenset(value for value in taken if lasts[value] >= at)
            for taken, lasts in zip(state.different, self._last_different, strict=True)
        )
        size, same, _, _, total, loads, begun, _ = state
        plain = MeldState(
            size, same, different, run, total, loads, begun, tuple(sorted(still_open))
        )
        return Carried(self._number(plain), needs, takes)

    def _can_extend(self, run: Run, size: int, needs: int, at: int) -> bool:
        """Whether the places ahead may add enough cards. Its wild cards each bridge one gap."""
        low, high, taken = run
        reach = self.part.most - (high - low + 1)
        start, stop = (
            bisect_left(self._places, low - reach),
            bisect_right(self._places, high + reach),
        )
        self._budget.spend((stop - start) // 4)
        free = [p for p in self._places[start:stop] if self._last_place[p] >= at and p not in taken]
        first, last = bisect_left(free, low), bisect_right(free, high)
        spare = size + last - first - (high - low + 1)
        below = sum(low - p - n <= spare for n, p in enumerate(reversed(free[:first]), 1))
        above = sum(p - high - n <= spare for n, p in enumerate(free[last:], 1))
        return spare >= 0 and last - first + below + above >= needs
