"""The exact count's state: what a half-built meld must remember of each of its keys.

Classes of cards go by in a fixed order. A tracker says how a card changes its state (`join`),
whether a state is a legal meld (`complete`), and how little of a state still matters to the classes
ahead (`carry`, None if none can join). Wild cards come first, so a meld has all of them before it
needs any.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from cardgen.rules.melds.card_classes import CardClass, MeldSpec


class Lookahead(NamedTuple):
    """The classes still to come."""

    next: CardClass
    slots: frozenset[int]
    groups: frozenset[str]
    worth: int  # The most that one of them adds.


class Tracker(Protocol):
    start: Hashable

    def join(self, state: Any, card_class: CardClass) -> Iterable[Hashable]: ...

    def complete(self, state: Any) -> bool:
        return True

    def carry(self, state: Any, ahead: Lookahead, lacking: int) -> Hashable | None:
        """`lacking` is how many more cards the meld's size calls for."""


class _SlotsTracker(Tracker):
    """The cards in each slot, and the wild ones not yet spent on a demand."""

    State = tuple[tuple[int, ...], int]

    def __init__(self, spec: MeldSpec, hand: int) -> None:
        self.demands, self.caps = spec.demands, spec.caps
        # A cap that no hand can pass needs no counting beyond the slot's demand.
        self.tops = [c if c < hand else d for d, c in zip(spec.demands, spec.caps, strict=True)]
        self.start = (0,) * len(spec.caps), 0

    def join(self, state: State, card_class: CardClass) -> Iterable[State]:
        loads, wilds = state
        if card_class.wild:
            return [(loads, min(wilds + 1, sum(self.demands)))]
        return [
            ((*loads[:slot], min(loads[slot] + 1, self.tops[slot]), *loads[slot + 1 :]), wilds)
            for slot in card_class.slots
            if loads[slot] < self.caps[slot]
        ]

    def complete(self, state: State) -> bool:
        return self._unmet(state[0], range(len(self.caps))) <= state[1]

    def carry(self, state: State, ahead: Lookahead, lacking: int) -> State | None:
        loads, wilds = state
        if ahead.next.wild:
            return state
        wilds -= self._unmet(loads, (s for s in range(len(loads)) if s not in ahead.slots))
        if wilds < 0 or sum(self.caps[s] - loads[s] for s in ahead.slots) < max(lacking, 1):
            return None
        return tuple(n if s in ahead.slots else self.demands[s] for s, n in enumerate(loads)), wilds

    def _unmet(self, loads: tuple[int, ...], slots: Iterable[int]) -> int:
        return sum(max(self.demands[slot] - loads[slot], 0) for slot in slots)


class _SameTracker(Tracker):
    """The value that the cards agree in, once a card that isn't wild has chosen it."""

    State = tuple[str, ...]
    start: State = ()

    def join(self, state: State, card_class: CardClass) -> Iterable[State]:
        if card_class.wild:
            return [state]
        return [(group,) for group in card_class.groups if state in ((), (group,))]

    def carry(self, state: State, ahead: Lookahead, lacking: int) -> State | None:
        return state if ahead.groups.issuperset(state) else None


class _RunTracker(Tracker):
    """The rank that the run has reached, and the wild cards not yet spent on a gap."""

    State = tuple[int | None, int]
    start: State = None, 0

    def join(self, state: State, card_class: CardClass) -> Iterable[State]:
        last, wilds = state
        if card_class.wild:
            return [(last, wilds + 1)]
        return [(card_class.rank, wilds)] if last is None or card_class.rank == last + 1 else []

    def carry(self, state: State, ahead: Lookahead, lacking: int) -> State | None:
        last, wilds = state
        gap = 0 if last is None else ahead.next.rank - last - 1
        if last is None or gap <= 0:
            return state
        return (last + gap, wilds - gap) if gap <= wilds else None


def trackers_of(spec: MeldSpec, hand: int) -> list[Tracker]:
    keys: list[tuple[bool, Tracker]] = [
        (len(spec.caps) > 1, _SlotsTracker(spec, hand)),
        (spec.same, _SameTracker()),
        (spec.run, _RunTracker()),
    ]
    return [tracker for applies, tracker in keys if applies]


def in_order(classes: Sequence[CardClass]) -> list[CardClass]:
    """Sort for counting: wilds, then by group and rank, then slot by slot to forget each early."""
    links: dict[int, set[int]] = {}
    for slots in {card_class.slots for card_class in classes if not card_class.wild}:
        for slot in slots:
            links.setdefault(slot, set()).update(slots)
    turns: dict[int, int] = {}
    begun: set[int] = set()
    while links:
        slot = min(links, key=lambda s: (len(links[s] - begun), s not in begun, s))
        begun |= links.pop(slot)
        turns[slot] = len(turns)
    single = all(len(card_class.groups) <= 1 for card_class in classes)

    def place(c: CardClass) -> tuple[object, ...]:
        when = sorted(turns.get(slot, 0) for slot in c.slots)
        return not c.wild, c.groups if single else (), c.rank, when, c.groups, -c.worth

    return sorted(classes, key=place)


def lookahead(classes: Sequence[CardClass]) -> list[Lookahead | None]:
    """What lies ahead after each class."""
    aheads: list[Lookahead | None] = [None]
    slots: frozenset[int] = frozenset()
    groups: frozenset[str] = frozenset()
    worth = 0
    for card_class in reversed(classes[1:]):
        slots = slots.union(card_class.slots)
        groups = groups if groups.issuperset(card_class.groups) else groups.union(card_class.groups)
        worth = max(worth, card_class.worth)
        aheads.append(Lookahead(card_class, slots, groups, worth))
    return aheads[::-1]
