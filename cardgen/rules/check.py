"""The rules check: composition, feasibility and balance guards."""

from typing import TYPE_CHECKING

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.rules.budget import FULL_EFFORT, Effort, odds_budget
from cardgen.rules.composition import check_composition

if TYPE_CHECKING:
    from cardgen.rules.melds.feasibility import MeldFinding


@frozen_dataclass
class RulesResult:
    diagnostics: tuple[Diagnostic, ...]
    melds: "tuple[MeldFinding, ...]" = ()


def check_rules(game: Game, effort: Effort = FULL_EFFORT) -> RulesResult:
    """Check each valid deck. Any other is skipped, as its faults would only echo the first."""
    decks = [deck for deck in game.decks.values() if deck.valid]
    problems = [problem for deck in decks for problem in check_composition(game, deck)]
    guarded = any(each.expect for each in game.chances.values())
    if not (game.melds or guarded or any(roll.expect for roll in game.rolls.values())):
        return RulesResult(tuple(problems))
    from cardgen.rules.guards import check_guards
    from cardgen.rules.melds.feasibility import check_melds
    from cardgen.rules.melds.whole_hand_note import whole_hand_notes

    problems += whole_hand_notes(game)
    found: dict[str, MeldFinding] = {}
    try:
        with odds_budget(game, limits.CHECK_ODDS):
            for deck in decks:
                melds = [meld for meld in game.melds.values() if meld.deck == deck.id]
                found |= {each.id: each for each in check_melds(deck, melds, problems, effort)}
            feasible = {meld for meld, finding in found.items() if finding.feasible}
            problems += check_guards(game, feasible, effort)
    except InputError as refusal:
        problems += refusal.diagnostics
    return RulesResult(tuple(problems), tuple(found[meld] for meld in game.melds if meld in found))
