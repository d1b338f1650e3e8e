"""Giving each card one slot: a matching, in which a dual moves over to make room."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from cardgen.rules.pieces import Piece, Plan
from cardgen.rules.work import Budget

Slots = tuple[int, ...]
# How many cards, of those that may fill the same slots, sit in each one.
Seating = tuple[tuple[tuple[Slots, int], int], ...]


@lru_cache(maxsize=50_000)
def _seat(caps: Slots, seating: Seating, slots: Slots) -> Seating | None:
    """The seating with one more card, if any shuffle of the others makes room for it."""
    loads = [0] * len(caps)
    for (_, slot), count in seating:
        loads[slot] += count
    comers: dict[int, tuple[Slots, int | None]] = dict.fromkeys(slots, (slots, None))
    queue = list(slots)
    for slot in queue:
        if loads[slot] < caps[slot]:
            break
        for (options, seat), _ in seating:
            if seat == slot:
                fresh = [option for option in options if option not in comers]
                comers.update(dict.fromkeys(fresh, (options, slot)))
                queue += fresh
    else:
        return None
    counts = dict(seating)
    while True:
        options, origin = comers[slot]
        counts[options, slot] = counts.get((options, slot), 0) + 1
        if origin is None:
            return tuple(sorted(item for item in counts.items() if item[1]))
        counts[options, origin] -= 1
        slot = origin


def fill(plan: Plan, pool: Sequence[Piece]) -> tuple[list[Piece], Seating]:
    """Cards from a pool that has its best first. The first N are the best N that fit, for any N.

    Sets that fit the slots form a generalised matroid, so greed is exact once the demands are met.
    Where they can't be, the result is as many cards as go towards them.
    """
    taken: list[Piece] = []
    seating: Seating = ()
    demanded = sum(plan.demands)
    if demanded:
        spare = []
        for piece in pool:
            moved = _seat(plan.demands, seating, piece.slots)
            if moved is None:
                spare.append(piece)
            else:
                taken.append(piece)
                seating = moved
        if len(taken) < demanded:
            return taken, seating
        pool = spare
    caps, room = plan.caps, plan.most - demanded
    for piece in pool:
        if room <= 0:
            break
        moved = _seat(caps, seating, piece.slots)
        if moved is not None:
            taken.append(piece)
            seating = moved
            room -= 1
    return taken, seating


def seats(plan: Plan, meld: Sequence[Piece]) -> list[int]:
    """The slot that each card of a legal meld fills."""
    free = Counter(dict(fill(plan, meld)[1]))
    chosen = []
    for piece in meld:
        chosen.append(next(slot for slot in piece.slots if free[piece.slots, slot]))
        free[piece.slots, chosen[-1]] -= 1
    return chosen


def starved(plan: Plan, pool: Sequence[Piece]) -> list[int]:
    """Slots that together demand more cards than can fill them. Empty where all can be met."""
    seating = fill(plan, pool)[1]
    loads: Counter[int] = Counter()
    for (_, slot), count in seating:
        loads[slot] += count
    short = [slot for slot, demand in enumerate(plan.demands) if loads[slot] < demand][:1]
    for slot in short:
        short += {seat for (options, seat), _ in seating if slot in options} - set(short)
    return sorted(short)


def assign(
    plan: Plan, rows: Sequence[Mapping[int, Piece]], size: int, budget: Budget
) -> list[Piece]:
    """The best `size` cards that fit, at most one from each row of cards by slot, or none.

    With two limits at once greed fails, so each card is added along the path that gains most.
    """
    placed: dict[int, int] = {}
    loads = [0] * len(plan.caps)
    for _ in range(size):
        gains: dict[int, tuple[int, int]] = {}  # For one more card in a slot: the gain, its row.
        changed = True
        while changed:
            budget.spend(sum(map(len, rows)))
            changed = False
            for index, row in enumerate(rows):
                seat = placed.get(index)
                if seat is not None and seat not in gains:
                    continue
                base = 0 if seat is None else gains[seat][0] - row[seat].worth
                for slot, piece in row.items():
                    if slot not in gains or base + piece.worth > gains[slot][0]:
                        gains[slot] = base + piece.worth, index
                        changed = True
        free = [slot for slot in gains if loads[slot] < plan.caps[slot]]
        if not free:
            return []
        end = max(free, key=lambda slot: (loads[slot] < plan.demands[slot], gains[slot][0]))
        loads[end] += 1
        vacant: int | None = end
        while vacant is not None:
            index = gains[vacant][1]
            left = placed.get(index)
            placed[index] = vacant
            vacant = left
    if any(load < demand for load, demand in zip(loads, plan.demands, strict=True)):
        return []
    return [rows[index][slot] for index, slot in placed.items()]
