"""`cardgen new`: a small, whole game to edit."""

from pathlib import Path

import click


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(readable=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a game in a new folder, from a small example.

    It has cards, a meld, tokens and a rulebook, with comments on each. Nothing is overwritten.

    \b
    Example:
      cardgen new my-game
      cardgen build my-game
    """
    from cardgen.cli.messages import show_new_game
    from cardgen.jobs.new_game import new_game

    show_new_game(folder, new_game(folder))
