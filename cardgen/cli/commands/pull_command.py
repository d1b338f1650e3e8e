"""`cardgen pull`: download each deck's `source`."""

import click

from cardgen.cli.download_options import allow_private_option, announce_download


@click.command("pull", short_help="Download a game's card lists, such as Google sheets.")
@click.argument("game", default=".")
@allow_private_option
def command(game: str, allow_private: bool) -> None:
    """Download each deck's source, such as a Google sheet, as its cards file.

    If anything fails, the old files stay. A file that you have edited is kept in replaced.1.

    \b
    Example:
      cardgen pull my-game
    """
    from cardgen.cli.messages import printable, show_diagnostics
    from cardgen.jobs.pull import pull
    from cardgen.loader.load_game import find_games

    changed, warnings = pull(find_games([game])[0], allow_private, announce_download)
    show_diagnostics(warnings)
    for name, is_new in changed.items():
        click.echo(printable(f"Wrote {name}." if is_new else f"{name} is up to date."))
