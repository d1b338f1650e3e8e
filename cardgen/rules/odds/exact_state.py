"""What a half-built meld must remember of each key, as classes of cards go by in a fixed order.

A tracker says how a card changes its state (`join`), whether a state is a legal meld (`complete`),
and how little of a state still matters to the classes ahead (`carry`, None if none can join).
Wild cards come first, so a meld has all of them before it needs any.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from cardgen.rules.melds.card_classes import Piece, Plan


class Ahead(NamedTuple):
    """The classes still to come."""

    next: Piece
    slots: frozenset[int]
    groups: frozenset[str]
    worth: int  # The most that one of them adds.


class Tracker(Protocol):
    @property
    def start(self) -> Hashable: ...

    def join(self, state: Any, piece: Piece) -> Iterable[Hashable]: ...

    def complete(self, state: Any) -> bool: ...

    def carry(self, state: Any, ahead: Ahead, lacking: int) -> Hashable | None:
        """`lacking` is how many more cards the meld's size calls for."""


class _Slots:
    """The cards in each slot, and the wild ones not yet spent on a demand."""

    State = tuple[tuple[int, ...], int]

    def __init__(self, plan: Plan, hand: int) -> None:
        self.demands, self.caps = plan.demands, plan.caps
        # A cap that no hand can pass needs no counting beyond the slot's demand.
        self.tops = [c if c < hand else d for d, c in zip(plan.demands, plan.caps, strict=True)]
        self.start = (0,) * len(plan.caps), 0

    def join(self, state: State, piece: Piece) -> Iterable[State]:
        loads, wilds = state
        if piece.wild:
            return [(loads, min(wilds + 1, sum(self.demands)))]
        return [
            ((*loads[:slot], min(loads[slot] + 1, self.tops[slot]), *loads[slot + 1 :]), wilds)
            for slot in piece.slots
            if loads[slot] < self.caps[slot]
        ]

    def complete(self, state: State) -> bool:
        return self._unmet(state[0], range(len(self.caps))) <= state[1]

    def carry(self, state: State, ahead: Ahead, lacking: int) -> State | None:
        loads, wilds = state
        if ahead.next.wild:
            return state
        wilds -= self._unmet(loads, (s for s in range(len(loads)) if s not in ahead.slots))
        if wilds < 0 or sum(self.caps[s] - loads[s] for s in ahead.slots) < max(lacking, 1):
            return None
        return tuple(n if s in ahead.slots else self.demands[s] for s, n in enumerate(loads)), wilds

    def _unmet(self, loads: tuple[int, ...], slots: Iterable[int]) -> int:
        return sum(max(self.demands[slot] - loads[slot], 0) for slot in slots)


class _Same:
    """The value that the cards agree in, once a card that isn't wild has chosen it."""

    State = tuple[str, ...]
    start: State = ()

    def join(self, state: State, piece: Piece) -> Iterable[State]:
        if piece.wild:
            return [state]
        return [(group,) for group in piece.groups if state in ((), (group,))]

    def complete(self, state: State) -> bool:
        return True

    def carry(self, state: State, ahead: Ahead, lacking: int) -> State | None:
        return state if ahead.groups.issuperset(state) else None


class _Run:
    """The rank that the run has reached, and the wild cards not yet spent on a gap."""

    State = tuple[int | None, int]
    start: State = None, 0

    def join(self, state: State, piece: Piece) -> Iterable[State]:
        last, wilds = state
        if piece.wild:
            return [(last, wilds + 1)]
        return [(piece.rank, wilds)] if last is None or piece.rank == last + 1 else []

    def complete(self, state: State) -> bool:
        return True

    def carry(self, state: State, ahead: Ahead, lacking: int) -> State | None:
        last, wilds = state
        gap = 0 if last is None else ahead.next.rank - last - 1
        if last is None or gap <= 0:
            return state
        return (last + gap, wilds - gap) if gap <= wilds else None


def trackers_of(plan: Plan, hand: int) -> list[Tracker]:
    keys: list[tuple[bool, Tracker]] = [
        (len(plan.caps) > 1, _Slots(plan, hand)),
        (plan.same, _Same()),
        (plan.run, _Run()),
    ]
    return [tracker for applies, tracker in keys if applies]


def in_order(pieces: Sequence[Piece]) -> list[Piece]:
    """Wild cards, then by group and rank, then finishing one slot at a time to forget it early."""
    links: dict[int, set[int]] = {}
    for slots in {piece.slots for piece in pieces if not piece.wild}:
        for slot in slots:
            links.setdefault(slot, set()).update(slots)
    turns: dict[int, int] = {}
    begun: set[int] = set()
    while links:
        slot = min(links, key=lambda s: (len(links[s] - begun), s not in begun, s))
        begun |= links.pop(slot)
        turns[slot] = len(turns)
    single = all(len(piece.groups) <= 1 for piece in pieces)

    def place(piece: Piece) -> tuple[object, ...]:
        when = sorted(turns.get(slot, 0) for slot in piece.slots)
        groups = piece.groups if single else ()
        return not piece.wild, groups, piece.rank, when, piece.groups, -piece.worth

    return sorted(pieces, key=place)


def lookahead(pieces: Sequence[Piece]) -> list[Ahead | None]:
    """What lies ahead after each class."""
    aheads: list[Ahead | None] = [None]
    slots: frozenset[int] = frozenset()
    groups: frozenset[str] = frozenset()
    worth = 0
    for piece in reversed(pieces[1:]):
        slots = slots.union(piece.slots)
        groups = groups if groups.issuperset(piece.groups) else groups.union(piece.groups)
        worth = max(worth, piece.worth)
        aheads.append(Ahead(piece, slots, groups, worth))
    return aheads[::-1]
