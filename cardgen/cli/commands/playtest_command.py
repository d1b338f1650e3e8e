"""`cardgen playtest`: play a game many times with bots, and say how it went."""

from functools import partial

import click

from cardgen.cli.json_option import json_option
from cardgen.cli.options import integer_option
from cardgen.cli.play_options import play_options
from cardgen.cli.read_options import load_valid_game, read_options
from cardgen.model import limits
from cardgen.model.game import ReadOptions
from cardgen.model.playtest import PlayOptions


@click.command("playtest")
@click.argument("argument", metavar="GAME")
@play_options
@integer_option("--show", "Print game N, turn by turn.", 1, limits.PLAYTEST_GAMES)
@json_option
@read_options
def command(
    argument: str,
    play: PlayOptions,
    trust: bool,
    show: int | None,
    json_output: bool,
    options: ReadOptions,
) -> None:
    """Play a game many times with bots, from its play.py.

    \b
    Examples:
      cardgen playtest my-game --trust
      cardgen playtest my-game --trust --show 1
    """
    from cardgen.cli.messages import print_json, printable, progress, show_diagnostics
    from cardgen.cli.playtest_text import playtest_text
    from cardgen.jobs.playtest import plan_trials, run_playtests
    from cardgen.simulation.runner import show_trial

    trials = plan_trials(load_valid_game(argument, options), play, trust)
    if show:
        shown = show_trial(trials[0], show)
        click.echo("\n".join(map(printable, shown.lines)))
        if shown.failure:
            raise shown.failure
        return
    [playtest] = run_playtests([trials], partial(progress, "Playing"))
    if json_output:
        print_json(playtest.as_json())
    else:
        click.echo(playtest_text(playtest))
    show_diagnostics(playtest.diagnostics)
    if not playtest.ok:
        raise click.exceptions.Exit(1)
