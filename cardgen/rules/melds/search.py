"""The best meld among some cards, found exactly and without trying every set."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import Piece, Plan, Stock
from cardgen.rules.melds.slot_matching import assign, fill

Found = tuple[int, list[Piece]]  # A scaled score, and the cards that make it.


def pool_of(plan: Plan, stock: Stock) -> list[Piece]:
    """As many copies of each class as one meld could use."""
    return [piece for piece, count in stock if piece.slots for _ in range(min(count, plan.most))]


def find(plan: Plan, pool: Sequence[Piece], budget: Budget) -> Found | None:
    """The highest-scoring legal meld from usable cards, which come the most worth first."""
    best = None
    for group in groups_of(plan, pool):
        budget.spend(len(group) + 1)
        if len(group) < plan.least:
            continue
        best = _best_run(plan, group, best, budget) if plan.run else _best_set(plan, group, best)
    return best


def groups_of(plan: Plan, pool: Sequence[Piece]) -> Iterable[Sequence[Piece]]:
    """For each value of `same`, the cards that have it and the wild ones."""
    if not plan.same:
        return (pool,)
    wilds = [piece for piece in pool if piece.wild][: plan.most]
    groups: dict[str, list[Piece]] = {}
    for piece in pool:
        for group in piece.groups:
            groups.setdefault(group, []).append(piece)
    if not wilds:
        return groups.values()
    return (sorted(group + wilds, reverse=True) for group in groups.values() or [[]])


def _best_set(plan: Plan, pool: Sequence[Piece], best: Found | None) -> Found | None:
    taken = pool[: plan.most] if len(plan.caps) == 1 else fill(plan, pool)[0]
    by_size = dict(plan.by_size)
    top, top_size = best[0] if best else None, 0
    worth = 0
    least, most = plan.least, plan.most
    for size, piece in enumerate(taken, 1):
        worth += piece.worth
        if least <= size <= most:
            score = worth + by_size.get(size, 0)
            if top is None or score > top or (score == top and top_size):
                top, top_size = score, size
    return (top, list(taken[:top_size])) if top is not None and top_size else best


def _best_run(
    plan: Plan, pool: Sequence[Piece], best: Found | None, budget: Budget
) -> Found | None:
    """A run of N is cards of different ranks within a window of N, with wild ones for the rest."""
    wilds = [piece for piece in pool if piece.wild][: plan.most]
    rows: dict[int, dict[int, Piece]] = {}
    tops: dict[int, Piece] = {}
    for piece in pool:
        if not piece.wild:
            tops.setdefault(piece.rank, piece)
            for slot in piece.slots:
                rows.setdefault(piece.rank, {}).setdefault(slot, piece)
    ranks = sorted(rows)
    by_size = dict(plan.by_size)
    # Two ceilings save most of the work: on any N cards, and on those of one window. The second
    # counts each place as at least `floor`, plus all that the wild cards have beyond that.
    worths = sorted((piece.worth for piece in (*tops.values(), *wilds)), reverse=True)
    ceilings = [0, *accumulate(worths)]
    floor = worths[-len(wilds) or -1]
    surplus = sum(max(piece.worth - floor, 0) for piece in wilds)
    sums = [0, *accumulate(max(tops[rank].worth, floor) for rank in ranks)]
    for size in range(min(plan.most, len(worths)), plan.least - 1, -1):
        bonus = by_size.get(size, 0)
        for low in range(max(1, min(len(ranks), len(worths) - size + 1))):
            if best and ceilings[size] + bonus <= best[0]:
                break
            budget.spend(1)
            high = bisect_left(ranks, ranks[low] + size, low) if ranks else 0
            gaps = size - (high - low)
            ceiling = sums[high] - sums[low] + gaps * floor + surplus + bonus
            if gaps > len(wilds) or (best and ceiling <= best[0]):
                continue
            budget.spend(size)
            window = ranks[low:high]
            taken = sorted([*(tops[rank] for rank in window), *wilds[:size]], reverse=True)[:size]
            if best and _worth(taken) + bonus <= best[0]:
                continue
            if len(plan.caps) > 1 and len(fill(plan, taken)[0]) < size:
                anywhere = [dict.fromkeys(piece.slots, piece) for piece in wilds[:size]]
                taken = assign(plan, [*(rows[rank] for rank in window), *anywhere], size, budget)
            if taken and (best is None or _worth(taken) + bonus > best[0]):
                best = _worth(taken) + bonus, taken
    return best


def _worth(pieces: Iterable[Piece]) -> int:
    return sum(piece.worth for piece in pieces)


def largest(plan: Plan, pool: Sequence[Piece], budget: Budget) -> int:
    """The most cards in a legal meld, or 0."""
    found = find(plan._replace(by_size=()), [piece._replace(worth=1) for piece in pool], budget)
    return found[0] if found else 0
