"""The spread of a meld's best score over all hands: counted where it can be, else sampled."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from cardgen.model.diagnostic import InputError, error
from cardgen.model.english import counted
from cardgen.model.game import Deck
from cardgen.model.meld import Meld, Score
from cardgen.rules.budget import SEARCH_STEPS, Budget, OverBudget
from cardgen.rules.card_filter import as_fraction
from cardgen.rules.melds.card_classes import ClassCounts, MeldSpec, count_classes
from cardgen.rules.melds.feasibility import too_large
from cardgen.rules.odds.exact import count_hands
from cardgen.rules.odds.monte_carlo import policy, sample_redraws, sample_scores

COUNT_STEPS = 5_000_000
SAMPLED_HANDS = 20_000
REDRAWN_HANDS = 10_000
CONFIDENCE = 0.99
_DEVIATIONS = 2.576  # Standard deviations either side that hold `CONFIDENCE` of all estimates.


@dataclass(frozen=True, slots=True)
class Distribution:
    counts: Mapping[int | float, int]  # Hands by score, lowest first. One with no meld scores 0.
    melded: int  # The hands that hold a meld.
    hands: int
    exact: bool
    steps: int = 0  # The work that it took to count.

    @property
    def chance(self) -> float:
        return self.melded / self.hands

    @property
    def shares(self) -> dict[int | float, float]:
        return {score: count / self.hands for score, count in self.counts.items()}

    @property
    def mean(self) -> float:
        return float(sum(as_fraction(score) * n for score, n in self.counts.items()) / self.hands)

    @property
    def margin(self) -> float:
        """Of any one chance, taken at its widest: that of an even chance."""
        return 0.0 if self.exact else _DEVIATIONS * 0.5 / math.sqrt(self.hands)

    @property
    def chance_margin(self) -> float:
        """Of `chance` alone, and narrower near 0 and 1: the far end of Wilson's interval."""
        weight, chance = 4 * self.margin**2, self.chance
        distribution = math.sqrt(weight * chance * (1 - chance) + weight**2 / 4)
        return (weight * abs(0.5 - chance) + distribution) / (1 + weight)

    @property
    def mean_margin(self) -> float:
        """Never 0 for a sample, even one that met a single score: a rarer one may have hidden."""
        mean = self.mean
        unseen = 4 * self.margin**2 * max(1, *map(abs, self.counts))
        deviations = ((score - mean) * math.sqrt(share) for score, share in self.shares.items())
        return max(2 * self.margin * math.hypot(*deviations), unseen)


def hand_of(deck: Deck, meld: Meld, hand: int | None) -> int:
    """The hand asked for, or else the meld's own. Raises InputError if none can be dealt."""
    size = meld.hand if hand is None else hand
    if size is None:
        hint = 'say how many cards a player holds, as in "hand: 7"'
        message = f'the meld "{meld.id}" has no "hand", and so no odds'
        raise InputError(error("no-hand", message, meld.span, hint))
    if not 1 <= size <= deck.count:
        message = (
            f'the meld "{meld.id}" can\'t have a hand of {size:,}: '
            f'the deck "{deck.id}" has {counted(deck.count, "card")}'
        )
        hint = f"use a hand from 1 to {deck.count:,}" if deck.count else "add cards to the deck"
        span = meld.spans.get("hand", meld.span) if size == meld.hand else meld.span
        raise InputError(error("bad-value", message, span, hint))
    return size


def score_distribution(deck: Deck, meld: Meld, hand: int, effort: float = 1.0) -> Distribution:
    """`effort` is the share of the usual budget to spend."""
    return _budgeted(deck, meld, hand, COUNT_STEPS * effort, round(SAMPLED_HANDS * effort))


def size_distribution(deck: Deck, meld: Meld, hand: int, scores: Distribution) -> Distribution:
    """The largest meld is the best one where each card scores 1.

    Beside scores that are an estimate, a long count of sizes wouldn't make the odds exact.
    """
    if meld.score is None:
        return scores
    steps = COUNT_STEPS if scores.exact else COUNT_STEPS / 10
    return _budgeted(deck, replace(meld, score=None), hand, steps, SAMPLED_HANDS)


def chance_distribution(deck: Deck, meld: Meld, hand: int, effort: float = 1.0) -> Distribution:
    """The quickest spread whose `chance` is right."""
    return score_distribution(deck, replace(meld, score=Score()), hand, effort)


def redraw_distributions(
    deck: Deck, meld: Meld, hand: int
) -> tuple[Distribution, Distribution, str]:
    """Scores and sizes after the meld's redraw, and how the cards to swap were chosen."""
    try:
        return _redrawn(*count_classes(meld, deck.cards, hand), hand, meld.redraw)
    except OverBudget:
        raise InputError(too_large(meld)) from None


def _budgeted(deck: Deck, meld: Meld, hand: int, steps: float, hands: int) -> Distribution:
    try:
        return _dealt(*count_classes(meld, deck.cards, hand), hand, steps, hands)
    except OverBudget:
        raise InputError(too_large(meld)) from None


@lru_cache(maxsize=256)
def _dealt(
    spec: MeldSpec, class_counts: ClassCounts, hand: int, steps: float, hands: int
) -> Distribution:
    budget = Budget(steps)
    try:
        distribution = _spread(spec, count_hands(spec, class_counts, hand, budget), True)
        return replace(distribution, steps=budget.spent)
    except OverBudget:
        scores = sample_scores(spec, class_counts, hand, hands, Budget(SEARCH_STEPS))
        return _spread(spec, scores, False)


@lru_cache(maxsize=64)
def _redrawn(
    spec: MeldSpec, class_counts: ClassCounts, hand: int, redraw: int
) -> tuple[Distribution, Distribution, str]:
    scores, sizes = sample_redraws(
        spec, class_counts, hand, redraw, REDRAWN_HANDS, Budget(SEARCH_STEPS)
    )
    unscaled = spec._replace(scale=1)
    return (
        _spread(spec, scores, False),
        _spread(unscaled, sizes, False),
        policy(spec, class_counts, redraw),
    )


def _spread(spec: MeldSpec, tally: Mapping[int | None, int], exact: bool) -> Distribution:
    counts: dict[int | float, int] = {}
    for scaled in sorted(tally, key=lambda scaled: scaled or 0):
        score = spec.score(scaled or 0)
        counts[score] = counts.get(score, 0) + tally[scaled]
    hands = sum(counts.values())
    return Distribution(counts, hands - tally.get(None, 0), hands, exact)
