"""`cardgen import`: a game folder from a card list."""

from pathlib import Path

import click

from cardgen.cli.download_options import allow_private_option, announce_download
from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.options import PATH
from cardgen.cli.read_options import load_valid_game, read_options
from cardgen.model.game import ReadOptions


@click.command("import", cls=GameCommand)
@click.argument("file")
@click.option(
    "-o", "--output", metavar="DIR", type=PATH, help="The new folder.  [default: the list's name]"
)
@allow_private_option
@read_options
def command(file: str, output: Path | None, allow_private: bool, options: ReadOptions) -> None:
    """Turn a spreadsheet or other card list into a game folder.

    The folder gets a game.yaml with the same cards, and their pictures. Nothing is overwritten.
    FILE may be a web address, such as a Google sheet's; cardgen pull then fetches later changes.

    \b
    Example:
      cardgen import my-cards.xlsx -o my-game
    """
    from cardgen.cli.card_table import show_first_cards
    from cardgen.cli.messages import show_diagnostics, show_new_game
    from cardgen.jobs.import_list import import_list

    if file.lower().startswith(("http://", "https://")):
        from cardgen.jobs.import_address import import_address

        folder, files, notes = import_address(
            file, options, output, allow_private, announce_download
        )
        show_diagnostics(notes)
        show_new_game(folder, files)
        return
    game = load_valid_game(file, options)
    folder = output or Path(game.id)
    files, warnings = import_list(game, options, folder)
    show_diagnostics(warnings)
    show_first_cards(game)
    show_new_game(folder, files)
