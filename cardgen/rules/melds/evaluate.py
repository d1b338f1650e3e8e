"""Judge a meld that a player lays down, and choose the best one from a hand.

Each raises OverBudget where the search would be endless, which takes hundreds of cards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld, Range
from cardgen.rules.budget import Budget
from cardgen.rules.melds.best_cards import BestCards, LaidGroup, best_cards


class Verdict(NamedTuple):
    legal: bool
    score: int | float
    fills: tuple[str | None, ...]  # The slot of each card; None where the meld has no slots.
    reason: str  # Why it is illegal, as a clause: 'it has 4 cards, and needs 5 to 7'.
    cards: tuple[Card, ...]  # Group by group, where the meld has groups.
    groups: tuple[LaidGroup, ...] = ()


def judge(meld: Meld, cards: Sequence[Card]) -> Verdict:
    """Whether these cards, each one copy and all together, are a legal meld."""
    from cardgen.rules.melds.compound_explanations import why_illegal

    whole = replace(meld, size=Range(max(meld.size.min or 1, len(cards)), meld.size.max))
    found = best_cards(whole, cards, meld.hand or len(cards), Budget(), [1] * len(cards))
    if verdict := _verdict(found):
        return verdict
    return Verdict(False, 0, (None,) * len(cards), why_illegal(meld, cards), tuple(cards))


def best_meld(meld: Meld, hand: Sequence[Card]) -> Verdict | None:
    """The highest-scoring meld in a hand, whose cards are each one copy."""
    return _verdict(best_cards(meld, hand, len(hand), Budget(), [1] * len(hand)))


def best_of_deck(meld: Meld, cards: Sequence[Card], hand: int, budget: Budget) -> Verdict | None:
    """The highest-scoring meld that any hand from these cards and their copies can hold."""
    return _verdict(best_cards(meld, cards, hand, budget))


def group_labels(verdict: Verdict, melds: Mapping[str, Meld]) -> list[str]:
    """For each card, its group's name. Groups of one name are numbered: "Pair 1", "Pair 2"."""
    names = [melds[group.meld].name for group in verdict.groups]
    totals, met = Counter(names), Counter[str]()
    labels = []
    for name, group in zip(names, verdict.groups, strict=True):
        met[name] += 1
        labels += [f"{name} {met[name]}" if totals[name] > 1 else name] * len(group.cards)
    return labels


def _verdict(found: BestCards | None) -> Verdict | None:
    return found and Verdict(True, found.score, found.fills, "", found.cards, found.groups)
