"""Budgets for a whole game's drawing, Jinja and odds, which many small jobs could add up to pass.

A stage opens a budget with `with GameBudget(DRAWING):`, and code at any depth below it pays with
`DRAWING.spend(steps, span)`. Work that is done while no budget is open is free.
"""

from collections.abc import Hashable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar, Token

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span


class Work:
    """One kind of work, with its limit for a game and its allowance for each card."""

    def __init__(self, noun: str, limit: int, allowance: int, hint: str) -> None:
        self.noun, self.limit, self.allowance, self.hint = noun, limit, allowance, hint
        self.current: ContextVar[GameBudget | None] = ContextVar(noun, default=None)

    def spend(self, steps: int, span: Span | None, once: Hashable = None) -> None:
        """Pay from the open budget. Raises InputError past the limit, and on every later call.

        Work with a `once` key is paid for only the first time, as suits a result that is cached.
        """
        budget = self.current.get()
        if budget is None:
            return
        if once is not None:
            steps *= once not in budget.paid
            budget.paid.add(once)
        budget.left -= steps
        if budget.left < 0:
            what = f"the game as a whole needs too much {self.noun}"
            limit = f"{budget.limit:,} steps"
            budget.refusal = budget.refusal or limits.past_limit(what, limit, span, self.hint)
            raise InputError(budget.refusal)

    def shared_budget(self, cards: int, limit: int | None = None) -> AbstractContextManager[object]:
        """Open one budget for so many cards together, unless a caller has opened one already."""
        return nullcontext() if self.current.get() else GameBudget(self, cards, limit)


class GameBudget:
    """What a game has left for one kind of work.

    Each `with` brings the allowance of `cards` cards. What it leaves unused is not saved up, so
    many plain cards don't pay for a few huge ones.
    """

    _token: "Token[GameBudget | None]"

    def __init__(self, work: Work, cards: int = 1, limit: int | None = None) -> None:
        """A `limit` may lower that of the work."""
        self._work, self._allowance = work, cards * work.allowance
        self.limit = self.left = self._before = min(work.limit, limit or work.limit)
        self.paid: set[Hashable] = set()
        self.refusal: Diagnostic | None = None

    def __enter__(self) -> None:
        self._before = self.left
        if not self.refusal:
            self.left += self._allowance
        self._token = self._work.current.set(self)

    def __exit__(self, *_: object) -> None:
        self._work.current.reset(self._token)
        self.left = min(self.left, self._before)


DRAWING = Work(
    "drawing",
    limits.GAME_DRAWING,
    limits.FACE_DRAWING,
    "draw less that differs from card to card: what cards share is drawn only once",
)
OUTLINES = Work(
    "drawing of paths and patterns",
    limits.GAME_OUTLINES,
    limits.FACE_OUTLINES,
    'give patterns a wider "spacing", or let cards share them, as by using fewer seeds',
)
JINJA = Work(
    "Jinja",
    limits.GAME_SCRIPT,
    limits.CARD_SCRIPT,
    "shorten the loops that run for each card, or split the game",
)
ODDS = Work(
    "work on its odds",
    limits.GAME_ODDS,
    limits.CARD_ODDS,
    'use fewer melds and guards, give them a smaller "hand" or fewer dice, or split the game',
)
