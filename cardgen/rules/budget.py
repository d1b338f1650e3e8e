"""A budget counted in steps rather than seconds, so that every machine gives the same answer."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Game
from cardgen.model.game_budget import ODDS
from cardgen.model.meld import Meld, Ranking

CARD_STEPS = 15  # For reading one card, to learn its class.


def odds_budget(game: Game, limit: int | None = None) -> AbstractContextManager[object]:
    """Open the game's budget for odds, or join the open one. Pay with `ODDS.spend`."""
    return ODDS.shared_budget(sum(len(deck.cards) for deck in game.decks.values()), limit)


class Effort(NamedTuple):
    """How much work one question about a meld may take."""

    search_steps: int = 10_000_000  # For finding one meld's best cards, or for one sample of hands.
    count_steps: float = 5_000_000  # For counting every hand, before a sample is taken instead.
    sampled_hands: int = 20_000
    redrawn_hands: int = 10_000
    compound_steps: float = 9_000_000  # For counting and then sampling a compound meld or ranking.


FULL_EFFORT = Effort()


def shared_effort(
    game: Game, effort: Effort, asked: Meld | Ranking, hand: int | None = None
) -> Effort:
    """Cut `effort` to a fair share of the game's budget, for a compound meld or a ranking.

    So a game with many of them gets estimates with wider margins, and no refusal. With a `hand`
    in place of their own, the melds that have none get odds too, and so take a share.
    """
    if isinstance(asked, Meld) and not asked.is_compound:
        return effort

    def shares(one: Meld | Ranking) -> int:
        return min(len(one.melds), 8) if isinstance(one, Ranking) else 1

    # A meld is asked about its scores, maybe about its sizes, and again after a redraw.
    melds = [meld for meld in game.melds.values() if meld.is_compound and (hand or meld.hand)]
    questions = sum(1 + bool(meld.score or meld.groups) + bool(meld.redraw) for meld in melds)
    questions += sum(map(shares, game.rankings.values()))
    steps = 0.9 * limits.CHECK_ODDS * shares(asked) / max(questions, 1)
    return effort._replace(compound_steps=min(effort.compound_steps, steps))


class OverBudget(Exception):
    """The work would take more steps than it was given."""


class Budget:
    def __init__(self, steps: float = FULL_EFFORT.search_steps) -> None:
        self.steps = steps
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OverBudget

    def foresee(self, steps: int) -> None:
        """Give up now on work that is bound to pass the budget later."""
        if self.spent + steps > self.steps:
            raise OverBudget
