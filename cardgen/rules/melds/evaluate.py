"""Judging a meld that a player lays down, and choosing the best one from a hand.

Each raises OverBudget where the search would be endless, which takes hundreds of cards.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.model.card import Card
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import Piece, Plan, reduce, slot_ids
from cardgen.rules.melds.explanations import why_illegal
from cardgen.rules.melds.search import find
from cardgen.rules.melds.slot_matching import seats


@dataclass(frozen=True, slots=True)
class Verdict:
    legal: bool
    score: int | float
    fills: tuple[str | None, ...]  # The slot of each card; None where the meld has no slots.
    reason: str  # Why it is illegal, as a clause: 'it has 4 cards, and needs 5 to 7'.
    cards: tuple[Card, ...]


def judge(meld: Meld, cards: Sequence[Card]) -> Verdict:
    """Whether these cards, each one copy and all together, are a legal meld."""
    plan, pieces = reduce(meld, cards, meld.hand or len(cards))
    whole = plan._replace(least=max(plan.least, len(cards)))
    verdict = _choose(meld, whole, list(zip(cards, pieces, strict=True)), Budget())
    if verdict:
        return verdict
    return Verdict(False, 0, (None,) * len(cards), why_illegal(meld, cards), tuple(cards))


def best_meld(meld: Meld, hand: Sequence[Card]) -> Verdict | None:
    """The highest-scoring meld in a hand, whose cards are each one copy."""
    plan, pieces = reduce(meld, hand, len(hand))
    return _choose(meld, plan, list(zip(hand, pieces, strict=True)), Budget())


def best_of_deck(meld: Meld, cards: Sequence[Card], hand: int, budget: Budget) -> Verdict | None:
    """The highest-scoring meld that any hand from these cards and their copies can hold."""
    plan, pieces = reduce(meld, cards, hand)
    held = [
        pair
        for pair in zip(cards, pieces, strict=True)
        for _ in range(min(pair[0].count, plan.most))
    ]
    return _choose(meld, plan, held, budget)


def _choose(
    meld: Meld, plan: Plan, held: list[tuple[Card, Piece]], budget: Budget
) -> Verdict | None:
    found = find(plan, sorted((piece for _, piece in held if piece.slots), reverse=True), budget)
    if found is None:
        return None
    wanted = Counter(found[1])
    chosen = []
    for card, piece in held:
        if wanted[piece]:
            wanted[piece] -= 1
            chosen.append((card, piece))
    cards, pieces = zip(*chosen, strict=True)
    ids = slot_ids(meld)
    fills = [ids[slot] for slot in seats(plan, pieces)] if ids else [None] * len(cards)
    return Verdict(True, plan.score(found[0]), tuple(fills), "", cards)
