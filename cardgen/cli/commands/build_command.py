"""`cardgen build`: a game's PDFs."""

from pathlib import Path
from typing import Any

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.options import (
    draft_option,
    output_is_given,
    output_option,
    paper_option,
    print_option,
)
from cardgen.cli.read_options import read_options
from cardgen.jobs.build_options import PARTS, BuildOptions, conflict
from cardgen.model.game import ReadOptions
from cardgen.model.print_settings import PrintSettings

_OPTION_GROUPS = {
    "Common options": ("--paper", "--backs", "--ink", "--output", "--draft"),
    "Print only some": ("--only", "--deck", "--card", "--changed-since"),
    "Fit the printer and the cut": ("--flip", "--offset", "--bleed", "--gap"),
}


@click.command(
    "build",
    cls=GameCommand,
    option_groups=_OPTION_GROUPS,
    short_help="Make the PDFs: cards, tokens, boards, box and rulebook.",
)
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Path(readable=False))
@output_option("DIR", "Write into DIR/<game>/; DIR is output by default.")
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Make this part only.")
@click.option("--deck", "decks", metavar="ID", multiple=True, help="Print this deck only.")
@click.option("--card", "cards", metavar="NAME", multiple=True, help="Print this card only.")
@click.option(
    "--changed-since",
    metavar="REV|PATH",
    help="Print only the cards that differ from a git revision or another copy.",
)
@paper_option
@print_option(
    "backs",
    "separate|duplex|fold|none",
    "Backs in backs.pdf (the default), on alternate pages, beside their fronts, or left out.",
)
@print_option("flip", "long|short", "The edge on which the printer turns a sheet; long by default.")
@print_option("offset", "X,Y", "Move the backs right and up, such as 1mm,-0.5mm.")
@print_option("bleed", "LENGTH", "Extend each card's design past its edge, such as 2mm.")
@print_option("gap", "LENGTH", "Leave white space between cards.")
@print_option("ink", "color|low", "The colour design (the default), or one without solid fills.")
@click.option(
    "--booklet/--no-booklet", default=None, help="Set the rulebook to be folded and stapled."
)
@click.option(
    "--lossless",
    is_flag=True,
    default=None,
    help="Keep every pixel of photographs, in a larger file.",
)
@draft_option("Print")
@read_options
def command(
    games: tuple[str, ...],
    output: Path,
    only: tuple[str, ...],
    decks: tuple[str, ...],
    cards: tuple[str, ...],
    changed_since: str | None,
    draft: bool,
    options: ReadOptions,
    **printing: Any,
) -> None:
    """Check each GAME, then make the PDFs of its cards, backs, tokens, boards, box and rulebook.

    GAME is a game's folder or file, a card list, a folder of finished cards' pictures, or the name
    of a shipped game. Without one, it is ./game.yaml, else the games in ./cards/, else the
    shipped games.

    \b
    Examples:
      cardgen build my-cards.xlsx
      cardgen build labyrinth-quest --paper a4 --backs duplex
      cardgen build my-game --changed-since HEAD
    """
    from cardgen.cli.card_table import show_first_cards
    from cardgen.cli.messages import progress, show_diagnostics
    from cardgen.cli.print_advice import PRINTER_ADVICE, print_advice
    from cardgen.jobs.build import plan_jobs, write_jobs
    from cardgen.loader.load_game import read_games

    given = {name: value for name, value in printing.items() if value is not None}
    build_options = BuildOptions(only, decks, cards, changed_since, draft, given)
    if reason := conflict(build_options, PrintSettings(**given)):
        raise click.UsageError(reason)
    jobs, diagnostics = plan_jobs(read_games(games, options), build_options, options, progress)
    bare = all(job.game.bare for job in jobs)
    show_diagnostics(diagnostics, bare)
    for job in jobs:
        show_first_cards(job.game)
    with progress("Building", sum(d.work for job in jobs for d in job.documents)) as advance:
        pages, warnings = write_jobs(
            jobs, output, build_options.complete, advance, follow_links=output_is_given()
        )
    show_diagnostics(warnings, bare)
    lines: list[str] = []
    for job, counts in zip(jobs, pages, strict=True):
        lines += print_advice(job, counts, output / job.game.id, build_options)
    if any(job.documents for job in jobs):
        lines.append(PRINTER_ADVICE)
    click.echo("\n".join(lines))
