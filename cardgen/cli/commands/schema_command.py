"""`cardgen schema`: the JSON Schema that editors use."""

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.read_options import read_options
from cardgen.model.game import ReadOptions


@click.command("schema", cls=GameCommand)
@click.argument("game", required=False)
@read_options
def command(game: str | None, options: ReadOptions) -> None:
    """Print the game file's JSON Schema, for an editor.

    With GAME, it knows that game's own types, fields and effects.

    \b
    Example:
      cardgen schema my-game > my-game/game.schema.json
    """
    from cardgen.cli.messages import print_json
    from cardgen.loader.load_game import find_games, game_json_schema

    print_json(game_json_schema(None if game is None else find_games([game])[0], options))
