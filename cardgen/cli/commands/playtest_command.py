"""`cardgen playtest`: play a game many times with bots, and say how it went."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.json_option import json_option
from cardgen.cli.options import integer_option, pdf_option
from cardgen.cli.play_options import play_options
from cardgen.cli.read_options import game_argument, load_valid_game, read_options
from cardgen.cli.vary_option import Variation, varied_games, vary_option
from cardgen.model import limits
from cardgen.model.diagnostic import as_json
from cardgen.model.english import counted
from cardgen.model.game import ReadOptions
from cardgen.model.playtest import PlayOptions

if TYPE_CHECKING:
    from cardgen.simulation.worker import Trial


_OPTION_GROUPS = {
    "Common options": ("--trust", "--show", "--games", "--run"),
    "Compare settings": ("--vary", "--players", "--bots", "--seed"),
    "Keep the results": ("--save", "--report", "--json"),
}


@click.command("playtest", cls=GameCommand, option_groups=_OPTION_GROUPS)
@game_argument
@play_options
@vary_option
@integer_option("--show", "Print game N, turn by turn.", 1, limits.PLAYTEST_GAMES)
@click.option("--save", is_flag=True, help="Keep the figures for the rulebook, in playtest.json.")
@pdf_option("--report", "Also write a report, with plots.")
@json_option
@read_options
def command(
    argument: str,
    play: PlayOptions,
    trust: bool,
    variation: Variation | None,
    show: int | None,
    save: bool,
    report: Path | None,
    json_output: bool,
    options: ReadOptions,
) -> None:
    """Play a game many times with bots, by its script.

    The script is play.py, beside game.yaml. The game that cardgen new writes has one to copy.

    \b
    Examples:
      cardgen playtest my-game --trust
      cardgen playtest my-game --trust --show 1
      cardgen playtest my-game --trust --players 2..4 --report playtest.pdf
    """
    if show and (save or report or json_output or variation or len(play.players) > 1):
        raise click.UsageError(
            "--show prints one game, so it takes no --save, --report, --json or --vary, and one"
            " number of --players"
        )
    if save and (variation or options.values or play.players or set(play.bots) != {"sensible"}):
        raise click.UsageError(
            "--save keeps the runs as the game file states them, so it takes no --set, --vary,"
            ' --players or --bots; add a run under "playtest" instead'
        )
    from cardgen.cli.messages import print_json, printable, progress, show_diagnostics
    from cardgen.cli.playtest_text import playtest_text
    from cardgen.jobs.playtest import plan_trials, run_playtests, save_playtest

    game = load_valid_game(argument, options)
    games = varied_games(argument, options, game, variation) if variation else [game]
    plans = [plan_trials(each, play, trust, to_save=save) for each in games]
    if show:
        _show(plans[0][0], show)
        return
    playtests = run_playtests(plans, progress, guarded=not variation)
    runs = {}
    for each, playtest in zip(games, playtests, strict=True):
        for run in playtest.runs:
            parts = [counted(run.players, "player")] if len(play.players) > 1 else []
            parts += [f"{variation.name} = {variation.value_in(each)}"] if variation else []
            named = len(game.playtest.runs) > 1 or not parts
            runs[", ".join([run.id, *parts] if named else parts)] = run
    if report:
        from cardgen.documents.balance.report import playtest_report
        from cardgen.jobs.atomic_write import write_file

        write_file(report, playtest_report(game, runs))
        click.echo(f"Wrote {printable(str(report))}", err=True)
    if save:
        saved, warnings = save_playtest(game, plans[0], playtests[0])
        show_diagnostics(warnings)
        click.echo(f"Wrote {printable(str(saved))}", err=True)
    problems = [problem for playtest in playtests for problem in playtest.diagnostics]
    ok = all(playtest.ok for playtest in playtests)
    if json_output:
        results = [playtest.as_json() for playtest in playtests]
        whole = variation.as_json(zip(games, results, strict=True)) if variation else results[0]
        print_json(whole if ok else whole | {"ok": False, "diagnostics": [*map(as_json, problems)]})
    else:
        click.echo(playtest_text(runs, in_full=not variation and len(play.players) < 2))
    show_diagnostics(problems)
    if not ok:
        raise click.exceptions.Exit(1)


def _show(trial: "Trial", number: int) -> None:
    from cardgen.cli.messages import printable
    from cardgen.jobs.playtest import show_game

    shown = show_game(trial, number)
    title = f"Game {number} of the run {trial.run}, seed {trial.seed}"
    click.echo("\n".join(map(printable, [title, *shown.lines])))
    if shown.failure:
        raise shown.failure
