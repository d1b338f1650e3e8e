"""How often all the cards seen meet some conditions, turn by turn: by counting, or by sampling."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb
from operator import add
from typing import NamedTuple

from cardgen.rules.budget import Budget
from cardgen.rules.odds.monte_carlo import FEWEST_HANDS, SAMPLED_SHARE

Amounts = tuple[int, ...]  # What a card adds to the total of each condition.
_State = tuple[int, int, Amounts]  # Cards dealt, cards drawn after them, and the totals so far.


class Condition(NamedTuple):
    """Bounds on a total over the cards seen. One that is `dealt_only` decides the mulligan."""

    least: float
    most: float
    dealt_only: bool


class HandQuestion(NamedTuple):
    """A chance and its deck, as whole numbers."""

    conditions: tuple[Condition, ...]
    classes: tuple[tuple[Amounts, int], ...]  # Each with its number of copies.
    hand: int
    drawn: tuple[int, ...]  # The cards drawn since the deal: 0, then after each turn.
    mulligans: int


def count_by_turn(question: HandQuestion, budget: Budget) -> list[float]:
    """The exact chance as dealt, and after each turn. Raises OverBudget."""
    hand = question.hand
    # With no mulligan it doesn't matter which cards came first, so all count as drawn.
    unsplit = question._replace(hand=0, drawn=tuple(hand + n for n in question.drawn))
    plain = _chances(_only(unsplit, dealt_only=False), budget)
    if not question.mulligans:
        return plain
    [kept] = _chances(_only(question._replace(drawn=(0,)), dealt_only=True), budget)
    if kept in (0, 1):
        return plain
    # The last hand allowed is kept whatever it holds. Any earlier one is kept only if it passes.
    forced = (1 - kept) ** question.mulligans
    if_kept = [both / kept for both in _chances(question, budget)]
    return [min(p + forced * (last - p), 1.0) for p, last in zip(if_kept, plain, strict=True)]


def _only(question: HandQuestion, dealt_only: bool) -> HandQuestion:
    """The question with one kind of condition, and the classes that those can tell apart."""
    places = [n for n, each in enumerate(question.conditions) if each.dealt_only == dealt_only]
    classes = Counter[Amounts]()
    for amounts, copies in question.classes:
        classes[tuple(amounts[n] for n in places)] += copies
    conditions = tuple(question.conditions[n] for n in places)
    return question._replace(conditions=conditions, classes=tuple(classes.items()))


def _chances(question: HandQuestion, budget: Budget) -> list[float]:
    """For each number of cards drawn, the chance that every condition is met."""
    hand, deck = question.hand, sum(copies for _, copies in question.classes)
    others = sum(copies for amounts, copies in question.classes if not any(amounts))
    bits = min((hand + question.drawn[-1]) * deck.bit_length(), 2 * deck)
    cost = 1 + (bits // 400) ** 2  # Of arithmetic on numbers that long.
    met = _ways_to_meet(question, cost, budget)
    budget.spend(3 * cost * (len(met) + 1) * len(question.drawn))
    chances = []
    for all_drawn in question.drawn:
        ways = sum(
            before * _ways_to_take(others, hand - dealt, all_drawn - drawn)
            for (dealt, drawn, _), before in met.items()
            if drawn <= all_drawn
        )
        chances.append(ways / _ways_to_take(deck, hand, all_drawn))
    return chances


def _ways_to_take(copies: int, dealt: int, drawn: int) -> int:
    return comb(copies, dealt) * comb(copies - dealt, drawn) if dealt <= copies else 0


def _ways_to_meet(question: HandQuestion, cost: int, budget: Budget) -> Counter[_State]:
    """The ways to take cards that count for some condition, such that all conditions are met.

    Classes are added one at a time. A total is forgotten once no later class can change it, and
    stops at its lower bound if it can only grow and has no upper one, so that states merge.
    """
    conditions, hand, most_drawn = question.conditions, question.hand, question.drawn[-1]
    classes = sorted((each for each in question.classes if any(each[0])), reverse=True)
    last = {n: at for at, (amounts, _) in enumerate(classes) for n, a in enumerate(amounts) if a}
    falling = {n for amounts, _ in classes for n, amount in enumerate(amounts) if amount < 0}
    if any(n not in last and not c.least <= 0 <= c.most for n, c in enumerate(conditions)):
        return Counter()

    def advanced(totals: Amounts, gains: list[tuple[int, int]], at: int) -> Amounts | None:
        after = list(totals)
        for n, gain in gains:
            (least, most, _), total = conditions[n], totals[n] + gain
            if last[n] == at:
                if not least <= total <= most:
                    return None
                total = 0
            elif n not in falling:
                if total > most:
                    return None
                if total > least and most == float("inf"):
                    total = int(max(least, 0))
            after[n] = total
        return tuple(after)

    states = Counter[_State]({(0, 0, (0,) * len(conditions)): 1})
    for at, (amounts, copies) in enumerate(classes):
        counted = [(n, a, conditions[n].dealt_only) for n, a in enumerate(amounts) if a]
        step = 3 + cost + len(counted) + len(conditions) // 8
        following = Counter[_State]()
        for i in range(min(copies, hand) + 1):
            for j in range(min(copies - i, most_drawn) + 1):
                budget.spend(step + len(states))
                fitting = [s for s in states if s[0] + i <= hand and s[1] + j <= most_drawn]
                budget.spend(step * len(fitting))
                ways = _ways_to_take(copies, i, j)
                gains = [(n, a * (i if dealt_only else i + j)) for n, a, dealt_only in counted]
                for state in fitting:
                    if (totals := advanced(state[2], gains, at)) is not None:
                        following[state[0] + i, state[1] + j, totals] += states[state] * ways
        states = following
    return states


def sample_by_turn(question: HandQuestion, hands: int, budget: Budget) -> tuple[list[int], int]:
    """How many seeded games meet the conditions at each turn, and how many were played.

    It stops early once `SAMPLED_SHARE` of the budget is gone. Raises OverBudget.
    """
    deck = [amounts for amounts, copies in question.classes for _ in range(copies)]
    draw = random.Random(len(deck)).random  # The same in every version of Python.
    nothing, step = (0,) * len(question.conditions), 1 + len(question.conditions) // 8

    def taken(totals: Amounts, first: int, end: int) -> Amounts:
        budget.spend(step * (end - first + 2))
        for place in range(first, end):
            other = place + int(draw() * (len(deck) - place))
            deck[place], deck[other] = deck[other], deck[place]
            totals = tuple(map(add, totals, deck[place]))
        return totals

    def game() -> Iterator[bool]:
        for _ in range(question.mulligans + 1):
            totals = taken(nothing, 0, question.hand)
            if _meets(question.conditions, totals, dealt_only=True):
                break
        seen = question.hand
        for drawn in question.drawn:
            totals, seen = taken(totals, seen, question.hand + drawn), question.hand + drawn
            yield _meets(question.conditions, totals, dealt_only=False)

    met, played = [0] * len(question.drawn), 0
    while played < hands and (
        played < FEWEST_HANDS or budget.spent <= SAMPLED_SHARE * budget.steps
    ):
        met, played = [*map(add, met, game())], played + 1
    return met, played


def _meets(conditions: Sequence[Condition], totals: Amounts, dealt_only: bool) -> bool:
    pairs = zip(conditions, totals, strict=True)
    return all(c.least <= total <= c.most for c, total in pairs if c.dealt_only == dealt_only)
