"""`cardgen import`: a game folder from a card list."""

from pathlib import Path

import click

from cardgen.cli.options import PATH
from cardgen.cli.read_options import load_valid_game, read_options
from cardgen.model.game import ReadOptions


@click.command("import")
@click.argument("file")
@click.option(
    "-o", "--output", metavar="DIR", type=PATH, help="The new folder.  [default: the list's name]"
)
@read_options
def command(file: str, output: Path | None, options: ReadOptions) -> None:
    """Turn a spreadsheet or other card list into a game folder.

    The folder gets a game.yaml with the same cards, and their pictures. Nothing is overwritten.

    \b
    Example:
      cardgen import my-cards.xlsx -o my-game
    """
    from cardgen.cli.card_table import show_first_cards
    from cardgen.cli.messages import show_diagnostics, show_new_game
    from cardgen.jobs.import_list import import_list

    game = load_valid_game(file, options)
    folder = output or Path(game.id)
    files, warnings = import_list(game, options, folder)
    show_diagnostics(warnings)
    show_first_cards(game)
    show_new_game(folder, files)
