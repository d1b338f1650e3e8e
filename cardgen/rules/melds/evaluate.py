"""Judge a meld that a player lays down, and choose the best one from a hand.

Each raises OverBudget where the search would be endless, which takes hundreds of cards.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import CardClass, MeldSpec, classify, slot_ids
from cardgen.rules.melds.explanations import why_illegal
from cardgen.rules.melds.search import find_best
from cardgen.rules.melds.slot_matching import slots_filled


class Verdict(NamedTuple):
    legal: bool
    score: int | float
    fills: tuple[str | None, ...]  # The slot of each card; None where the meld has no slots.
    reason: str  # Why it is illegal, as a clause: 'it has 4 cards, and needs 5 to 7'.
    cards: tuple[Card, ...]


def judge(meld: Meld, cards: Sequence[Card]) -> Verdict:
    """Whether these cards, each one copy and all together, are a legal meld."""
    spec, classes = classify(meld, cards, meld.hand or len(cards))
    whole = spec._replace(least=max(spec.least, len(cards)))
    if verdict := _choose(meld, whole, list(zip(cards, classes, strict=True)), Budget()):
        return verdict
    return Verdict(False, 0, (None,) * len(cards), why_illegal(meld, cards), tuple(cards))


def best_meld(meld: Meld, hand: Sequence[Card]) -> Verdict | None:
    """The highest-scoring meld in a hand, whose cards are each one copy."""
    spec, classes = classify(meld, hand, len(hand))
    return _choose(meld, spec, list(zip(hand, classes, strict=True)), Budget())


def best_of_deck(meld: Meld, cards: Sequence[Card], hand: int, budget: Budget) -> Verdict | None:
    """The highest-scoring meld that any hand from these cards and their copies can hold."""
    spec, classes = classify(meld, cards, hand)
    pairs = zip(cards, classes, strict=True)
    held = [pair for pair in pairs for _ in range(min(pair[0].count, spec.most))]
    return _choose(meld, spec, held, budget)


def _choose(
    meld: Meld, spec: MeldSpec, held: list[tuple[Card, CardClass]], budget: Budget
) -> Verdict | None:
    found = find_best(spec, sorted((c for _, c in held if c.slots), reverse=True), budget)
    if found is None:
        return None
    wanted = Counter(found[1])
    chosen = []
    for card, card_class in held:
        if wanted[card_class]:
            wanted[card_class] -= 1
            chosen.append((card, card_class))
    cards, classes = zip(*chosen, strict=True)
    ids = slot_ids(meld)
    fills = [ids[slot] for slot in slots_filled(spec, [*classes])] if ids else [None] * len(cards)
    return Verdict(True, spec.score(found[0]), tuple(fills), "", cards)
