"""Settle each run's settings, from the game file and the flags, which win."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.loader.load_game import read_game
from cardgen.model import limits
from cardgen.model.diagnostic import InputError, choose_from, error
from cardgen.model.english import counted, quoted
from cardgen.model.game import Game
from cardgen.model.playtest import (
    BOTS,
    PlayOptions,
    Run,
    fewest_players,
    player_range,
)
from cardgen.simulation.script import PlayScript
from cardgen.simulation.setup import seat_bots
from cardgen.simulation.worker import Trial


def chosen_runs(game: Game, id: str | None) -> tuple[Run, ...]:
    """The run of that id, or all. Raises InputError."""
    runs = {run.id: run for run in game.playtest.runs}
    if id is not None and id not in runs:
        raise _refusal(f"the game has no run {quoted(id)}", choose_from(id, runs))
    return game.playtest.runs if id is None else (runs[id],)


def runs_to_play(game: Game, options: PlayOptions) -> Iterator[tuple[Run, int | None]]:
    """Each chosen run, with the number of players that a flag gives it. Raises InputError.

    Runs that differ only in their players are alike once a flag says how many play. Those that
    state that number then stand for the rest, or else the first does.
    """
    runs = chosen_runs(game, options.run)
    if not options.players:
        yield from ((run, None) for run in runs)
        return
    by_values: dict[frozenset[tuple[str, str]], list[Run]] = {}
    for run in runs:
        by_values.setdefault(frozenset(run.values.items()), []).append(run)
    for alike in by_values.values():
        for players in options.players:
            stated = [run for run in alike if own_players(game, run) == players]
            yield from ((run, players) for run in stated or alike[:1])


def make_trial(
    game: Game, script: PlayScript, run: Run, options: PlayOptions, chosen: int | None
) -> Trial:
    """`chosen` is the number of players that a flag gives. Raises InputError for bad settings."""
    players = chosen or own_players(game, run)
    if not player_range(game.players).holds(players):
        message = (
            f"{game.title} is for {game.players}, so it can't have {counted(players, 'player')}"
        )
        raise _refusal(message, 'choose another number, or change the game\'s "players"')
    if players > limits.PLAYTEST_PLAYERS:
        what, limit = f"the game has {players:,} players", f"{limits.PLAYTEST_PLAYERS}"
        raise InputError(limits.past_limit(what, limit, run.span, "play it with fewer"))
    try:
        bots = seat_bots(options.bots, players)
    except ValueError as problem:
        raise _refusal(*str(problem).rsplit(": ", 1)) from None
    if len(options.bots) > players:
        message = f"there are {len(options.bots)} bots for {counted(players, 'seat')}"
        raise _refusal(message, "name one for each seat at most; the last fills the rest")
    flags = ["--run", run.id] if len(game.playtest.runs) > 1 else []
    flags += ["--players", str(players)] if chosen else []
    flags += ["--bots", ",".join(options.bots)] if options.bots != BOTS[:1] else []
    for name, text in game.read_options.values.items():
        flags += ["--set", f"{name}={text}"]
    flags += ["--seed", str(options.seed)]
    played = with_values(game, run.values)
    return Trial(
        run.id,
        played,
        script,
        players,
        options.games,
        options.seed,
        bots,
        shlex.join(flags),
        limits.PLAYTEST_SECONDS,
    )


def own_players(game: Game, run: Run) -> int:
    return run.players or fewest_players(game.players, game.playtest.seats)


def with_values(game: Game, values: Mapping[str, str]) -> Game:
    """The game read again with a run's values, since cards and melds may use them."""
    options = game.read_options
    if values.keys() <= options.values.keys() or game.span is None:
        return game
    changed = replace(options, values={**values, **options.values})
    return read_game(Path(game.span.file), changed).valid_game()


def _refusal(message: str, hint: str) -> InputError:
    return InputError(error("bad-options", message, None, hint))
