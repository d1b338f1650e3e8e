"""`cardgen export`: images for a print shop or a virtual table."""

import re
from pathlib import Path
from typing import Any

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.options import (
    draft_option,
    integer_option,
    output_is_given,
    output_option,
    print_option,
)
from cardgen.cli.read_options import game_argument, read_options
from cardgen.export.targets import TARGETS
from cardgen.jobs.build_options import BuildOptions
from cardgen.model import limits
from cardgen.model.game import ReadOptions


def _parse_url(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None or (text.isprintable() and re.fullmatch(r"(?i)https?://[^/?# ][^?#]*", text)):
        return text
    raise click.BadParameter(
        "write the address of a folder, without ? or #, such as https://example.com/my-game"
    )


_OPTION_GROUPS = {
    "Common options": ("--to", "--output", "--deck", "--draft"),
    "For one target": ("--dpi", "--bleed", "--base-url", "--profile", "--card"),
}


@click.command(
    "export",
    cls=GameCommand,
    option_groups=_OPTION_GROUPS,
    short_help="Make files for a print shop, a virtual table or the web.",
)
@game_argument
@click.option(
    "--to",
    "target",
    type=click.Choice(list(TARGETS), case_sensitive=False),
    required=True,
    metavar="TARGET",
    help="One of the targets above.",
)
@output_option("DIR", "Write into DIR/<game>/<target>/; DIR is output by default.")
@click.option("--deck", "decks", metavar="ID", multiple=True, help="Export this deck only.")
@integer_option("--dpi", "For png: pixels to the inch; 300 by default.", *limits.EXPORT_DPI)
@print_option(
    "bleed",
    "[LENGTH]",
    "For png: extend the design past the cut, by 0.125in if no length is given.",
    is_flag=False,
    flag_value="0.125in",
)
@click.option(
    "--base-url",
    metavar="URL",
    callback=_parse_url,
    help="For tts: the web folder to which you will upload the images.",
)
@click.option(
    "--profile",
    metavar="FILE.icc",
    type=click.Path(readable=False, path_type=Path),
    help="For drivethru: the shop's own CMYK profile, in place of SWOP.",
)
@click.option("--card", metavar="NAME", multiple=True, help="For showcase: a card of the hand.")
@draft_option("Export")
@read_options
def command(
    argument: str,
    target: str,
    output: Path,
    decks: tuple[str, ...],
    draft: bool,
    options: ReadOptions,
    **settings: Any,
) -> None:
    """Check GAME, then write it as a print shop or a virtual table wants it.

    \b
    Targets:
      png          an image of each card
      web          the rulebook and the cards, as a web page
      tts          an object for Tabletop Simulator
      grid         sheets of cards for other virtual tables
      showcase     a picture of a fanned hand
      gamecrafter  files for The Game Crafter
      mpc          files for MakePlayingCards
      drivethru    files for DriveThruCards

    \b
    Examples:
      cardgen export my-game --to png --dpi 600 --bleed
      cardgen export my-game --to gamecrafter
      cardgen export my-game --to tts --base-url https://example.com/my-game
    """
    from cardgen.cli.messages import printable, progress, show_diagnostics
    from cardgen.export.credits import CREDITS
    from cardgen.jobs.export import plan_export, write_export
    from cardgen.loader.load_game import find_games, read_game

    given = {name: value for name, value in settings.items() if value not in (None, ())}
    for name in given:
        if name not in TARGETS[target]:
            owners = " or ".join(other for other in TARGETS if name in TARGETS[other])
            raise click.UsageError(f"--{name.replace('_', '-')} goes with --to {owners} only")
    loaded = read_game(find_games([argument])[0], options)
    chosen = BuildOptions(decks=decks, cards=given.pop("card", ()), draft=draft)
    job = plan_export(loaded, target, output, chosen, **given)
    bare = loaded.valid_game().bare
    show_diagnostics(job.diagnostics, bare)
    with progress("Exporting", job.work) as advance:
        warnings = write_export(job, advance, follow_links=output_is_given())
    show_diagnostics(warnings, bare)
    lines = [
        f"{job.request.game.title}, in {job.request.folder}:",
        *(f"  {line}" for line in job.export.contents),
        *job.export.advice,
        f"Keep the credit in {CREDITS} with whatever you share or sell.",
    ]
    click.echo("\n".join(map(printable, lines)))
