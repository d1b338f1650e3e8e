"""`cardgen preview`: a page that follows each save."""

import sys
import time
from contextlib import suppress

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.options import integer_option
from cardgen.cli.read_options import game_argument, read_options
from cardgen.model.game import ReadOptions


@click.command(
    "preview", cls=GameCommand, short_help="See the cards in a browser, changing as you save."
)
@game_argument
@integer_option("--port", "The port to listen on; 0 takes any that is free.", 0, 65535)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
@read_options
def command(argument: str, port: int | None, no_browser: bool, options: ReadOptions) -> None:
    """Show GAME's cards, sheets, rulebook and odds on a page that follows each save.

    The page is served to this computer only, and nothing is written. Ctrl-C ends it.

    \b
    Examples:
      cardgen preview my-game
      cardgen preview my-cards.xlsx --port 9000 --no-browser
    """
    with suppress(KeyboardInterrupt):
        import webbrowser
        from threading import Thread

        from cardgen.cli.messages import printable
        from cardgen.loader.load_game import find_games
        from cardgen.preview.server import serving

        [path] = find_games([argument])
        sys.setswitchinterval(0.001)  # So that a picture waits little for the background work.
        with serving(path, options, port) as address:
            click.echo(address)
            click.echo(f"Following {printable(str(path))}. Ctrl-C ends the preview.", err=True)
            if not no_browser:
                # Some browsers don't return until they are closed.
                Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            while True:  # On Windows, Ctrl-C breaks into a sleep but not into a wait on a lock.
                time.sleep(3600)
