"""The options that say how games are played, which `playtest` and `diff --playtest` share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from cardgen.cli.options import integer_option
from cardgen.model import limits
from cardgen.model.diagnostic import choose_from
from cardgen.model.playtest import BOTS, DEFAULT_GAMES, DEFAULT_SEED, PlayOptions


def _parse_bots(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[str, ...] | None:
    bots = None if text is None else tuple(name.strip() for name in text.split(","))
    for bot in bots or ():
        if bot not in BOTS:
            raise click.BadParameter(f'there is no bot "{bot}": {choose_from(bot, BOTS)}')
    return bots


def play_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and pass them on as `play` and `trust`."""

    @click.option("--trust", is_flag=True, help="Run the game's script, which is a program.")
    @click.option("--run", metavar="ID", help="Play only this one of the game's runs.")
    @integer_option(
        "--games", f"Games in each run; {DEFAULT_GAMES:,} by default.", 1, limits.PLAYTEST_GAMES
    )
    @integer_option("--players", "How many play.", 1, limits.PLAYTEST_PLAYERS)
    @integer_option("--seed", f"Another seed deals other games; {DEFAULT_SEED} by default.", 0)
    @click.option(
        "--bots",
        metavar="BOT,BOT",
        callback=_parse_bots,
        help="Each seat's bot, sensible or random. The last fills the other seats.",
    )
    @wraps(command)
    def with_options(*args: Any, **kwargs: Any) -> None:
        flags = {key: kwargs.pop(key) for key in ("run", "games", "players", "seed", "bots")}
        play = PlayOptions(**{key: value for key, value in flags.items() if value is not None})
        command(*args, play=play, **kwargs)

    return with_options
