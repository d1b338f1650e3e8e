"""The options that say how games are played, which `playtest` and `diff --playtest` share."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

import click

from cardgen.cli.options import integer_option
from cardgen.cli.vary_option import parse_variation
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


def _parse_players(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, ...] | None:
    if text is None:
        return None
    with suppress(ValueError):
        counts = tuple(dict.fromkeys(map(int, parse_variation(f"players={text}").texts)))
        if min(counts) >= 1:
            return counts
    raise click.BadParameter(f'"{text}": write a number from 1 up, or several, as in 2..4 or 2,4')


def play_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and pass them on as `play` and `trust`."""

    @click.option("--trust", is_flag=True, help="Run the game's script, which is a program.")
    @click.option("--run", metavar="ID", help="Play only this one of the game's runs.")
    @integer_option(
        "--games", f"Games in each run; {DEFAULT_GAMES:,} by default.", 1, limits.PLAYTEST_GAMES
    )
    @click.option(
        "--players",
        metavar="N",
        callback=_parse_players,
        help="How many play. playtest also compares several: 2..4, or 2,4.",
    )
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
