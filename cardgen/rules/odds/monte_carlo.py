"""Estimate odds from seeded random hands, where counting is too slow or cards are swapped first."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import ClassCounts, MeldSpec, Pool
from cardgen.rules.melds.search import ScoredMeld, find_best, largest

Tally = Counter[int | None]  # Hands by their scaled best score or largest size; None for no meld.

FEWEST_HANDS = 30
SAMPLED_SHARE = 0.2  # Of its budget, after which a sample that has its fewest hands stops.
_Class = TypeVar("_Class")


def sample_scores(
    spec: MeldSpec, counts: ClassCounts, hand: int, hands: int, budget: Budget
) -> Tally:
    scores: Tally = Counter()
    for cards in deals(counts, hand, hands, budget, SAMPLED_SHARE * budget.steps):
        found = find_best(spec, _usable(cards), budget)
        scores[found[0] if found else None] += 1
    return scores


def sample_redraws(
    spec: MeldSpec, counts: ClassCounts, hand: int, redraw: int, hands: int, budget: Budget
) -> tuple[Tally, Tally]:
    """The best scores and the largest sizes after swapping as `policy` says."""
    redraw = min(redraw, hand, sum(count for _, count in counts) - hand)
    choose = _chooser(spec, counts, redraw, budget)
    # Where one more card always scores more, the best meld is also the largest.
    greedy = _is_plain(spec) and all(card_class.worth >= 0 for card_class, _ in counts)
    scores: Tally = Counter()
    sizes: Tally = Counter()
    for cards in deals(counts, hand + redraw, hands, budget, SAMPLED_SHARE * budget.steps):
        pool = _usable(cards[:hand])
        found = find_best(spec, pool, budget)
        kept, swapped = choose(pool, found, hand - len(pool))
        if swapped:
            pool = _usable(kept + cards[hand : hand + swapped])
            found = find_best(spec, pool, budget)
        scores[found[0] if found else None] += 1
        sizes[found and (len(found[1]) if greedy else largest(spec, pool, budget))] += 1
    return scores, sizes


def basic_policy(redraw: int) -> str:
    """Say how the cards to swap are chosen, where no melded card is."""
    cards = "1 card" if redraw == 1 else f"up to {redraw} cards"
    text = "Keep the best meld, or the cards nearest to one, "
    return text + f"and swap {cards} from the rest, lowest first."


def policy(spec: MeldSpec, counts: ClassCounts, redraw: int) -> str:
    """Say how the cards to swap are chosen."""
    text = basic_policy(redraw)
    if any(c.slots and c.worth < _fair_worth(spec, counts) for c, _ in counts):
        text += " Then swap melded cards that score less than the deck's average."
    return text


def _is_plain(spec: MeldSpec) -> bool:
    """Whether a card's worth is all that it brings to a meld that is already legal."""
    return not (spec.same or spec.run or spec.by_size)


def _fair_worth(spec: MeldSpec, counts: ClassCounts) -> int:
    """The worth below which a melded card is better swapped."""
    if not _is_plain(spec):
        return min(card_class.worth for card_class, _ in counts)
    deck = sum(count for _, count in counts)
    return -(-sum(card_class.worth * count for card_class, count in counts) // deck)


def _chooser(
    spec: MeldSpec, counts: ClassCounts, redraw: int, budget: Budget
) -> Callable[[Pool, ScoredMeld | None, int], tuple[Pool, int]]:
    """From a hand's usable cards, best meld and useless cards: what to keep, how many to draw."""
    fair = _fair_worth(spec, counts)
    free = spec.least - sum(spec.demands)
    nearest = spec._replace(
        least=1,
        most=spec.least - 1,
        demands=(0,) * len(spec.caps),
        caps=tuple(min(cap, n + free) for n, cap in zip(spec.demands, spec.caps, strict=True)),
        by_size=(),
    )
    # Added to every card's worth, this makes more cards always beat better ones.
    lift = 2 * spec.least * max(abs(card_class.worth) for card_class, _ in counts) + 1
    lifted = {c: c._replace(worth=c.worth + lift) for c, _ in counts}
    lowered = {high: card_class for card_class, high in lifted.items()}

    def choose(pool: Pool, found: ScoredMeld | None, useless: int) -> tuple[Pool, int]:
        if found:
            meld = found[1]
        else:
            start = find_best(nearest, [lifted[card_class] for card_class in pool], budget)
            meld = [lowered[card_class] for card_class in start[1]] if start else []
        unseen, spare = sorted(meld), []
        for card_class in pool:
            if unseen and unseen[-1] == card_class:
                unseen.pop()
            else:
                spare.append(card_class)
        swapped = min(useless + len(spare), redraw)
        del spare[len(spare) - max(swapped - useless, 0) :]
        # A meld lists the cards that its slots demand first, so it stays legal without its last.
        while found and swapped < redraw and len(meld) > spec.least and meld[-1].worth < fair:
            meld = meld[:-1]
            swapped += 1
        return meld + spare, swapped

    return choose


def _usable(cards: Pool) -> Pool:
    return sorted([card_class for card_class in cards if card_class.slots], reverse=True)


def deals(
    counts: Sequence[tuple[_Class, int]], cards: int, hands: int, budget: Budget, steps: float
) -> Iterator[list[_Class]]:
    """The top of a shuffled deck, `hands` times or until `steps` of the budget are gone."""
    deck = [card_class for card_class, count in counts for _ in range(count)]
    # Python promises the same `random()` in every version, but not the same `sample()`.
    draw = random.Random(len(deck)).random
    places = [(place, len(deck) - place) for place in range(cards)]
    for dealt in range(hands):
        if dealt >= FEWEST_HANDS and budget.spent > steps:
            return
        budget.spend(cards)
        for place, left in places:
            other = place + int(draw() * left)
            deck[place], deck[other] = deck[other], deck[place]
        yield deck[:cards]
