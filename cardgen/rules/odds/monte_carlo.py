"""Dealing seeded hands, where counting would take too long or cards are swapped first."""

import random
from collections import Counter
from collections.abc import Callable, Iterator

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import Piece, Plan, Stock
from cardgen.rules.melds.search import Found, find, largest

Tally = Counter[int | None]  # Hands by their scaled best score or largest size; None for no meld.

FEWEST_HANDS = 30


def sample_scores(plan: Plan, stock: Stock, hand: int, hands: int, budget: Budget) -> Tally:
    scores: Tally = Counter()
    for cards in _deals(stock, hand, hands, budget):
        found = find(plan, _usable(cards), budget)
        scores[found[0] if found else None] += 1
    return scores


def sample_redraws(
    plan: Plan, stock: Stock, hand: int, redraw: int, hands: int, budget: Budget
) -> tuple[Tally, Tally]:
    """The best scores and the largest sizes after swapping as `policy` says."""
    redraw = min(redraw, hand, sum(count for _, count in stock) - hand)
    choose = _chooser(plan, stock, redraw, budget)
    # Where one more card always scores more, the best meld is also the largest.
    greedy = _is_plain(plan) and all(piece.worth >= 0 for piece, _ in stock)
    scores: Tally = Counter()
    sizes: Tally = Counter()
    for cards in _deals(stock, hand + redraw, hands, budget):
        pool = _usable(cards[:hand])
        found = find(plan, pool, budget)
        kept, swapped = choose(pool, found, hand - len(pool))
        if swapped:
            pool = _usable(kept + cards[hand : hand + swapped])
            found = find(plan, pool, budget)
        scores[found[0] if found else None] += 1
        sizes[found and (len(found[1]) if greedy else largest(plan, pool, budget))] += 1
    return scores, sizes


def policy(plan: Plan, stock: Stock, redraw: int) -> str:
    cards = "1 card" if redraw == 1 else f"up to {redraw} cards"
    text = (
        f"Keep the best meld, or the cards nearest to one, and swap {cards} from the rest, "
        "lowest first."
    )
    if any(piece.slots and piece.worth < _fair_worth(plan, stock) for piece, _ in stock):
        text += " Then swap melded cards that score less than the deck's average."
    return text


def _is_plain(plan: Plan) -> bool:
    """Whether a card's worth is all that it brings to a meld that is already legal."""
    return not (plan.same or plan.run or plan.by_size)


def _fair_worth(plan: Plan, stock: Stock) -> int:
    """The worth below which a melded card is better swapped."""
    if not _is_plain(plan):
        return min(piece.worth for piece, _ in stock)
    deck = sum(count for _, count in stock)
    return -(-sum(piece.worth * count for piece, count in stock) // deck)


def _chooser(
    plan: Plan, stock: Stock, redraw: int, budget: Budget
) -> Callable[[list[Piece], Found | None, int], tuple[list[Piece], int]]:
    """From a hand's usable cards, best meld and useless cards: what to keep, how many to draw."""
    fair = _fair_worth(plan, stock)
    free = plan.least - sum(plan.demands)
    nearest = plan._replace(
        least=1,
        most=plan.least - 1,
        demands=(0,) * len(plan.caps),
        caps=tuple(min(cap, n + free) for n, cap in zip(plan.demands, plan.caps, strict=True)),
        by_size=(),
    )
    # Added to every card's worth, this makes more cards always beat better ones.
    lift = 2 * plan.least * max(abs(piece.worth) for piece, _ in stock) + 1
    lifted = {piece: piece._replace(worth=piece.worth + lift) for piece, _ in stock}
    lowered = {high: piece for piece, high in lifted.items()}

    def choose(pool: list[Piece], found: Found | None, useless: int) -> tuple[list[Piece], int]:
        if found:
            meld = found[1]
        else:
            start = find(nearest, [lifted[piece] for piece in pool], budget)
            meld = [lowered[piece] for piece in start[1]] if start else []
        unseen, spare = sorted(meld), []
        for piece in pool:
            if unseen and unseen[-1] == piece:
                unseen.pop()
            else:
                spare.append(piece)
        swapped = min(useless + len(spare), redraw)
        del spare[len(spare) - max(swapped - useless, 0) :]
        # A meld lists the cards that its slots demand first, so it stays legal without its last.
        while found and swapped < redraw and len(meld) > plan.least and meld[-1].worth < fair:
            meld = meld[:-1]
            swapped += 1
        return meld + spare, swapped

    return choose


def _usable(cards: list[Piece]) -> list[Piece]:
    return sorted([piece for piece in cards if piece.slots], reverse=True)


def _deals(stock: Stock, cards: int, hands: int, budget: Budget) -> Iterator[list[Piece]]:
    """The top of a shuffled deck, `hands` times or until a fifth of the budget is gone."""
    deck = [piece for piece, count in stock for _ in range(count)]
    # Python promises the same `random()` in every version, but not the same `sample()`.
    draw = random.Random(len(deck)).random
    places = [(place, len(deck) - place) for place in range(cards)]
    for dealt in range(hands):
        if dealt >= FEWEST_HANDS and 5 * budget.spent > budget.steps:
            return
        budget.spend(cards)
        for place, left in places:
            other = place + int(draw() * left)
            deck[place], deck[other] = deck[other], deck[place]
        yield deck[:cards]
