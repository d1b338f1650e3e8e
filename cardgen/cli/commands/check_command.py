"""`cardgen check`: what is wrong with a game."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cardgen.cli.grouped_help import GameCommand
from cardgen.cli.json_option import json_option
from cardgen.cli.read_options import read_options
from cardgen.model.diagnostic import Diagnostic, as_json
from cardgen.model.english import counted, listed
from cardgen.model.game import Game, ReadOptions

if TYPE_CHECKING:
    from cardgen.jobs.check import CheckResult
    from cardgen.rules.melds.feasibility import MeldFinding


@click.command(
    "check", cls=GameCommand, short_help="Find what is wrong with a game, and write nothing."
)
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Path(readable=False))
@json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@read_options
def command(games: tuple[str, ...], json_output: bool, strict: bool, options: ReadOptions) -> None:
    """Check each GAME's keys, composition, melds, balance guards, text, art and rulebook.

    \b
    Examples:
      cardgen check my-game
      cardgen check --strict --json
    """
    from cardgen.cli.card_table import show_first_cards
    from cardgen.cli.messages import print_json, printable, show_diagnostics
    from cardgen.jobs.check import check_as_printed
    from cardgen.loader.load_game import read_games

    checks = [check_as_printed(loaded) for loaded in read_games(games, options)]
    found = [diagnostic for checked in checks for diagnostic in checked.diagnostics]
    ok = all(checked.passes(strict) for checked in checks)
    show_diagnostics(found, all(checked.game and checked.game.bare for checked in checks))
    for checked in checks:
        show_first_cards(checked.game)
    if json_output:
        melds = [_meld_json(c.game, meld) for c in checks if c.game for meld in c.melds]
        print_json({"ok": ok, "diagnostics": [as_json(d) for d in found], "melds": melds})
    else:
        for line in (line for checked in checks for line in _summary(checked)):
            click.echo(printable(line))
    click.get_current_context().exit(0 if ok else 1)


def _meld_json(game: Game, meld: "MeldFinding") -> dict[str, object]:
    example = [{"card": card.name, "as": role} for card, role in meld.example]
    return {
        "game": game.id,
        "id": meld.id,
        "feasible": meld.feasible,
        "example": example,
        "score": meld.score,
    }


def _summary(checked: "CheckResult") -> Iterator[str]:
    if not (game := checked.game):
        return
    cards = counted(sum(deck.count for deck in game.decks.values()), "card")
    decks = counted(len(game.decks), "deck")
    yield f"{game.title}: {cards} in {decks}, {_tally(checked.diagnostics)}"
    for meld in checked.melds:
        if meld.feasible:
            names = [
                card.name + (f" (as {role})" if role and card.types != (role,) else "")
                for card, role in meld.example
            ]
            yield f"  {meld.id}: the best scores {meld.score:g}, with {listed(names)}"
        else:
            yield f"  {meld.id}: can't be made"


def _tally(diagnostics: tuple[Diagnostic, ...]) -> str:
    counts = Counter(diagnostic.severity for diagnostic in diagnostics)
    tallies = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
    return listed(tallies) or "no problems"
