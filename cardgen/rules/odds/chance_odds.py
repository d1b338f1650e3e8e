"""The odds of a chance: how often the whole hand holds what it asks for, turn by turn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.model.card import Card
from cardgen.model.chance import Chance
from cardgen.model.diagnostic import InputError, error
from cardgen.model.english import counted
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.game_budget import ODDS
from cardgen.model.limits import past_limit
from cardgen.model.meld import Expectation, Range
from cardgen.rules.budget import CARD_STEPS, FULL_EFFORT, Budget, Effort, OverBudget
from cardgen.rules.card_filter import amount, as_fraction, matches
from cardgen.rules.composition import each_part
from cardgen.rules.odds.distribution import Distribution
from cardgen.rules.odds.json_record import JsonRecord
from cardgen.rules.odds.whole_hands import (
    Amounts,
    Condition,
    HandQuestion,
    count_by_turn,
    sample_by_turn,
)

_SAMPLE_COST = 3  # A step of sampling takes about as long as so many of counting.


@frozen_dataclass
class ChanceOdds(JsonRecord):
    """A chance's odds. Unless `exact`, each is within `margin` 99 times in 100."""

    id: str
    hand: int
    exact: bool
    probability: float  # The last of `by_turn`.
    by_turn: Sequence[float]  # As dealt, and after each turn.
    margin: float


def with_hand(game: Game, chance: Chance, hand: int | None) -> Chance:
    """The chance with another hand, if one is given. Raises InputError if it can't be dealt."""
    chance = chance if hand is None else replace(chance, hand=hand)
    deck = game.decks[chance.deck]
    if chance.seen > deck.count:
        message = (
            f'the chance "{chance.id}" can\'t take {counted(chance.seen, "card")}: '
            f'the deck "{deck.id}" has {counted(deck.count, "card")}'
        )
        raise InputError(error("bad-value", message, chance.span, "use a smaller hand"))
    return chance


def chance_odds(
    game: Game, chance: Chance, hand: int | None = None, effort: Effort = FULL_EFFORT
) -> ChanceOdds:
    """Work out the odds, and pay for them from the game's budget. Raises InputError."""
    chance = with_hand(game, chance, hand)
    question = _question(game, chance)
    try:
        by_turn, margin, steps = _answer(question, effort)
    except OverBudget:
        ODDS.spend(effort.search_steps, chance.span)
        what = f'the chance "{chance.id}" takes too long even to estimate'
        hint = "take fewer cards, or allow fewer mulligans"
        limit = f"{effort.search_steps:,} steps"
        raise InputError(past_limit(what, limit, chance.span, hint)) from None
    ODDS.spend(steps, chance.span, once=(question, effort))
    return ChanceOdds(chance.id, chance.hand, not margin, by_turn[-1], list(by_turn), margin)


@lru_cache(maxsize=256)
def _answer(question: HandQuestion, effort: Effort) -> tuple[list[float], float, int]:
    """The chance at each turn, the widest of their margins, and the steps that it took."""
    counting = Budget(effort.count_steps)
    try:
        return count_by_turn(question, counting), 0.0, counting.spent
    except OverBudget:
        sampling = Budget(effort.search_steps / _SAMPLE_COST)
        met, played = sample_by_turn(question, effort.sampled_hands, sampling)
        margin = max(Distribution({}, n, played, exact=False).chance_margin for n in met)
        steps = int(min(counting.spent, counting.steps)) + _SAMPLE_COST * sampling.spent
        return [n / played for n in met], margin, steps


def _question(game: Game, chance: Chance) -> HandQuestion:
    cards = game.decks[chance.deck].cards
    mulligans = chance.mulligan.times if chance.mulligan else 0
    lines = [(line, False) for line in chance.holds]
    if chance.mulligan and mulligans:
        lines += [(line, True) for line in chance.mulligan.unless]
    conditions, columns = [], []
    for line, dealt_only in lines:
        for selected in _selections(game, line, cards, chance):
            for bounds, field in (line.count, None), (line.total, line.sum):
                if bounds:
                    column, scale = _amounts(cards, selected, field)
                    conditions.append(Condition(*_scaled(bounds, scale), dealt_only))
                    columns.append(column)
    classes = Counter[Amounts]()
    for place, card in enumerate(cards):
        classes[tuple(column[place] for column in columns)] += card.count
    drawn = tuple(chance.draws * turn for turn in range(chance.turns + 1))
    in_order = tuple(sorted(classes.items()))  # So that rearranging a file changes no estimate.
    return HandQuestion(tuple(conditions), in_order, chance.hand, drawn, mulligans)


def _selections(
    game: Game, line: Expectation, cards: Sequence[Card], chance: Chance
) -> Iterator[list[bool]]:
    """Whether the line counts each card: once, or once for every value of its `each`."""
    for part in each_part(game, line):
        ODDS.spend(CARD_STEPS * (len(cards) + 1), chance.span)
        yield [matches(card, part) and matches(card, line.where) for card in cards]


def _amounts(
    cards: Sequence[Card], selected: Sequence[bool], field: str | None
) -> tuple[list[int], int]:
    """What each card adds to a count or to a field's total, times the scale that makes it whole."""
    pairs = zip(cards, selected, strict=True)
    amounts = [(amount(card, field) if field else 1) if counts else 0 for card, counts in pairs]
    scale = math.lcm(*{each.denominator for each in amounts})
    return [int(each * scale) for each in amounts], scale


def _scaled(bounds: Range, scale: int) -> tuple[float, float]:
    least = -math.inf if bounds.min is None else math.ceil(as_fraction(bounds.min) * scale)
    most = math.inf if bounds.max is None else math.floor(as_fraction(bounds.max) * scale)
    return least, most
