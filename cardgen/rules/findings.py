"""The rules check: composition, feasibility and balance guards."""

from dataclasses import dataclass

from cardgen.model.diagnostic import Diagnostic
from cardgen.model.game import Game
from cardgen.rules.composition import check_composition
from cardgen.rules.feasibility import MeldFinding, check_melds
from cardgen.rules.guards import check_guards

__all__ = ["Findings", "MeldFinding", "check_rules"]


@dataclass(frozen=True, slots=True)
class Findings:
    diagnostics: tuple[Diagnostic, ...]
    melds: tuple[MeldFinding, ...]


def check_rules(game: Game) -> Findings:
    """A deck that isn't sound is skipped, since its faults here would only echo the first."""
    problems: list[Diagnostic] = []
    found: dict[str, MeldFinding] = {}
    for deck in game.decks.values():
        if deck.sound:
            problems += check_composition(game, deck)
            melds = [meld for meld in game.melds.values() if meld.deck == deck.id]
            found |= {finding.id: finding for finding in check_melds(deck, melds, problems)}
    problems += check_guards(game, {meld for meld, finding in found.items() if finding.feasible})
    return Findings(tuple(problems), tuple(found[meld] for meld in game.melds if meld in found))
