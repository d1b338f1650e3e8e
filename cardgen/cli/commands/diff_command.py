"""`cardgen diff`: what an edit changed, in cards and in odds."""

from contextlib import ExitStack
from dataclasses import replace

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.json_option import json_option
from cardgen.cli.play_options import play_options
from cardgen.cli.read_options import game_or_here, load_valid_game, read_options
from cardgen.model.diagnostic import InputError, warning
from cardgen.model.english import listed
from cardgen.model.game import Game, LoadResult, ReadOptions
from cardgen.model.playtest import PlayOptions

_OPTION_GROUPS = {
    "Common options": ("--since", "--markdown", "--json"),
    "Playtest both versions": (
        "--playtest",
        "--trust",
        "--games",
        "--run",
        "--players",
        "--bots",
        "--seed",
    ),
}


@click.command("diff", cls=GameCommand, option_groups=_OPTION_GROUPS)
@click.argument("first", metavar="[OLD]", required=False)
@click.argument("second", metavar="[NEW]", required=False)
@click.option("--since", metavar="REV", help="Compare one game with itself at a git revision.")
@json_option
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@click.option("--playtest", is_flag=True, help="Also play both versions, on the same seeds.")
@play_options
@read_options
def command(
    first: str | None,
    second: str | None,
    since: str | None,
    json_output: bool,
    markdown: bool,
    playtest: bool,
    play: PlayOptions,
    trust: bool,
    options: ReadOptions,
) -> None:
    """Show what an edit changed, in cards and in odds.

    \b
    Examples:
      cardgen diff old-game my-game
      cardgen diff my-game my-game --set goal=12
      cardgen diff my-game --since HEAD
      cardgen diff my-game --since main --markdown
      cardgen diff my-game --since HEAD --playtest --trust
    """
    if (second is None) == (since is None):
        raise click.UsageError("give two games, OLD and NEW, or one game and --since REV")
    if json_output and markdown:
        raise click.UsageError("choose one of --json and --markdown")
    if play != PlayOptions() and not playtest:
        raise click.UsageError("--run, --games, --players, --seed and --bots need --playtest")
    from cardgen.cli.diff_text import diff_markdown, diff_text
    from cardgen.cli.messages import print_json, progress, show_diagnostics
    from cardgen.jobs.diff import changed_files, record_files
    from cardgen.jobs.git_revision import EarlierGame, earlier_game, not_compared_warnings
    from cardgen.loader.load_game import find_games, read_game
    from cardgen.rules.diff.game_diff import diff_games

    first = game_or_here(first)
    new = load_valid_game(second or first, options)
    record_files(new)
    as_written = replace(options, values={})  # `--set` changes only the new version.
    with ExitStack() as open_copy:
        if since is None:
            earlier = EarlierGame(read_game(find_games([first])[0], as_written))
        else:
            earlier = open_copy.enter_context(earlier_game(new, since, as_written))
        old = _comparable(earlier.loaded)
        record_files(old)
        files, reasons = tuple(changed_files(old, new)), earlier.not_compared()
        plays = []
        if playtest:
            from cardgen.jobs.playtest import compare_playtests

            plays = compare_playtests(earlier.loaded.valid_game(), new, play, trust, progress)
    show_diagnostics(not_compared_warnings(reasons))
    diff = diff_games(old, new)._replace(files=files, not_compared=tuple(reasons))
    several_decks = len({*old.decks, *new.decks}) > 1
    if json_output:
        played = {"playtest": [change.as_json() for change in plays]} if playtest else {}
        print_json({**diff.as_json(), **played})
    elif markdown:
        click.echo(diff_markdown(diff, several_decks, plays).encode())
    else:
        click.echo(diff_text(diff, several_decks, plays))


def _comparable(loaded: LoadResult) -> Game:
    """The old version's game. Its errors can't be mended now, so they stop only what they must."""
    from cardgen.cli.messages import show_diagnostics

    errors = [d for d in loaded.diagnostics if d.severity == "error"]
    game = loaded.game
    if game is None or (errors and not any(deck.valid for deck in game.decks.values())):
        raise InputError(*errors)
    if errors:
        skipped = listed(f'"{deck.id}"' for deck in game.decks.values() if not deck.valid)
        effect = f"this leaves out the deck {skipped}" if skipped else "this may be incomplete"
        hint = "for a full comparison, choose an old version that passes its check"
        caveat = warning("incomplete-diff", f"the old version has errors, so {effect}", hint=hint)
        show_diagnostics([*(replace(d, severity="warning") for d in errors), caveat])
    return game
