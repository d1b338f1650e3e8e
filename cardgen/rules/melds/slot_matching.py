"""Give each card one slot, by bipartite matching: a card of two types moves over to make room."""

from collections.abc import Mapping, Sequence

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import CardClass, MeldSpec, Pool

Slots = tuple[int, ...]
# For each slot, its cards, counted by the slots they may fill.
SlotMatching = list[dict[Slots, int]]


def fill(spec: MeldSpec, pool: Pool) -> tuple[Pool, SlotMatching]:
    """Fill the slots from a pool sorted best first. The first N taken are the best N that fit.

    Sets that fit the slots form a generalised matroid, so greed is exact once the demands are met.
    Where they can't be, the result is as many cards as go towards them.
    """
    matching: SlotMatching = [{} for _ in spec.caps]
    demanded, free = sum(spec.demands), list(spec.caps)
    taken: Pool = []
    if demanded:
        taken, pool = _place(matching, list(spec.demands), pool, demanded)
        if len(taken) < demanded:
            return taken, matching
        free = [cap - demand for cap, demand in zip(spec.caps, spec.demands, strict=True)]
    return taken + _place(matching, free, pool, spec.most - demanded)[0], matching


def _place(matching: SlotMatching, free: list[int], pool: Pool, most: int) -> tuple[Pool, Pool]:
    """Place up to `most` cards, each in its turn if it fits. Gives those placed, and the rest."""
    taken: Pool = []
    spare: Pool = []
    full: set[int] = set()
    for card_class in pool:
        slots = card_class.slots
        if len(taken) >= most or full.issuperset(slots):
            current = None
        elif free[current := slots[0]]:
            free[current] -= 1
        else:
            current = _make_room(matching, free, slots, full)
        if current is None:
            spare.append(card_class)
        else:
            occupants = matching[current]
            occupants[slots] = occupants.get(slots, 0) + 1
            taken.append(card_class)
    return taken, spare


def _make_room(matching: SlotMatching, free: list[int], slots: Slots, full: set[int]) -> int | None:
    """Claim a place in one of `slots`, moving others over. Where none can, none ever will."""
    movers: dict[int, tuple[Slots, int] | None] = dict.fromkeys(slots)
    queue = list(slots)
    for slot in queue:
        if free[slot]:
            break
        for options in matching[slot]:
            for option in options:
                if option not in movers:
                    movers[option] = options, slot
                    queue.append(option)
    else:
        full.update(queue)
        return None
    free[slot] -= 1
    while mover := movers[slot]:
        options, origin = mover
        matching[slot][options] = matching[slot].get(options, 0) + 1
        if left := matching[origin].pop(options) - 1:
            matching[origin][options] = left
        slot = origin
    return slot


def slots_filled(spec: MeldSpec, meld: Pool) -> list[int]:
    """The slot that each card of a legal meld fills."""
    matching = fill(spec, meld)[1]
    chosen = []
    for card_class in meld:
        slots = card_class.slots
        chosen.append(next(slot for slot in slots if matching[slot].get(slots)))
        matching[chosen[-1]][slots] -= 1
    return chosen


def unfillable_slots(spec: MeldSpec, pool: Pool) -> list[int]:
    """Slots that together demand more cards than can fill them. Empty where all can be met."""
    matching = fill(spec, pool)[1]
    short = [s for s, demand in enumerate(spec.demands) if sum(matching[s].values()) < demand][:1]
    for slot in short:
        rivals = (s for s, cards in enumerate(matching) if any(slot in o for o in cards))
        short += set(rivals) - set(short)
    return sorted(short)


def assign(
    spec: MeldSpec, rows: Sequence[Mapping[int, CardClass]], size: int, budget: Budget
) -> Pool:
    """The best `size` cards that fit, at most one from each row of cards by slot, or none.

    With two limits at once greed fails, so each card is added along the path that gains most.
    """
    placed: dict[int, int] = {}
    loads = [0] * len(spec.caps)
    for _ in range(size):
        gains: dict[int, tuple[int, int]] = {}  # For one more card in a slot: the gain, its row.
        changed = True
        while changed:
            budget.spend(sum(map(len, rows)))
            changed = False
            for index, row in enumerate(rows):
                current = placed.get(index)
                if current is not None and current not in gains:
                    continue
                base = 0 if current is None else gains[current][0] - row[current].worth
                for slot, card_class in row.items():
                    if slot not in gains or base + card_class.worth > gains[slot][0]:
                        gains[slot] = base + card_class.worth, index
                        changed = True
        free = [slot for slot in gains if loads[slot] < spec.caps[slot]]
        if not free:
            return []
        end = max(free, key=lambda slot: (loads[slot] < spec.demands[slot], gains[slot][0]))
        loads[end] += 1
        vacant: int | None = end
        while vacant is not None:
            index = gains[vacant][1]
            left = placed.get(index)
            placed[index] = vacant
            vacant = left
    if any(load < demand for load, demand in zip(loads, spec.demands, strict=True)):
        return []
    return [rows[index][slot] for index, slot in placed.items()]
