"""Print-and-play cards, tokens and a rulebook from one source.

These names are the public API; docs/python.md describes them. All else is private.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.jobs.api import (
        Build,
        Card,
        Diagnostic,
        Game,
        InputError,
        Odds,
        Report,
        build,
        check,
        load,
        odds,
    )

__all__ = [
    "Build",
    "Card",
    "Diagnostic",
    "Game",
    "InputError",
    "Odds",
    "Report",
    "build",
    "check",
    "load",
    "odds",
]


def __getattr__(name: str) -> object:
    """Importing on first use keeps the command quick to start."""
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
    from cardgen.jobs import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
