"""How often each meld of a ranking is the best that a hand holds."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.diagnostic import InputError
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.meld import NO_MELD, Ranking, Score
from cardgen.rules.budget import FULL_EFFORT, Effort, OverBudget, shared_effort
from cardgen.rules.melds.feasibility import too_large
from cardgen.rules.odds.compound_odds import tally_hands
from cardgen.rules.odds.distribution import Distribution, hand_of
from cardgen.rules.odds.json_record import JsonRecord


@frozen_dataclass
class RankingOdds(JsonRecord):
    """A ranking's odds. Unless `exact`, each chance is within `margin` 99 times in 100."""

    id: str
    hand: int
    exact: bool
    margin: float
    best: Mapping[str, float]  # By meld, in the ranking's order, and then "none".


def ranking_odds(
    game: Game, ranking: Ranking, hand: int | None = None, effort: Effort = FULL_EFFORT
) -> RankingOdds:
    deck = game.decks[ranking.deck]
    size = hand_of(deck, ranking, hand)
    melds = [replace(game.melds[id], score=Score()) for id in ranking.melds]
    try:
        tally = tally_hands(
            deck, melds, size, shared_effort(game, effort, ranking, hand), ranking.span
        )
    except OverBudget:
        raise InputError(too_large(ranking, effort)) from None
    hands = sum(tally.outcomes.values())
    counts = {id: tally.outcomes.get((place, 0), 0) for place, id in enumerate(ranking.melds)}
    counts[NO_MELD] = tally.outcomes.get(None, 0)
    margin = Distribution({}, 0, hands, tally.exact).margin
    return RankingOdds(
        ranking.id, size, tally.exact, margin, {k: n / hands for k, n in counts.items()}
    )
