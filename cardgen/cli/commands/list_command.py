"""`cardgen list`: a game's cards as a table or as data."""

import click

from cardgen.cli.json_option import json_option
from cardgen.cli.read_options import load_valid_game, read_options
from cardgen.model.game import ReadOptions, card_json


@click.command("list")
@click.argument("argument", metavar="GAME")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@read_options
def command(argument: str, json_output: bool, as_csv: bool, options: ReadOptions) -> None:
    """List a game's cards.

    \b
    Examples:
      cardgen list labyrinth-quest
      cardgen list my-game --csv > cards.csv
    """
    if json_output and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    from cardgen.cli.messages import print_data, print_json

    game = load_valid_game(argument, options)
    if json_output:
        print_json([card_json(card, game) for card in game.cards()])
    elif as_csv:
        from cardgen.cardlists.csv_writer import cards_csv

        print_data(cards_csv(game))
    else:
        from cardgen.cli.card_table import card_table

        click.echo(card_table(game))
