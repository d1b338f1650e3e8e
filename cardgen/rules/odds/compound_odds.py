"""Tally the hands of compound melds and rankings: all of them if it can, else a sample."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.diagnostic import Span
from cardgen.model.game import Deck
from cardgen.model.game_budget import ODDS
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget, Effort, OverBudget
from cardgen.rules.melds.compound_search import CompoundSearch, steps_of
from cardgen.rules.melds.compound_spec import (
    CompoundCounts,
    CompoundSpec,
    compile_melds,
    count_in_order,
)
from cardgen.rules.odds.compound_exact import Outcome, count_compound_hands
from cardgen.rules.odds.monte_carlo import SAMPLED_SHARE, Tally, deals


class CompoundTally(NamedTuple):
    spec: CompoundSpec
    outcomes: Mapping[Outcome | None, int]  # None for the hands that hold no meld.
    exact: bool
    steps: int
    sizes: Mapping[int | None, int]  # The same hands by their largest meld, after a redraw only.


def tally_hands(
    deck: Deck, melds: Sequence[Meld], hand: int, effort: Effort, span: Span | None, redraw: int = 0
) -> CompoundTally:
    """Tally hands by the first of `melds` that they hold, and pay from the game's budget.

    With a `redraw`, the hands are those after it. Raises OverBudget if even a sample is too much.
    """
    reading = Budget(effort.search_steps)
    try:
        spec, classes, _ = compile_melds(melds, deck.cards, hand, reading)
        question = spec, count_in_order(classes, deck.cards), effort, redraw
        ODDS.spend(reading.spent, span)
        tally = _tally(*question)
    except OverBudget:
        ODDS.spend(effort.search_steps, span)
        raise
    ODDS.spend(tally.steps, span, once=question)
    return tally


@lru_cache(maxsize=256)
def _tally(
    spec: CompoundSpec, counts: CompoundCounts, effort: Effort, redraw: int
) -> CompoundTally:
    counting = Budget(0 if redraw else min(effort.count_steps, effort.compound_steps / 2))
    try:
        outcomes = count_compound_hands(spec, counts, counting)
        return CompoundTally(spec, outcomes, True, counting.spent, {})
    except OverBudget:
        spent = int(min(counting.spent, counting.steps))
    # The sample has what the count left of their steps, and more only to reach its fewest hands.
    allowed = min(effort.compound_steps - spent, SAMPLED_SHARE * 2 * effort.search_steps)
    sampling = Budget(effort.search_steps)
    hands = effort.redrawn_hands if redraw else effort.sampled_hands
    sample, sizes = _sample(spec, counts, redraw, hands, sampling, allowed)
    return CompoundTally(spec, sample, False, spent + sampling.spent, sizes)


def _sample(
    spec: CompoundSpec,
    counts: CompoundCounts,
    redraw: int,
    hands: int,
    budget: Budget,
    steps: float,
) -> tuple[Counter[Outcome | None], Tally]:
    search = CompoundSearch(spec, [card_class for card_class, _ in counts], budget, dealt=True)
    copies = [(at, count) for at, (_, count) in enumerate(counts)]
    redraw = min(redraw, spec.hand, sum(count for _, count in copies) - spec.hand)
    outcomes: Counter[Outcome | None] = Counter()
    sizes: Tally = Counter()
    by_size = _search_by_size(spec, counts, budget) if redraw else search
    for cards in deals(copies, spec.hand + redraw, hands, budget, steps):
        held = sorted(cards[: spec.hand])
        if redraw:
            held = _redrawn(search, held, cards[spec.hand :])
            largest = by_size.best(held)
            sizes[largest[0] if largest else None] += 1
        found = ((root, search.best(held, root)) for root in range(len(spec.roots)))
        outcomes[next(((root, best[0]) for root, best in found if best), None)] += 1
    return outcomes, sizes


def _search_by_size(spec: CompoundSpec, counts: CompoundCounts, budget: Budget) -> CompoundSearch:
    """A search of the same classes, in which each card of the meld scores 1."""
    parts = tuple(part._replace(by_size=()) for part in spec.parts)
    classes = [
        tuple(view and view._replace(worth=int(n in spec.roots)) for n, view in enumerate(views))
        for views, _ in counts
    ]
    return CompoundSearch(spec._replace(parts=parts), classes, budget, dealt=True)


def _redrawn(search: CompoundSearch, held: list[int], top: list[int]) -> list[int]:
    """Keep the best meld or the cards nearest to one, and swap the lowest others for the `top`."""
    best, states = search.best(held), search.roots[0]
    kept = {link.card for link in steps_of(best[1] if best else search.nearest(held, len(top)))}
    spare = [at for index, at in enumerate(held) if index not in kept]
    spare.sort(key=lambda at: (states.kinds[at] is not None, states.gains[at]))
    return sorted([*(held[index] for index in kept), *spare[len(top) :], *top[: len(spare)]])
