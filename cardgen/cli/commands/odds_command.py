"""`cardgen odds`: the chances of a game's melds, rankings and contests."""

from pathlib import Path

import click

from cardgen.cli.json_option import json_option
from cardgen.cli.options import integer_option, pdf_option
from cardgen.cli.read_options import load_valid_game, read_options
from cardgen.model.diagnostic import note
from cardgen.model.game import ReadOptions


@click.command("odds")
@click.argument("argument", metavar="GAME")
@integer_option("--hand", "Deal hands of N cards, in place of each meld's own.", 1)
@json_option
@pdf_option("--report", "Also write a balance report, with plots.")
@read_options
def command(
    argument: str, hand: int | None, json_output: bool, report: Path | None, options: ReadOptions
) -> None:
    """Give the chances of every meld, ranking and contest.

    \b
    Examples:
      cardgen odds prince-valiant
      cardgen odds prince-valiant --hand 7
      cardgen odds labyrinth-quest --report balance.pdf
    """
    from cardgen.cli.messages import print_json, printable, show_diagnostics
    from cardgen.cli.odds_text import odds_text
    from cardgen.rules.odds.game_odds import game_odds

    game = load_valid_game(argument, options)
    odds = game_odds(game, hand)
    parts = {id for meld in game.melds.values() for group in meld.groups for id in group.ids}
    parts.update(id for ranking in game.rankings.values() for id in ranking.melds)
    parts.difference_update(side for contest in game.contests.values() for side in contest.between)
    handless = [m for m in game.melds.values() if not (hand or m.hand or m.id in parts)]
    message = 'the meld "{}" has no "hand", so it and its contests are left out'
    hint = 'give it one, as in "hand: 7", or try a size with --hand 7'
    show_diagnostics(note("no-hand", message.format(meld.id), meld.span, hint) for meld in handless)
    if report:
        from cardgen.documents.balance.report import balance_report
        from cardgen.jobs.atomic_write import write_file

        write_file(report, balance_report(game, odds))
        click.echo(f"Wrote {printable(str(report))}", err=True)
    if json_output:
        print_json(odds.as_json())
    elif odds.melds or odds.rankings:
        click.echo(odds_text(game, odds))
    elif not game.melds:
        click.echo(f'{printable(game.title)} has no "melds", and so no odds.')
