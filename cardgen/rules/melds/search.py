"""Find the best meld among some cards, exactly and without trying every set."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import CardClass, ClassCounts, MeldSpec, Pool
from cardgen.rules.melds.slot_matching import assign, fill

ScoredMeld = tuple[int, Pool]  # A scaled score, and the cards that make it.


def pool_of(spec: MeldSpec, class_counts: ClassCounts) -> Pool:
    """As many copies of each class as one meld could use."""
    return [c for c, count in class_counts if c.slots for _ in range(min(count, spec.most))]


def find_best(spec: MeldSpec, pool: Pool, budget: Budget) -> ScoredMeld | None:
    """The highest-scoring legal meld from usable cards, which come the most worth first."""
    best = None
    for group in groups_of(spec, pool):
        budget.spend(len(group) + 1)
        if len(group) < spec.least:
            continue
        best = _best_run(spec, group, best, budget) if spec.run else _best_set(spec, group, best)
    return best


def groups_of(spec: MeldSpec, pool: Pool) -> Iterable[Pool]:
    """For each value of `same`, the cards that have it and the wild ones."""
    if not spec.same:
        return (pool,)
    wilds = [card_class for card_class in pool if card_class.wild][: spec.most]
    groups: dict[str, Pool] = {}
    for card_class in pool:
        for group in card_class.groups:
            groups.setdefault(group, []).append(card_class)
    if not wilds:
        return groups.values()
    return (sorted(group + wilds, reverse=True) for group in groups.values() or [[]])


def _best_set(spec: MeldSpec, pool: Pool, best: ScoredMeld | None) -> ScoredMeld | None:
    taken = pool[: spec.most] if len(spec.caps) == 1 else fill(spec, pool)[0]
    by_size = dict(spec.by_size)
    top, top_size = best[0] if best else None, 0
    worth = 0
    least, most = spec.least, spec.most
    for size, card_class in enumerate(taken, 1):
        worth += card_class.worth
        if least <= size <= most:
            score = worth + by_size.get(size, 0)
            if top is None or score > top or (score == top and top_size):
                top, top_size = score, size
    return (top, taken[:top_size]) if top is not None and top_size else best


def _best_run(
    spec: MeldSpec, pool: Pool, best: ScoredMeld | None, budget: Budget
) -> ScoredMeld | None:
    """A run of N is cards of different ranks within a window of N, with wild ones for the rest."""
    wilds = [card_class for card_class in pool if card_class.wild][: spec.most]
    rows: dict[int, dict[int, CardClass]] = {}
    tops: dict[int, CardClass] = {}
    for card_class in pool:
        if not card_class.wild:
            tops.setdefault(card_class.rank, card_class)
            for slot in card_class.slots:
                rows.setdefault(card_class.rank, {}).setdefault(slot, card_class)
    ranks = sorted(rows)
    by_size = dict(spec.by_size)
    # Two ceilings save most of the work: on any N cards, and on those of one window. The second
    # counts each place as at least `floor`, plus all that the wild cards have beyond that.
    worths = sorted((card_class.worth for card_class in (*tops.values(), *wilds)), reverse=True)
    ceilings = [0, *accumulate(worths)]
    floor = worths[-len(wilds) or -1]
    surplus = sum(max(card_class.worth - floor, 0) for card_class in wilds)
    sums = [0, *accumulate(max(tops[rank].worth, floor) for rank in ranks)]
    for size in range(min(spec.most, len(worths)), spec.least - 1, -1):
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
            if len(spec.caps) > 1 and len(fill(spec, taken)[0]) < size:
                anywhere = [dict.fromkeys(c.slots, c) for c in wilds[:size]]
                taken = assign(spec, [*(rows[rank] for rank in window), *anywhere], size, budget)
            if taken and (best is None or _worth(taken) + bonus > best[0]):
                best = _worth(taken) + bonus, taken
    return best


def _worth(classes: Iterable[CardClass]) -> int:
    return sum(card_class.worth for card_class in classes)


def largest(spec: MeldSpec, pool: Pool, budget: Budget) -> int:
    """The most cards in a legal meld, or 0."""
    found = find_best(spec._replace(by_size=()), [c._replace(worth=1) for c in pool], budget)
    return found[0] if found else 0
