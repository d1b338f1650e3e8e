"""Giving each card one slot: a matching, in which a dual moves over to make room."""

from collections.abc import Mapping, Sequence

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import Piece, Plan

Slots = tuple[int, ...]
Seating = list[dict[Slots, int]]  # For each slot, its cards, counted by the slots they may fill.


def fill(plan: Plan, pool: Sequence[Piece]) -> tuple[list[Piece], Seating]:
    """Cards from a pool that has its best first. The first N are the best N that fit, for any N.

    Sets that fit the slots form a generalised matroid, so greed is exact once the demands are met.
    Where they can't be, the result is as many cards as go towards them.
    """
    seating: Seating = [{} for _ in plan.caps]
    demanded, free = sum(plan.demands), list(plan.caps)
    taken: list[Piece] = []
    if demanded:
        taken, pool = _seat(seating, list(plan.demands), pool, demanded)
        if len(taken) < demanded:
            return taken, seating
        free = [cap - demand for cap, demand in zip(plan.caps, plan.demands, strict=True)]
    return taken + _seat(seating, free, pool, plan.most - demanded)[0], seating


def _seat(
    seating: Seating, free: list[int], pool: Sequence[Piece], most: int
) -> tuple[list[Piece], list[Piece]]:
    """Seats up to `most` cards, each in its turn if it can. Gives those seated, and the rest."""
    taken: list[Piece] = []
    spare: list[Piece] = []
    jammed: set[int] = set()
    for piece in pool:
        slots = piece.slots
        if len(taken) >= most or jammed.issuperset(slots):
            seat = None
        elif free[seat := slots[0]]:
            free[seat] -= 1
        else:
            seat = _make_room(seating, free, slots, jammed)
        if seat is None:
            spare.append(piece)
        else:
            seated = seating[seat]
            seated[slots] = seated.get(slots, 0) + 1
            taken.append(piece)
    return taken, spare


def _make_room(seating: Seating, free: list[int], slots: Slots, jammed: set[int]) -> int | None:
    """Claims a place in one of `slots`, moving others over. Where none can, none ever will."""
    movers: dict[int, tuple[Slots, int] | None] = dict.fromkeys(slots)
    queue = list(slots)
    for slot in queue:
        if free[slot]:
            break
        for options in seating[slot]:
            for option in options:
                if option not in movers:
                    movers[option] = options, slot
                    queue.append(option)
    else:
        jammed.update(queue)
        return None
    free[slot] -= 1
    while mover := movers[slot]:
        options, origin = mover
        seating[slot][options] = seating[slot].get(options, 0) + 1
        if left := seating[origin].pop(options) - 1:
            seating[origin][options] = left
        slot = origin
    return slot


def seats(plan: Plan, meld: Sequence[Piece]) -> list[int]:
    """The slot that each card of a legal meld fills."""
    seating = fill(plan, meld)[1]
    chosen = []
    for piece in meld:
        chosen.append(next(slot for slot in piece.slots if seating[slot].get(piece.slots)))
        seating[chosen[-1]][piece.slots] -= 1
    return chosen


def starved(plan: Plan, pool: Sequence[Piece]) -> list[int]:
    """Slots that together demand more cards than can fill them. Empty where all can be met."""
    seating = fill(plan, pool)[1]
    short = [s for s, demand in enumerate(plan.demands) if sum(seating[s].values()) < demand][:1]
    for slot in short:
        rivals = (s for s, seated in enumerate(seating) if any(slot in o for o in seated))
        short += set(rivals) - set(short)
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
