"""`cardgen list`: a game's cards as a table or as data."""

from os.path import realpath
from pathlib import Path

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.json_option import json_option
from cardgen.cli.options import PATH
from cardgen.cli.read_options import game_argument, load_valid_game, read_options
from cardgen.model.diagnostic import InputError, error
from cardgen.model.game import ReadOptions, card_json


@click.command("list", cls=GameCommand)
@game_argument
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("-o", "--output", metavar="FILE", type=PATH, help="With --csv: save it in this file.")
@read_options
def command(
    argument: str, json_output: bool, as_csv: bool, output: Path | None, options: ReadOptions
) -> None:
    """List a game's cards.

    \b
    Examples:
      cardgen list labyrinth-quest
      cardgen list my-game --csv -o all-cards.csv
    """
    if json_output and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    if output and not as_csv:
        raise click.UsageError("--output goes with --csv")
    if output and output.suffix.lower() not in (".csv", ".txt"):
        raise click.UsageError("--output names a file that ends in .csv")
    from cardgen.cli.messages import print_data, print_json, printable, show_diagnostics

    game = load_valid_game(argument, options)
    if json_output:
        print_json([card_json(card, game) for card in game.cards()])
    elif as_csv:
        from cardgen.cardlists.csv_writer import cards_csv, csv_losses

        show_diagnostics(csv_losses(game))
        if output:
            from cardgen.jobs.atomic_write import write_file

            sources = (path for paths in game.folder.files.values() for path in paths)
            if realpath(output) in map(realpath, sources):
                message = f"{output} is one of the files that the cards were read from"
                raise InputError(error("cannot-write", message, None, "name another file"))
            # Without the byte-order mark, Excel reads UTF-8 as the system's own encoding.
            write_file(output, cards_csv(game).encode("utf-8-sig"))
            click.echo(f"Wrote {printable(str(output))}", err=True)
        else:
            print_data(cards_csv(game))
    else:
        from cardgen.cli.card_table import card_table

        click.echo(card_table(game))
