"""`cardgen odds`: the chances of a game's melds, rankings, contests, hands and dice."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.json_option import json_option
from cardgen.cli.options import integer_option, pdf_option
from cardgen.cli.read_options import game_argument, load_valid_game, read_options
from cardgen.cli.vary_option import Variation, naming_value, varied_games, vary_option
from cardgen.model.diagnostic import Diagnostic, note
from cardgen.model.game import Game, ReadOptions

if TYPE_CHECKING:
    from cardgen.rules.odds.game_odds import Odds
    from cardgen.rules.vary_charts import VariedOdds

_NO_ODDS = '{} has no "melds", and so no odds. For whole hands or dice, add "chances" or "rolls".'


@click.command("odds", cls=GameCommand, short_help="Give the chances of melds, hands and dice.")
@game_argument
@integer_option("--hand", "Deal hands of N cards, in place of each meld's or chance's own.", 1)
@vary_option
@json_option
@pdf_option("--report", "Also write a balance report, with plots.")
@read_options
def command(
    argument: str,
    hand: int | None,
    variation: Variation | None,
    json_output: bool,
    report: Path | None,
    options: ReadOptions,
) -> None:
    """Give the chances of every meld, ranking, contest, chance and roll.

    \b
    Examples:
      cardgen odds prince-valiant
      cardgen odds prince-valiant --hand 7
      cardgen odds prince-valiant --vary draw=1..4
      cardgen odds labyrinth-quest --report balance.pdf
    """
    from cardgen.cli.messages import print_json, printable, show_diagnostics
    from cardgen.cli.odds_text import odds_text
    from cardgen.rules.melds.whole_hand_note import whole_hand_notes
    from cardgen.rules.odds.game_odds import game_odds

    game = load_valid_game(argument, options)
    show_diagnostics([*_handless_notes(game, hand), *whole_hand_notes(game)])
    if variation:
        games = varied_games(argument, options, game, variation)
        _show_varied(game, games, variation, hand, json_output, report)
        return
    odds = game_odds(game, hand)
    if report:
        _write_report(report, game, odds)
    if json_output:
        print_json(odds.as_json())
    elif not odds.is_empty:
        click.echo(odds_text(game, odds))
    elif not game.melds:
        click.echo(_NO_ODDS.format(printable(game.title)))


def _handless_notes(game: Game, hand: int | None) -> list[Diagnostic]:
    parts = {id for meld in game.melds.values() for group in meld.groups for id in group.ids}
    parts.update(id for ranking in game.rankings.values() for id in ranking.melds)
    parts.difference_update(side for contest in game.contests.values() for side in contest.between)
    handless = [m for m in game.melds.values() if not (hand or m.hand or m.id in parts)]
    message = 'the meld "{}" has no "hand", so it and its contests are left out'
    hint = 'give it one, as in "hand: 7", or try a size with --hand 7'
    return [note("no-hand", message.format(meld.id), meld.span, hint) for meld in handless]


def _show_varied(
    game: Game,
    games: list[Game],
    variation: Variation,
    hand: int | None,
    json_output: bool,
    report: Path | None,
) -> None:
    from cardgen.cli.messages import print_json, printable
    from cardgen.cli.vary_text import vary_text
    from cardgen.rules.odds.game_odds import game_odds
    from cardgen.rules.vary_charts import guards_json, varied_odds

    results = []
    for text, each in zip(variation.texts, games, strict=True):
        with naming_value(variation.name, text):
            results.append((each, game_odds(each, hand)))
    varied = varied_odds(variation.name, results)
    if report:
        _write_report(report, game, game_odds(game, hand), varied)
    if json_output:
        rows = ((g, odds.as_json() | {"guards": guards_json(g, odds)}) for g, odds in results)
        print_json(variation.as_json(rows))
    elif varied.charts or varied.unmoved:
        click.echo(vary_text(varied))
    elif not game.melds:
        click.echo(_NO_ODDS.format(printable(game.title)))


def _write_report(path: Path, game: Game, odds: "Odds", varied: "VariedOdds | None" = None) -> None:
    from cardgen.cli.messages import printable
    from cardgen.documents.balance.report import balance_report
    from cardgen.jobs.atomic_write import write_file

    write_file(path, balance_report(game, odds, varied))
    click.echo(f"Wrote {printable(str(path))}", err=True)
