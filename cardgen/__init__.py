"""Print-and-play cards, tokens and a rulebook from one source.

These names are the public API; docs/python.md describes them. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.jobs.api import Build, Report, build, check, load, odds, playtest
    from cardgen.model.card import Card
    from cardgen.model.diagnostic import Diagnostic, InputError
    from cardgen.model.game import Game
    from cardgen.rules.odds.game_odds import Odds
    from cardgen.simulation.table import Table

__all__ = [
    "Build",
    "Card",
    "Diagnostic",
    "Game",
    "InputError",
    "Odds",
    "Report",
    "Table",
    "build",
    "check",
    "load",
    "odds",
    "playtest",
]


def __getattr__(name: str) -> object:
    """Import a public name on first use, which keeps the command quick to start."""
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
    modules = map(
        import_module, ("cardgen.jobs.api", "cardgen.model.card", "cardgen.simulation.table")
    )
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def __dir__() -> list[str]:
    return [*globals(), *__all__]
