"""Sensitivity analysis: how a figure changes with the hand's size, and without one card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.game import Deck, Game
from cardgen.model.meld import Contest, Meld
from cardgen.rules.budget import FULL_EFFORT, Budget, Effort, shared_effort
from cardgen.rules.melds.compound_spec import CompoundClass, compile_melds, least_cards
from cardgen.rules.odds.distribution import Distribution, chance_distribution, score_distribution
from cardgen.rules.odds.estimate import Estimate
from cardgen.rules.odds.game_odds import compare

REMOVAL_STEPS = 12_000_000  # For all of one figure's removals together.
_HANDS = 8  # On a curve.
# For hands but the meld's own.
_CURVE_EFFORT = Effort(count_steps=1_000_000, sampled_hands=4_000, compound_steps=400_000)

Side = tuple[Meld, int]  # A meld, and the size of its hand.


class Measure(NamedTuple):
    """One figure, and how it is read from the distribution of each side."""

    sides: tuple[Side, ...]
    distribution: Callable[[Deck, Meld, int, Effort], Distribution]
    read: Callable[..., Estimate]  # Takes a Distribution for each side.
    is_chance: bool = True


class Removal(NamedTuple):
    cards: tuple[Card, ...]  # Taking out one copy of any one of these does the same.
    change: float


def chance_of(side: Side) -> Measure:
    return Measure((side,), chance_distribution, lambda d: Estimate(d.chance, d.chance_margin))


def mean_score_of(side: Side) -> Measure:
    return Measure((side,), score_distribution, lambda d: Estimate(d.mean, d.mean_margin), False)


def win_of(contest: Contest, sides: tuple[Side, ...]) -> Measure:
    def read(ours: Distribution, theirs: Distribution) -> Estimate:
        odds = compare(contest, ours, theirs)
        return Estimate(odds.win, odds.margin)

    return Measure(sides, score_distribution, read)


def by_hand(game: Game, measure: Measure) -> dict[int, Estimate]:
    """The figure by the first side's hand size, as every side holds a few cards fewer or more."""
    curve = {}
    fewest = max(least_cards(meld, hand) - hand for meld, hand in measure.sides)
    first = min(max(fewest, -_HANDS // 2), 0)
    for more in range(first, first + _HANDS):
        sides = [(game.decks[meld.deck], meld, hand + more) for meld, hand in measure.sides]
        if all(1 <= hand <= deck.count for deck, _, hand in sides):
            effort = _CURVE_EFFORT if more else FULL_EFFORT
            curve[sides[0][2]] = measure.read(
                *[measure.distribution(*s, shared_effort(game, effort, s[1])) for s in sides]
            )
    return curve


def removals(game: Game, measure: Measure) -> list[Removal] | None:
    """What taking out each card does, most first. None unless exact: a sample would drown it."""

    def distributions(changed: dict[str, Deck]) -> list[Distribution]:
        decks = {**game.decks, **changed}
        return [
            measure.distribution(decks[m.deck], m, n, shared_effort(game, FULL_EFFORT, m))
            for m, n in measure.sides
        ]

    whole = distributions({})
    samples = [cards for deck in game.decks.values() for cards in _classes(deck, measure.sides)]
    reading = sum(len(game.decks[meld.deck].cards) for meld, _ in measure.sides)
    steps = sum(distribution.steps for distribution in whole) + 20 * reading
    if not all(side.exact for side in whole) or steps * len(samples) > REMOVAL_STEPS:
        return None
    before = measure.read(*whole).value
    alike: dict[tuple[str, float], list[Card]] = {}
    for cards in samples:
        deck = game.decks[cards[0].deck]
        after = measure.read(*distributions({deck.id: _without(deck, cards[0])}))
        if after.margin:
            return None
        alike.setdefault((deck.id, round(after.value - before, 12)), []).extend(cards)
    found = [Removal(tuple(cards), change) for (_, change), cards in alike.items() if change]
    return sorted(found, key=lambda removal: -abs(removal.change))


def _classes(deck: Deck, sides: Sequence[Side]) -> list[list[Card]]:
    """The cards that no side can tell apart, if the deck has one to spare."""
    drawing = [(meld, hand) for meld, hand in sides if meld.deck == deck.id]
    if any(hand >= deck.count for _, hand in drawing):
        return []
    classes = [compile_melds([meld], deck.cards, hand, Budget()).classes for meld, hand in drawing]
    alike: dict[tuple[CompoundClass, ...], list[Card]] = {}
    for card, seen in zip(deck.cards, zip(*classes, strict=True), strict=False):
        alike.setdefault(seen, []).append(card)
    return list(alike.values())


def _without(deck: Deck, card: Card) -> Deck:
    cards = (replace(c, count=c.count - 1) if c is card else c for c in deck.cards)
    return replace(deck, cards=tuple(c for c in cards if c.count))
